#include <algorithm>

#include "puzzles/pegs/formats/named_boards.hpp"
#include "puzzles/pegs/pegs.hpp"
#include "text/strings.hpp"

namespace carom::pegs {
namespace {

constexpr Setting kBoardSetting{
    "--board", "NAME",
    "english, french, diamond, wiegleb, square6, square9, triangle15 or triangle21", true};
constexpr Setting kEmptySetting{"--empty", "HOLE",
                                "Start with a peg in every hole but this, as in r2c3"};
constexpr Setting kFinishSetting{"--finish", "HOLE", "Leave one peg, in this hole; or `any`"};
constexpr Setting kTriangularSetting{"--triangular", nullptr,
                                     "Jumps also run down and to the right"};

Game board_named(const std::string& name) {
  const auto found = std::ranges::find(kBoardNames, name);
  if (found == kBoardNames.end()) fail_setting(kBoardSetting.flag, kBoardSetting.help, name);
  return named_board(static_cast<int>(found - kBoardNames.begin()));
}

Cell hole_setting(const Board& board, const Settings::value_type& setting) {
  const Cell cell = read_cell_setting(setting.first, setting.second, board.rows(), board.cols());
  if (board[cell] == Place::kNoHole)
    fail_setting(setting.first, "one of the board's holes", setting.second);
  return cell;
}

}  // namespace

std::vector<Setting> settings() {
  return {kBoardSetting, kEmptySetting, kFinishSetting, kTriangularSetting};
}

Game configure(std::optional<Game> given, const Settings& settings) {
  Game game = given ? std::move(*given) : board_named(settings.at(kBoardSetting.flag));
  if (settings.contains(kTriangularSetting.flag)) game.lattice = Lattice::kTriangular;
  if (const auto empty = settings.find(kEmptySetting.flag); empty != settings.end()) {
    leave_only_empty(game.board, hole_setting(game.board, *empty));
  }
  if (const auto finish = settings.find(kFinishSetting.flag); finish != settings.end()) {
    game.finish_anywhere = finish->second == "any";
    game.finish =
        game.finish_anywhere ? std::nullopt : std::optional(hole_setting(game.board, *finish));
  }
  return game;
}

}  // namespace carom::pegs
