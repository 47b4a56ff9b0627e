#include <algorithm>

#include "api/translation.hpp"
#include "output/picture/thumbnail.hpp"
#include "output/terminal/text_board.hpp"
#include "text/strings.hpp"

namespace carom {
namespace {

// The moves of a game from the last back, which its positions share.
struct PastMove {
  PastMove(std::string word, std::shared_ptr<PastMove> earlier)
      : move(std::move(word)), before(std::move(earlier)) {}
  PastMove(const PastMove&) = delete;
  PastMove& operator=(const PastMove&) = delete;
  // In a loop, since a long walk would overflow the stack.
  ~PastMove() {
    while (before.use_count() == 1) before = std::shared_ptr(before->before);
  }

  std::string move;
  std::shared_ptr<PastMove> before;
};

Playback played_out(Playback playback) {
  Budget unlimited;
  playback.play_to_end(unlimited);
  return playback;
}

}  // namespace

struct State::Data {
  Puzzle puzzle;  // which has to outlive the game
  StatePtr game;
  std::shared_ptr<PastMove> last;

  const Instance& instance() const { return *puzzle.data().source.instance; }
  Locale locale() const { return puzzle.data().locale; }
};

State Puzzle::start() const {
  StatePtr game = played_out(data_->source.instance->play({})).state().copy();
  if (!game)
    throw InputError(Message("this puzzle has no moves to play").text(data_->locale), 0, 0);
  return State(std::make_shared<State::Data>(State::Data{*this, std::move(game)}));
}

std::vector<std::string> State::legal_moves() const {
  const GameState& game = *data_->game;
  std::vector<std::string> moves;
  if (game.is_won() || game.is_lost() || game.limit() == game.moves_made()) return moves;
  for (GameState::Successor& successor : game.successors())
    moves.push_back(std::move(successor.move));
  return moves;
}

State State::after(const std::string& move) const {
  return with_input_errors(data_->locale(), [&] {
    if (is_lost()) throw BadInput(0, "the game is already over, so no move may follow");
    const Moves singles = data_->game->parse({move});
    const Playback playback = played_out({data_->game->copy(), singles});
    if (playback.outcome().ending == Ending::kIllegal) throw BadInput(0, playback.caption());
    std::shared_ptr<PastMove> last = data_->last;
    for (const std::string& single : singles) last = std::make_shared<PastMove>(single, last);
    return State(std::make_shared<Data>(Data{data_->puzzle, playback.state().copy(), last}));
  });
}

std::vector<std::string> State::moves_made() const {
  Moves moves;
  for (const PastMove* past = data_->last.get(); past != nullptr; past = past->before.get())
    moves.push_back(past->move);
  std::reverse(moves.begin(), moves.end());
  return moves;
}

bool State::is_won() const {
  return data_->game->is_won();
}

bool State::is_lost() const {
  return data_->game->is_lost();
}

std::optional<std::string> State::key() const {
  return data_->game->key();
}

std::optional<std::vector<std::string>> State::best_moves(const SearchLimits& limits) const {
  if (legal_moves().empty())
    return !is_lost() && data_->game->answer() ? std::optional(Moves()) : std::nullopt;
  return with_input_errors(data_->locale(), [&] {
    Budget budget(budget_of(limits));
    const Result rest = data_->instance().solve_after(moves_made(), budget);
    return rest.answer ? std::optional(rest.moves) : std::nullopt;
  });
}

std::optional<std::size_t> State::distance(const SearchLimits& limits) const {
  const auto moves = best_moves(limits);
  return moves ? std::optional(moves->size()) : std::nullopt;
}

std::string State::board() const {
  const Scene scene = played_out(data_->instance().play(moves_made())).scene();
  return join_lines(draw_text_board(scene, {.locale = data_->locale()}).lines);
}

std::string State::svg() const {
  return thumbnail_svg(played_out(data_->instance().play(moves_made())).scene(), data_->locale());
}

}  // namespace carom
