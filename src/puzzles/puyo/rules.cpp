#include "puzzles/puyo/rules.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace carom::puyo {
namespace {

int chain_power(int chain) {
  return chain <= 3 ? 8 * (chain - 1) : 32 * (chain - 3);
}

int group_bonus(int size) {
  if (size == kSmallestGroup) return 0;
  return size <= 10 ? size - 3 : 10;
}

// A puyo pops beside this cell.
void hit(Field& field, Cell cell, Pop& popped) {
  if (!field.contains(cell) || is_hidden(field, cell)) return;
  if (field[cell] == kHardGarbage) {
    field[cell] = kGarbage;
    popped.cracked.push_back(cell);
  } else if (field[cell] == kGarbage) {
    field[cell] = kEmpty;
    popped.garbage.push_back(cell);
  }
}

}  // namespace

std::vector<Fall> settle(Field& field) {
  std::vector<Fall> falls;
  for (int col = 0; col < kWidth; ++col) {
    Cell landing{field.rows() - 1, col};
    for (Cell cell = landing; cell.row >= 0; --cell.row) {
      if (field[cell] == kEmpty) continue;
      if (cell != landing) falls.push_back({cell, landing});
      std::swap(field[cell], field[landing]);
      --landing.row;
    }
  }
  return falls;
}

Pop pop(Field& field) {
  Grid<bool> seen(field.rows(), kWidth);
  for (const Cell cell : field.cells()) seen[cell] = is_hidden(field, cell);

  Pop popped;
  for (const Cell cell : field.cells()) {
    if (seen[cell] || !is_colored(field[cell])) continue;
    Group group{field[cell], flood(field, cell, seen)};
    if (group.cells.size() >= kSmallestGroup) popped.groups.push_back(std::move(group));
  }
  for (const Group& group : popped.groups) {
    for (const Cell cell : group.cells) {
      field[cell] = kEmpty;
      for (const Direction direction : kDirections) hit(field, neighbour(cell, direction), popped);
    }
  }
  std::erase_if(popped.cracked, [&](Cell cell) { return field[cell] == kEmpty; });
  return popped;
}

Chain run_chain(Field& field) {
  Chain chain;
  for (Pop popped = pop(field); !popped.groups.empty(); popped = pop(field)) {
    chain.push_back(std::move(popped));
    settle(field);
  }
  return chain;
}

std::int64_t score_of(const Pop& popped, int chain) {
  constexpr std::array kColorBonus{0, 0, 3, 6, 12, 24};
  std::set<char> colors;
  std::int64_t puyos = 0;
  int bonus = chain_power(chain);
  for (const Group& group : popped.groups) {
    colors.insert(group.color);
    puyos += std::ssize(group.cells);
    bonus += group_bonus(static_cast<int>(group.cells.size()));
  }
  return 10 * puyos * std::clamp(bonus + kColorBonus[colors.size()], 1, 999);
}

}  // namespace carom::puyo
