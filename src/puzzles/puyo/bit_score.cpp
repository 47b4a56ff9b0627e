#include "puzzles/puyo/bit_score.hpp"

#include <utility>

#include "core/cpu.hpp"

namespace carom::puyo {
namespace {

ChainTotal total_of(BitField field) {
  int score = 0;
  const int length = field.run_chain(
      [&](const BitPop& popped, int chain) { score += round_score(field, popped, chain); });
  return {length, score};
}

// A round has to wait for the one before it, but not for another field's. So all of these fields
// play their first round, then their second, and the processor overlaps the work.
constexpr std::size_t kFieldsAbreast = 64;

void totals_abreast(std::span<const BitField> fields, std::span<ChainTotal> totals) {
  std::array<BitField, kFieldsAbreast> running;
  std::array<ChainTotal*, kFieldsAbreast> owners{};
  std::size_t count = fields.size();
  for (std::size_t i = 0; i < count; ++i) {
    running[i] = fields[i];
    totals[i] = {};
    owners[i] = &totals[i];
  }
  for (int chain = 1; count > 0; ++chain) {
    const std::size_t before = std::exchange(count, 0);
    for (std::size_t i = 0; i < before; ++i) {
      BitField field = running[i];
      const BitPop popped = field.next_pop();
      if (!any(popped.puyos)) continue;
      *owners[i] = {chain, owners[i]->score + round_score(field, popped, chain)};
      field.apply(popped);
      running[count] = field;
      owners[count++] = owners[i];
    }
  }
}

}  // namespace

ChainTotal chain_total(const BitField& field) {
  return run_vectorised([&] { return total_of(field); });
}

void chain_totals(std::span<const BitField> fields, std::span<ChainTotal> totals) {
  for (std::size_t first = 0; first < fields.size(); first += kFieldsAbreast) {
    const std::size_t count = std::min(kFieldsAbreast, fields.size() - first);
    run_vectorised([&] { totals_abreast(fields.subspan(first, count), totals.subspan(first)); });
  }
}

}  // namespace carom::puyo
