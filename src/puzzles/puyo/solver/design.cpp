// Builds a chain backwards. A group of four that is wedged into a field, and is then all that pops,
// leaves that field behind: the chain is one longer. A beam of such fields grows a round at a time.

#include <algorithm>
#include <set>

#include "core/cpu.hpp"
#include "puzzles/puyo/puyo.hpp"
#include "puzzles/puyo/solver/bit_score.hpp"
#include "puzzles/puyo/solver/bit_steps.hpp"

namespace carom::puyo {
namespace {

// Every way that four joined cells lie in the visible rows.
std::vector<Plane> all_groups_of_four() {
  using Shapes = std::set<std::array<std::uint64_t, 2>>;
  Shapes shapes{words_of(Plane{})};
  for (int size = 0; size < kSmallestGroup; ++size) {
    Shapes larger;
    for (const auto& words : shapes) {
      const auto shape = std::bit_cast<Plane>(words);
      Plane free = size == 0 ? kVisibleCells : beside(shape) & kVisibleCells & ~shape;
      for (; any(free); free ^= first_of(free)) larger.insert(words_of(shape | first_of(free)));
    }
    shapes = std::move(larger);
  }
  std::vector<Plane> groups;
  for (const auto& words : shapes) groups.push_back(std::bit_cast<Plane>(words));
  return groups;
}

// Puyos that the chain leaves over, without which there would be few short chains.
BitField quiet_field(int puyos, int colors, Random& random) {
  BitField field;
  // One colour leaves room for only a few.
  for (int tries = 0; size_of(field.occupied()) < puyos && tries < 1000; ++tries) {
    BitField more = field;
    const Plane cell = field.tops() & whole_column(random.between(0, kWidth - 1));
    more.put(cell, kColorCodes[random.between(0, colors - 1)]);
    if (!any(more.next_pop().puyos)) field = more;
  }
  return field;
}

struct Draft {
  std::uint64_t rank;  // lower is better, and no two are likely to be equal
  BitField field;
};

class ChainDesigner {
 public:
  ChainDesigner(int length, int colors, Random& random, Budget& budget)
      : length_(length),
        colors_(colors),
        room_(length * kSmallestGroup <= kVisibleRows * kWidth ? kVisibleCells : kAllCells),
        random_(random),
        budget_(budget) {}

  // Its chain is shorter if the beam dies out.
  BitField attempt(std::size_t width, int leftovers) {
    std::vector<Draft> beam{{0, quiet_field(leftovers, colors_, random_)}};
    for (int round = 0; round < length_; ++round) {
      std::vector<Draft> longer;
      for (const Draft& draft : beam) {
        budget_.spend(groups_.size() / 16);
        run_vectorised([&] { lengthen(draft.field, longer); });
      }
      if (longer.empty()) break;
      std::ranges::stable_sort(longer, {}, &Draft::rank);
      longer.resize(std::min(longer.size(), width));
      beam = std::move(longer);
    }
    return beam.front().field;
  }

 private:
  void lengthen(const BitField& field, std::vector<Draft>& drafts) {
    const Plane reach = field.occupied() | field.tops();
    for (const Plane group : groups_) {
      const Plane feet = group & -group;
      if (any(feet & ~reach)) continue;
      // One colour that fits is enough, and leaves the beam to different shapes.
      const int first_color = random_.between(0, colors_ - 1);
      for (int i = 0; i < colors_; ++i) {
        BitField longer = field;
        longer.wedge_in(group, kColorCodes[(first_color + i) % colors_]);
        if (any(longer.occupied() & ~room_)) break;
        if (any(longer.next_pop().puyos ^ group)) continue;
        drafts.push_back({rank_of(longer), longer});
        break;
      }
    }
  }

  // A level field keeps room everywhere for the groups to come. Chance decides the rest.
  std::uint64_t rank_of(const BitField& field) {
    constexpr int kChance = 24;
    const Plane heights = column_sizes(field.occupied());
    std::uint64_t unevenness = random_.between(0, kChance);
    for (int col = 0; col < kWidth; ++col) unevenness += heights[col] * heights[col];
    return unevenness << 32 | random_.next() >> 32;
  }

  std::vector<Plane> groups_ = all_groups_of_four();
  int length_;
  int colors_;
  Plane room_;  // the hidden row is used only where it has to be
  Random& random_;
  Budget& budget_;
};

Field plain_field(const BitField& bits) {
  Field field(kAllRows, kWidth, kEmpty);
  for (int color = 0; color < kColorCount; ++color) {
    const Plane cells = bits.of_color(color);
    for (const Cell cell : field.cells()) {
      if ((cells[cell.col] >> (kAllRows - 1 - cell.row) & 1) != 0) field[cell] = kColors[color];
    }
  }
  return field;
}

}  // namespace

Field field_with_chain(int length, int colors, int leftovers, Random& random, Budget& budget,
                       const OnShorterChain& on_shorter) {
  constexpr std::size_t kWidestBeam = 256;
  if (length < 0 || length > kLongestChain) {
    throw BadInput(0, {"there is no chain of {}: a round takes four of the {} cells, so chains "
                       "run from 0 to {}",
                       length, kAllRows * kWidth, kLongestChain});
  }
  leftovers = std::clamp(kVisibleRows * kWidth - kSmallestGroup * (length + 3), 0, leftovers);
  ChainDesigner designer(length, colors, random, budget);
  for (std::size_t width = 2;; width = std::min(2 * width, kWidestBeam)) {
    const BitField field = designer.attempt(width, leftovers);
    const int reached = chain_total(field).length;
    if (reached == length) return plain_field(field);
    on_shorter(plain_field(field), reached);
  }
}

Game design(const DesignGoal& wanted, Random& random, Budget& budget) {
  constexpr int kLeftovers = 12;
  wanted.refuse_given();
  if (wanted.settings.contains(kKeepPlacedSetting.flag))
    throw BadInput(0, {"{} does nothing without {}", kKeepPlacedSetting.flag, "--permute"});
  if (wanted.settings.contains("--pairs") || wanted.settings.contains("--nazo"))
    return design_nazo(wanted, random, budget);
  if (wanted.unique) throw BadInput(0, "--unique does not apply to puyo: a chain has no choices");
  const int colors =
      read_number_setting(wanted.settings, "--colors", 2, kColorCount).value_or(kColorCount);
  const auto note = [&](const Field& field, int length) {
    wanted.note_miss(make_game(field), wanted.moves - length);
  };
  return make_game(field_with_chain(wanted.moves, colors, kLeftovers, random, budget, note));
}

}  // namespace carom::puyo
