#include <limits>

#include "puzzles/pegs/census/position_bitmap.hpp"
#include "puzzles/pegs/pegs.hpp"
#include "puzzles/pegs/solver/game_layers.hpp"
#include "puzzles/pegs/solver/wide_solver.hpp"

namespace carom::pegs {
namespace {

// The default finish is the one hole that starts empty, if the position class allows it. Otherwise
// the last peg may be anywhere.
std::optional<Cell> finish_for_census(const Game& game, const Lines& lines, Pegs possible) {
  if (game.finish || game.finish_anywhere) return game.finish;
  const Pegs empty = lines.full() ^ lines.start();
  if (!std::has_single_bit(empty) || (empty & possible) == 0) return std::nullopt;
  return lines.cell_of(std::countr_zero(empty));
}

// A bitmap is several times as fast as layers where a game reaches much of its class, which the
// first few layers show. It has no checkpoints, and cannot be shared out or put on disk.
std::vector<std::uint64_t> count_reachable(const Lines& lines, const KeySpace& space,
                                           GameLayers& layers, const CensusQuery& query,
                                           Enumerator& enumerator) {
  constexpr std::uint64_t kFewestKeysForBitmap = 4096;
  constexpr std::uint64_t kMostBytesForKey = 4096;
  const std::uint64_t bytes = PositionBitmap::bytes_for(lines, space.symmetries());
  const bool may_use_bitmap = enumerator.is_alone() && !enumerator.keeps_checkpoints() &&
                              bytes <= enumerator.budget().spare_memory() / 4 * 3;
  const auto counts = layers.count_reachable(
      may_use_bitmap ? std::max(kFewestKeysForBitmap, bytes / kMostBytesForKey)
                     : std::numeric_limits<std::uint64_t>::max());
  if (counts) return *counts;
  enumerator.progress().expanded.clear();  // there are no more layers to report on
  return PositionBitmap(lines, space.symmetries(), enumerator.budget()).count(query.no_symmetry);
}

}  // namespace

Census census(const Game& game, const CensusQuery& query, Enumerator& enumerator) {
  if (query.most_hardest) throw BadInput(0, {"{} does not apply to this puzzle", "--hardest"});
  require_narrow(game, "a census");
  const Lines lines(game);
  Pegs finishes = query.winning ? PositionClasses(lines).possible_finishes() : 0;
  const auto finish = query.winning ? finish_for_census(game, lines, finishes) : std::nullopt;
  if (finish) finishes &= peg_in(lines.hole_at(*finish));

  const KeySpace space(lines, symmetries_of(lines, finishes));
  GameLayers layers(
      lines, space, enumerator,
      query.no_symmetry ? GameLayers::Weights::kPositions : GameLayers::Weights::kKeys);
  Census census{.title = "reachable positions", .depth_name = "jumps", .count_name = "positions"};
  if (query.winning) {
    for (const Enumerator::LayerPtr& layer : layers.winning(finishes))
      census.layers.push_back(layer->weight);
    census.title = finish ? Message("positions on a way to one peg at {}", *finish)
                          : "positions on a way to one peg";
    census.details.push_back({"finish", finish ? Value(*finish) : Value("any")});
  } else {
    census.layers = count_reachable(lines, space, layers, query, enumerator);
  }
  const std::size_t symmetries = query.no_symmetry ? 1 : space.symmetries().size();
  if (symmetries > 1) census.title = {"{}, up to {} symmetries", census.title, symmetries};
  census.details.push_back({"symmetries", symmetries});
  return census;
}

}  // namespace carom::pegs
