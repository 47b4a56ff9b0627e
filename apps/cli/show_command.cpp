#include <algorithm>
#include <filesystem>

#include "console.hpp"
#include "input.hpp"
#include "output/gif/gif.hpp"
#include "output/picture/html_page.hpp"
#include "output/picture/player_data.hpp"
#include "output/picture/svg.hpp"
#include "output/report/result_text.hpp"
#include "output/terminal/text_frame.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"
#include "platform/full_screen.hpp"
#include "platform/interrupt.hpp"
#include "platform/terminal.hpp"
#include "puzzle/verify.hpp"
#include "search.hpp"
#include "terminal_player.hpp"
#include "text/strings.hpp"

namespace carom::cli {
namespace {

enum class Medium : std::uint8_t { kText, kPlayer, kHtml, kSvg, kGif };

Medium medium_for(const Options& options) {
  if (!options.output) {
    return options.steps || options.bare || !FullScreen::is_available() ? Medium::kText
                                                                        : Medium::kPlayer;
  }
  const std::string ending =
      lower_case(std::filesystem::path(*options.output).extension().string());
  if (ending == ".html" || ending == ".htm") return Medium::kHtml;
  if (ending == ".svg") return Medium::kSvg;
  if (ending == ".gif") return Medium::kGif;
  throw Failure({"expected a file name that ends in .html, .svg, .gif or .pdf, found {}",
                 excerpt(*options.output)});
}

void refuse_idle_show_options(const Options& options) {
  if (options.theme != Theme::kAuto && !options.output)
    throw Failure({"{} does nothing without {}", "--theme", "-o"});
  if (options.moves && !options.ask_flag.empty())
    throw Failure({"{} does nothing with {}", options.ask_flag, "--moves"});
  if (options.moves && options.threads)
    throw Failure({"{} does nothing with {}", "--threads", "--moves"});
}

class ShowCommand {
 public:
  explicit ShowCommand(const Options& options)
      : options_(options),
        medium_(medium_for(options)),
        page_{.theme = options.theme, .locale = language()} {}

  Exit run() {
    Input input(options_);
    if (options_.output) refuse_to_overwrite(input.path().value_or("-"), *options_.output);
    std::vector<Case> puzzles = chosen_puzzles(input);
    for (const Case& puzzle : puzzles) show_within_limits(puzzle);
    // A page that lacks a puzzle would pass for the whole.
    if (medium_ == Medium::kHtml && status_ == Exit::kAnswered)
      write_file(*options_.output, html_of(page_));
    return status_;
  }

 private:
  std::vector<Case> chosen_puzzles(Input& input) {
    std::vector<Case> puzzles;
    while (auto puzzle = input.next()) {
      puzzles.push_back(std::move(*puzzle));
      if (puzzles.size() == options_.case_number) return {puzzles.back()};
    }
    if (options_.case_number && !puzzles.back().error) {
      throw Failure(
          {"there is no puzzle {}: the input holds {}", *options_.case_number, puzzles.size()});
    }
    if (std::ranges::any_of(puzzles, [](const Case& puzzle) { return puzzle.error.has_value(); })) {
      status_ = Exit::kBadInput;
      if (medium_ != Medium::kText || options_.case_number) return {};
    }
    const bool takes_many =
        (medium_ == Medium::kText || medium_ == Medium::kHtml) && !options_.moves;
    if (puzzles.size() > 1 && !takes_many) {
      print_warning(
          {"the input holds {} puzzles, and the first is shown; choose another with --case N",
           puzzles.size()});
      puzzles.resize(1);
    }
    return puzzles;
  }

  void show_within_limits(const Case& puzzle) {
    try {
      if (auto showing = prepare(puzzle)) show(*showing);
    } catch (const Stopped& stopped) {
      if (stopped.reason() == StopReason::kCancelled) throw;
      print_error({"{}: {}", puzzle.title(), describe_stop(stopped.reason())});
      status_ = std::max(status_, Exit::kGaveUp);
    }
  }

  // What the search and the page so far have left.
  Budget::Limits limits_for_drawing(const Result& result) const {
    Budget::Limits limits = search_limits(options_);
    limits.on_progress = nullptr;
    if (limits.seconds) *limits.seconds -= result.seconds;
    limits.memory_bytes -= std::min(limits.memory_bytes, page_bytes_);
    return limits;
  }

  std::optional<Showing> prepare(const Case& puzzle) {
    if (puzzle.error) {
      status_ = std::max(status_, Exit::kBadInput);
      return std::nullopt;
    }
    const PuzzleInfo& info = puzzle.instance->info();
    const Result result = options_.moves ? Result{.moves = split_moves(*options_.moves)}
                                         : solve_and_warn(puzzle, request_of(options_)).result;
    if (result.status == Status::kGaveUp) {
      print_error({"{}: {}", puzzle.title(), describe_result(info, result)});
      stop_if_interrupted();
      status_ = std::max(status_, Exit::kGaveUp);
      return std::nullopt;
    }
    Replay replay(puzzle.instance, result.moves, limits_for_drawing(result));
    StepRange steps = options_.steps.value_or(StepRange{});
    if (steps.first == StepRange{}.last) steps.first = replay.last_step();
    if (steps.first > replay.last_step()) {
      throw Failure(
          {"there is no step {}: the steps are 0 to {}", steps.first, replay.last_step()});
    }
    steps.last = std::min(steps.last, replay.last_step());
    const Message ending =
        options_.moves ? describe_outcome(replay) : describe_result(info, result);
    return Showing{Message("{}: {}", puzzle.title(), ending).text(language()), std::move(replay),
                   steps, language()};
  }

  void show(Showing& showing) {
    switch (medium_) {
      case Medium::kText:
        return print_frames(showing);
      case Medium::kPlayer:
        showing.replay.set_limits({.cancel = &interrupt_flag()});  // watching takes any time
        return play_in_terminal(showing);
      case Medium::kSvg:
        return write_file(*options_.output, still_svg(showing, options_.theme));
      case Medium::kGif:
        return write_file(*options_.output, replay_gif(showing, options_.theme));
      case Medium::kHtml:
        break;
    }
    if (page_.replays.empty()) page_.title = showing.title;
    page_.replays.push_back(player_json(showing));
    page_bytes_ += page_.replays.back().size() * Replay::kCopiesOfOutput;
  }

  void print_frames(Showing& showing) const {
    // A pipe gets the whole board, as it is for comparing; a terminal gets what it has room for.
    constexpr int kAnySize = std::numeric_limits<int>::max();
    const TextStyle style =
        is_terminal(STDOUT_FILENO)
            ? output_style()
            : TextStyle{.width = kAnySize, .height = kAnySize, .locale = language()};
    if (!options_.bare) print(showing.title + "\n\n");
    showing.replay.for_each_frame(showing.steps, Pace::kEveryStep, [&](const Frame& frame) {
      print(options_.bare ? bare_board_text(frame.scene) : frame_text(frame, style));
    });
  }

  const Options& options_;
  Medium medium_;
  HtmlPage page_;
  std::size_t page_bytes_ = 0;
  Exit status_ = Exit::kAnswered;
};

}  // namespace

Exit run_show(const Options& options) {
  if (options.output && lower_case(*options.output).ends_with(".pdf"))
    return write_booklet(options, *options.output);
  if (options.paper) throw Failure({"{} does nothing without {}", "--paper", "-o FILE.pdf"});
  refuse_idle_show_options(options);
  return ShowCommand(options).run();
}

}  // namespace carom::cli
