#include <algorithm>

#include "bridge/request.hpp"
#include "output/picture/player_data.hpp"
#include "output/picture/thumbnail.hpp"

namespace carom::bridge {
namespace {

Value picker_value(const Picker& picker, Locale locale) {
  Value::Array options;
  for (const Picker::Option& option : picker.options) options.emplace_back(option.value);
  return Value::Object{{"id", picker.id},
                       {"name", picker.name.text(locale)},
                       {"options", options},
                       {"chosen", picker.chosen},
                       {"isSwitch", picker.is_switch},
                       {"hasPictures", !picker.options.empty() && picker.options.front().picture}};
}

Stroke read_stroke(const JsonNode& node, const Instance& instance) {
  const Editor editor = instance.editor();
  const Grid<Tile> tiles = editor.scene ? editor.scene->tiles : instance.play({}).scene().tiles;
  Stroke stroke{std::string(node.required("tool").text("a tool"))};
  if (std::ranges::count(editor.tools, stroke.tool, &Tool::id) +
          std::ranges::count(editor.pickers, stroke.tool, &Picker::id) ==
      0)
    node.required("tool").fail("one of this puzzle's tools");
  if (const auto at = node.optional("at")) stroke.at = at->cell(tiles.rows(), tiles.cols());
  if (const auto from = node.optional("from")) stroke.from = from->cell(tiles.rows(), tiles.cols());
  if (const auto side = node.optional("side")) stroke.side = side->direction();
  if (const auto value = node.optional("value")) stroke.value = value->text("a value");
  for (const JsonNode& id : node.optional_items("switchedOff"))
    stroke.switched_off.emplace_back(id.text("a tool"));
  return stroke;
}

// Reading it back applies every check that a typed puzzle gets.
Case checked_case(const Request& request, const InstancePtr& instance) {
  // It has no id, as that named another puzzle.
  const std::string json = Case{.puzzle = instance->info().name, .instance = instance}.json();
  Case again = CaseReader(json, request.selection()).next().value();
  if (again.error) throw BadInput(0, again.error->message);
  return again;
}

std::string form_of_case(const Request& request, const Case& puzzle) {
  return form_of(stretch_of(puzzle, request.text("text")), request.selection());
}

}  // namespace

Value::Object write_case(const Request& request) {
  return {{"text", text_in_form(request.cases(), request.selection(), request.text("form"))}};
}

Value::Object open_editor(const Request& request) {
  constexpr std::array kGrips{"paint", "tap", "drag", "edge", "number"};
  const std::vector<Case> cases = request.cases();
  const Case& puzzle = cases[request.index_among(cases)];
  const Editor editor = puzzle.instance->editor();
  Value::Array tools;
  for (const Tool& tool : editor.tools) {
    tools.emplace_back(Value::Object{{"id", tool.id},
                                     {"name", tool.name.text(request.locale)},
                                     {"grip", kGrips[static_cast<int>(tool.grip)]},
                                     {"icon", thumbnail_svg(tool.icon, request.locale)}});
  }
  Value::Array pickers;
  for (const Picker& picker : editor.pickers)
    pickers.push_back(picker_value(picker, request.locale));
  Playback playback = puzzle.instance->play({});
  Frame frame{0, playback.caption(), editor.scene ? *editor.scene : playback.scene()};
  frame.scene.pieces.insert(frame.scene.pieces.end(), editor.marks.begin(), editor.marks.end());
  return {{"advice", editor.advice.text(request.locale)},
          {"tools", tools},
          {"pickers", pickers},
          {"movable", editor.movable},
          {"board", player_json(frame, request.locale)},
          {"cells", cell_names(frame.scene, request.locale)},
          {"covered", covered_targets(frame.scene, request.locale)},
          {"form", form_of_case(request, puzzle)},
          {"forms", forms_for(cases, request.selection())}};
}

Value::Object list_pictures(const Request& request) {
  Value::Array pictures;
  for (const Picker& picker : request.chosen_case().instance->editor().pickers) {
    for (const Picker::Option& option : picker.options) {
      if (picker.id == request.text("picker") && option.picture)
        pictures.emplace_back(thumbnail_svg(*option.picture, request.locale));
    }
  }
  return {{"pictures", pictures}};
}

Value::Object edit_case(const Request& request) {
  const Case puzzle = request.chosen_case();
  const Stroke stroke = read_stroke(request.body.required("stroke"), *puzzle.instance);
  const Case changed = checked_case(request, puzzle.instance->edited(stroke));
  if (is_same_puzzle(changed, puzzle)) return {{"text", request.text("text")}};
  return {{"text", text_with_chosen_case(request, changed)}};
}

Value::Object start_next_round(const Request& request) {
  const Case puzzle = request.chosen_case();
  const Case next = checked_case(request, puzzle.instance->next_round(request.moves()));
  return {{"text", text_in_form({next}, request.selection(), form_of_case(request, puzzle))}};
}

}  // namespace carom::bridge
