// The text that stands beside the editor.

#include <algorithm>

#include "bridge/request.hpp"
#include "core/text.hpp"

namespace carom::bridge {
namespace {

// A key a line, and the rows of a grid one above the other.
std::string spaced_json(const Case& puzzle) {
  Value::Object members = puzzle.identity();
  members.push_back({"version", kPuzzleFormatVersion});
  for (Value::Member& member : puzzle.instance->json_members())
    members.push_back(std::move(member));
  std::vector<std::string> lines;
  for (const auto& [key, value] : members) {
    const auto* const items = std::get_if<Value::Array>(&value.content());
    std::vector<std::string> rows;
    for (const Value& item : items == nullptr ? Value::Array() : *items)
      rows.push_back(item.json());
    const bool has_rows = rows.size() > 1 && rows.front().size() > 5;
    lines.push_back("  " + Value(key).json() + ": " +
                    (has_rows ? "[\n    " + join(rows, ",\n    ") + "\n  ]" : value.json()));
  }
  return "{\n" + join(lines, ",\n") + "\n}\n";
}

std::optional<std::string> written_in(const Instance& instance, std::string_view form) {
  if (form == "contest") return instance.contest_input();
  const std::vector<Notation>& notations = instance.info().notations;
  const auto found = std::ranges::find(notations, form, &Notation::name);
  if (found == notations.end()) return std::nullopt;
  try {
    return instance.written_as(found - notations.begin());
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

// Contest text may read back with a move limit that the puzzle does not have.
std::optional<std::string> faithful_text(const Case& puzzle, std::optional<Selection> selection,
                                         std::string_view form) {
  auto text = written_in(*puzzle.instance, form);
  if (!text) return std::nullopt;
  const Case again =
      CaseReader(*text, selection ? selection : find_puzzle(puzzle.puzzle)).next().value();
  if (again.error ||
      Value(again.instance->json_members()).json() != Value(puzzle.instance->json_members()).json())
    return std::nullopt;
  return text;
}

}  // namespace

std::string text_in_form(const Case& puzzle, std::optional<Selection> selection,
                         std::string_view form) {
  const auto text = faithful_text(puzzle, selection, form);
  return text ? *text : spaced_json(puzzle);
}

std::string form_of(std::string_view text, std::optional<Selection> selection) {
  const std::string_view word = TextReader(text).peek();
  if (word.empty() || word.starts_with('{') || word.starts_with('[')) return "json";
  const auto recognised = recognise(word, selection);
  return std::string(recognised ? recognised->info().name : "contest");
}

std::vector<std::string> forms_for(const Case& puzzle, std::optional<Selection> selection) {
  std::vector<std::string> forms{"contest"};
  for (const Notation& notation : puzzle.instance->info().notations)
    forms.emplace_back(notation.name);
  std::erase_if(forms,
                [&](const std::string& form) { return !faithful_text(puzzle, selection, form); });
  forms.emplace_back("json");
  return forms;
}

}  // namespace carom::bridge
