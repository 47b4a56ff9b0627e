#include "output/picture/booklet.hpp"

#include <algorithm>

#include "output/picture/numbered_arrows.hpp"
#include "output/report/result_text.hpp"
#include "text/strings.hpp"

namespace carom {
namespace {

using Block = Booklet::Block;

constexpr double kPaperMargin = 40;
constexpr double kGutter = 20;
constexpr double kPrintSize = 8.5;
constexpr double kPrintLine = 11;
constexpr int kAcross = 2;
constexpr int kDown = 3;

Block moved(Block block, Point by) {
  for (Layer& layer : block.drawing.layers) layer.origin = layer.origin + by;
  return block;
}

void append_below(Block& block, const Block& more) {
  for (Layer& layer : moved(more, {0, block.drawing.size.y}).drawing.layers)
    block.drawing.layers.push_back(std::move(layer));
  block.drawing.size.y += more.drawing.size.y;
}

// The whole board, however small that makes it. Nothing where it could not be read.
std::optional<Block> board_block(const Scene& scene, const Stage& stage, std::vector<Stamp> pieces,
                                 Point room) {
  constexpr double kCellBeforeScaling = 36;
  const double smallest_cell = scene.numbers || scene.longest_label > 0 ? 9 : 4.5;
  const BoardPlace place(
      scene, Point{scene.tiles.cols() + 0.5, scene.tiles.rows() + 0.5} * kCellBeforeScaling,
      kCellBeforeScaling);
  const double scale = std::min({room.x / place.size().x, room.y / place.size().y, 0.8});
  if (scale * kCellBeforeScaling < smallest_cell) return std::nullopt;
  Block block{{place.size() * scale + Point{0, kPrintLine / 2}}};
  place.draw(block.drawing, {}, scene, stage, std::move(pieces));
  for (Layer& layer : block.drawing.layers) {
    layer.origin = layer.origin * scale;
    layer.scale *= scale;
  }
  return block;
}

std::optional<Block> solution_picture(Replay& replay, SpriteSheet& sheet, Point room) {
  constexpr std::int64_t kMostArrows = 30;
  if (replay.info().still != Still::kArrowsOnStart || !replay.info().has_moves() ||
      replay.last_step() == 0 || replay.last_step() > kMostArrows)
    return std::nullopt;
  NumberedArrows arrows(/*joins_runs=*/false, 1);
  replay.for_each_frame({1, replay.last_step()}, Pace::kFolded,
                        [&](const Frame& frame) { arrows.add_step(frame.scene.trails); });
  const Scene start = replay.frame_at(0).scene;
  const Stage stage = sheet.stage(start);
  return board_block(start, stage, arrows.stamps(stage, sheet), room);
}

Message difficulty_of(const PuzzleInfo& info, const Result& result) {
  constexpr std::int64_t kGrades = 5;
  const std::int64_t grade =
      (std::ssize(result.moves) + info.moves_a_grade - 1) / info.moves_a_grade;
  return {"difficulty {} of {}", std::clamp<std::int64_t>(grade, 1, kGrades), kGrades};
}

// A picture shows no lists, such as a snake's turns.
std::vector<std::string> undrawn_input(const Instance& puzzle) {
  const std::string text = puzzle.is_playable() ? "" : puzzle.contest_input().value_or("");
  const std::string drawn = std::string(puzzle.info().shape.symbols) + '\n';
  if (text.find_first_not_of(drawn) == std::string::npos) return {};
  return split(text, "\n");
}

}  // namespace

Booklet::Booklet(Paper paper, Locale locale)
    : page_size_(paper == Paper::kA4 ? Point{595.276, 841.89} : Point{612, 792}),
      locale_(locale),
      no_sprites_(std::make_shared<SpriteSheet>(locale)) {}

Point Booklet::slot_size() const {
  return {(page_size_.x - 2 * kPaperMargin + kGutter) / kAcross - kGutter,
          (page_size_.y - 2 * kPaperMargin + kGutter / 2) / kDown - kGutter / 2};
}

Block Booklet::text_block(const std::string& line, bool is_bold) const {
  Layer layer;
  layer.labels.push_back(
      {line, {0, kPrintLine / 2}, kPrintSize, Paint::kText, Anchor::kStart, is_bold});
  return {{{slot_size().x, kPrintLine}, {layer}}, no_sprites_};
}

std::vector<Block> Booklet::paragraph(const std::string& text, bool is_bold) const {
  const double letter = kPrintSize * kLetterWidth * (is_bold ? 1.15 : 1);
  std::vector<Block> lines;
  for (const std::string& line : wrap(split(text), " ", static_cast<int>(slot_size().x / letter)))
    lines.push_back(text_block(line, is_bold));
  return lines;
}

void Booklet::add(const Case& puzzle, const Result& result, Budget::Limits limits) {
  const PuzzleInfo& info = puzzle.instance->info();
  Replay replay(puzzle.instance, result.moves, std::move(limits));
  const Frame start = replay.frame_at(0);
  const auto sheet = std::make_shared<SpriteSheet>(locale_);
  Message title("{}. {}", puzzles_.size() + 1, puzzle.id ? puzzle.title() : Message(info.title));

  Block block{{}, sheet};
  const auto write = [&](const std::string& text, bool is_bold) {
    for (const Block& line : paragraph(text, is_bold)) append_below(block, line);
  };
  const bool has_grade = info.has_moves() && result.answer;
  write((has_grade ? Message("{} ({})", title, difficulty_of(info, result)) : title).text(locale_),
        true);
  write(start.caption.text(locale_), false);
  write(join(undrawn_input(*puzzle.instance), " / "), false);
  const Stage stage = sheet->stage(start.scene);
  const auto board = board_block(start.scene, stage, stamps_of(stage.actors),
                                 slot_size() - Point{0, block.drawing.size.y});
  if (!board) throw BadInput(0, "it is too large for a booklet");
  append_below(block, *board);
  puzzles_.push_back(block);

  block = {{}, sheet};
  write(Message("{}: {}", title, describe_result(info, result)).text(locale_), true);
  if (const auto picture = solution_picture(replay, *sheet, {slot_size().x, 0.8 * slot_size().x}))
    append_below(block, *picture);
  std::vector<Block>& solution = solutions_.emplace_back(paragraph(join(result.moves, " ")));
  if (result.answer && !std::holds_alternative<std::int64_t>(*result.answer)) {
    const std::string printed = puzzle.instance->contest_output(result);
    if (printed.find_first_not_of("-0123456789 \n") == std::string::npos) {
      for (const Block& line : paragraph(printed)) solution.push_back(line);
    } else {
      for (const std::string& row : split(printed, "\n"))
        solution.push_back(text_block(row, false));
    }
  }
  if (!solution.empty()) {
    append_below(block, solution.front());
    solution.erase(solution.begin());
  }
  solution.insert(solution.begin(), block);
}

void Booklet::flow_solutions(std::vector<Page>& pages) const {
  const double bottom = page_size_.y - kPaperMargin;
  int column = 0;
  pages.push_back({moved(text_block(Message("Solutions").text(locale_), true),
                         {kPaperMargin, kPaperMargin - 2 * kPrintLine})});
  double top = kPaperMargin;
  for (const std::vector<Block>& solution : solutions_) {
    // A short one is not split.
    double height = 0;
    for (const Block& block : solution) height += block.drawing.size.y;
    for (const Block& block : solution) {
      const bool keeps_together = &block == &solution.front() && height < 1.5 * slot_size().y;
      if (top + (keeps_together ? height : block.drawing.size.y) > bottom) {
        top = kPaperMargin;
        column = (column + 1) % kAcross;
        if (column == 0) pages.emplace_back();
      }
      pages.back().push_back(
          moved(block, {kPaperMargin + column * (slot_size().x + kGutter), top}));
      top += block.drawing.size.y;
    }
    top += kPrintLine;
  }
}

std::vector<Booklet::Page> Booklet::pages() const {
  std::vector<Page> pages;
  for (int index = 0; index < std::ssize(puzzles_); ++index) {
    const int column = index % kAcross;
    const int row = index / kAcross % kDown;
    if (column == 0 && row == 0) pages.emplace_back();
    pages.back().push_back(
        moved(puzzles_[index], {kPaperMargin + column * (slot_size().x + kGutter),
                                kPaperMargin + row * (slot_size().y + kGutter / 2)}));
  }
  flow_solutions(pages);
  for (std::size_t index = 0; index < pages.size(); ++index) {
    pages[index].push_back(moved(text_block(std::to_string(index + 1), false),
                                 {page_size_.x / 2, page_size_.y - kPaperMargin + kPrintLine / 2}));
  }
  return pages;
}

}  // namespace carom
