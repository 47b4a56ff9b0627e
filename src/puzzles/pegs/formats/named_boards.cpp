#include "puzzles/pegs/formats/named_boards.hpp"

#include <algorithm>
#include <string_view>

namespace carom::pegs {

Game named_board(int index) {
  struct Outline {
    std::string_view holes_in_rows;
    Cell empty;
    Lattice lattice = Lattice::kSquare;
  };
  constexpr std::array<Outline, kBoardNames.size()> kOutlines{
      {{"3377733", {3, 3}},
       {"3577753", {3, 3}},
       {"135797531", {4, 4}},
       {"333999333", {4, 4}},
       {"666666", {1, 1}},
       {"12345", {0, 0}, Lattice::kTriangular},
       {"123456", {0, 0}, Lattice::kTriangular},
       {"999999999", {4, 4}}}};
  const auto& [rows, empty, lattice] = kOutlines[index];
  Board board(static_cast<int>(rows.size()), std::ranges::max(rows) - '0', Place::kNoHole);
  for (int row = 0; row < board.rows(); ++row) {
    const int holes = rows[row] - '0';
    const int first = lattice == Lattice::kSquare ? (board.cols() - holes) / 2 : 0;
    std::fill_n(&board[{row, first}], holes, Place::kPeg);
  }
  board[empty] = Place::kEmpty;
  return {board, lattice};
}

void leave_only_empty(Board& board, Cell hole) {
  for (const Cell other : board.find_all(Place::kEmpty)) board[other] = Place::kPeg;
  board[hole] = Place::kEmpty;
}

}  // namespace carom::pegs
