// Matches the boards that a program printed on one test with the true states, under one framing.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "output/report/board_alignment.hpp"
#include "output/report/true_states.hpp"

namespace carom::board_matching {

// How a program spells each content of a cell.
using Spelling = std::map<std::string, std::string>;
using PrintedBoard = std::vector<const std::string*>;  // row by row

// Where the board lies in what is printed, since programs keep margins and print whole arrays.
struct Framing {
  static constexpr int kWholeBlock = -1;

  int extra_rows = 0;
  Cell corner;
  bool is_upside_down = false;
  bool numbers_are_their_own = false;
};

// One test: what the rules do, and what the program prints.
struct Comparison {
  TrueStates truth;
  std::vector<judge::PrintedBlock> blocks;

  // Labels may look like rows, so only the width that has the most cells counts.
  std::size_t width(const Framing& framing) const {
    std::map<std::size_t, std::size_t> cells;
    for (const judge::PrintedBlock& block : blocks) {
      if (std::ssize(block.front()) >= truth.cols + framing.corner.col &&
          std::ssize(block) >= truth.rows)
        cells[block.front().size()] += block.size() * block.front().size();
    }
    const auto most =
        std::ranges::max_element(cells, {}, [](const auto& entry) { return entry.second; });
    return most == cells.end() ? 0 : most->first;
  }

  std::vector<PrintedBoard> boards(const Framing& framing) const {
    const std::size_t wanted = width(framing);
    std::vector<PrintedBoard> found;
    for (const judge::PrintedBlock& block : blocks) {
      const auto lines = static_cast<int>(block.size());
      const int height =
          framing.extra_rows == Framing::kWholeBlock ? lines : truth.rows + framing.extra_rows;
      if (block.front().size() != wanted || height < truth.rows + framing.corner.row ||
          lines % height != 0)
        continue;
      for (int top = 0; top < lines; top += height) {
        PrintedBoard& board = found.emplace_back();
        for (const Cell cell : CellRange(truth.rows, truth.cols)) {
          const int row = framing.is_upside_down ? truth.rows - 1 - cell.row : cell.row;
          board.push_back(&block[top + framing.corner.row + row][framing.corner.col + cell.col]);
        }
      }
    }
    return found;
  }
};

inline constexpr std::size_t kLookahead = 12;

// When a program prints.
struct Cadence {
  bool shows_start = false;
  std::size_t widest_gap = 0;   // the most changes of the state from one board to the next
  std::set<std::string> after;  // the patterns of the captions of the steps that it shows
};

struct Match {
  std::size_t boards = 0;  // the first so many are true states
  std::size_t state = 0;   // of the last of them
  // Any one board fits some spelling. Evidence is a change that the spelling so far foretold.
  std::size_t evidence = 0;
  Cadence cadence;
  Spelling spelling;
};

// Of the numbers other than 0 in a true state, how many a board has too.
struct Likeness {
  std::size_t same = 0;
  std::size_t all = 0;
};

class Matcher {
 public:
  Matcher(const Comparison& comparison, const Framing& framing)
      : states_(comparison.truth.states), boards_(comparison.boards(framing)), framing_(framing) {}

  std::size_t boards() const { return boards_.size(); }
  bool gave_up() const { return work_left_ <= 0; }

  Match longest_match(const Spelling& spelling) {
    best_ = Match();
    best_.spelling = spelling;
    extend(best_);
    return best_;
  }

  // Of the states that the program would print next, the one that is most like it; or the last if
  // the rules have ended.
  WrongBoard first_wrong_board(const Match& match, const Cadence& cadence, int cols) const {
    const bool is_start = match.boards == 0 && cadence.shows_start;
    std::size_t next = is_start ? 0 : std::min(match.state + 1, states_.size() - 1);
    // A step such as a turn leaves the printed board as it was, and shows nothing.
    const auto shows_nothing = [&](std::size_t at) {
      return match.boards == 0
                 ? !changes_at(at)
                 : compare(states_[at], boards_[match.boards - 1], match.spelling, cols)
                       .differences.empty();
    };
    while (!is_start && next + 1 < states_.size() && shows_nothing(next)) ++next;
    const auto wrong_at = [&](std::size_t at) {
      return compare(states_[at], boards_[match.boards], match.spelling, cols);
    };
    // Otherwise it may lie on the way to such a state, as a cluster does before it falls.
    const auto is_of_a_kind_shown = [&](std::size_t at) {
      return cadence.after.empty() || cadence.after.contains(states_[at].caption.pattern());
    };
    WrongBoard nearest = wrong_at(next);
    bool yields_a_tie = !is_of_a_kind_shown(next);
    std::size_t shown_left = cadence.widest_gap > 0 ? cadence.widest_gap : kLookahead;
    for (std::size_t at = next;
         at < std::min(next + 4 * kLookahead, states_.size()) && shown_left > 0; ++at) {
      if (at > next && !changes_at(at)) continue;
      WrongBoard board = wrong_at(at);
      if (board.by_the_rules != nearest.by_the_rules &&
          board.differences.size() < nearest.differences.size() + (yields_a_tie ? 1 : 0)) {
        nearest = std::move(board);
        yields_a_tie = !is_of_a_kind_shown(at);
      }
      shown_left -= is_of_a_kind_shown(at) ? 1 : 0;
    }
    return nearest;
  }

  // Of the first board, and the early state that is most like it.
  Likeness likeness() const {
    Likeness best;
    for (std::size_t at = 0; at < std::min(kLookahead, states_.size()) && !boards_.empty(); ++at) {
      Likeness own;
      for (std::size_t i = 0; i < boards_.front().size(); ++i) {
        const std::string& number = states_[at].cells[i].number;
        if (number.empty() || number == "0") continue;
        ++own.all;
        own.same += number == *boards_.front()[i] ? 1 : 0;
      }
      if (at == 0 || own.same > best.same) best = own;
    }
    return best;
  }

 private:
  // A content that the spelling lacks is taken to be spelled as it is printed.
  const std::string& spelled(const TrueCell& cell, const std::string& printed,
                             Spelling& spelling) const {
    if (framing_.numbers_are_their_own && !cell.number.empty()) return cell.number;
    return spelling.try_emplace(cell.content, printed).first->second;
  }

  bool foretells_a_change(const TrueState& before, const TrueState& after,
                          const Spelling& spelling) const {
    const auto known = [&](const TrueCell& cell) -> const std::string* {
      if (framing_.numbers_are_their_own && !cell.number.empty()) return &cell.number;
      const auto found = spelling.find(cell.content);
      return found == spelling.end() ? nullptr : &found->second;
    };
    for (std::size_t i = 0; i < before.cells.size(); ++i) {
      const std::string* const was = known(before.cells[i]);
      const std::string* const is = known(after.cells[i]);
      if (was != nullptr && is != nullptr && *was != *is) return true;
    }
    return false;
  }

  bool changes_at(std::size_t state) const {
    return !std::ranges::equal(states_[state - 1].cells, states_[state].cells, {},
                               &TrueCell::content, &TrueCell::content);
  }

  Match with_next_board_at(std::size_t at, const Match& match, Spelling spelling) const {
    Match longer{match.boards + 1, at, match.evidence, match.cadence, std::move(spelling)};
    longer.evidence +=
        foretells_a_change(states_[match.state], states_[at], match.spelling) ? 1 : 0;
    if (match.boards == 0) longer.cadence.shows_start = at == 0;
    longer.cadence.after.insert(states_[at].caption.pattern());
    std::size_t gap = 0;
    for (std::size_t state = match.state + 1; state <= at; ++state)
      gap += changes_at(state) ? 1 : 0;
    longer.cadence.widest_gap = std::max(longer.cadence.widest_gap, gap);
    return longer;
  }

  bool fits(const TrueState& state, const PrintedBoard& board, Spelling& spelling) {
    for (std::size_t i = 0; i < board.size(); ++i, --work_left_) {
      if (spelled(state.cells[i], *board[i], spelling) != *board[i]) return false;
    }
    return true;
  }

  // The earliest state that fits is the best, unless it has to guess a spelling.
  void extend(Match match) {
    for (std::size_t at = match.state;
         at < states_.size() && work_left_ > 0 && best_.boards < boards_.size();) {
      Spelling spelling = match.spelling;
      work_left_ -= std::ssize(spelling);
      if (!fits(states_[at], boards_[match.boards], spelling)) {
        ++at;
        continue;
      }
      Match longer = with_next_board_at(at, match, std::move(spelling));
      if (longer.boards > best_.boards) best_ = longer;
      if (longer.spelling.size() == match.spelling.size()) {
        match = std::move(longer);
      } else {
        extend(std::move(longer));
        ++at;
      }
    }
  }

  WrongBoard compare(const TrueState& state, const PrintedBoard& board, Spelling spelling,
                     int cols) const {
    WrongBoard wrong{state.step, state.caption};
    for (int i = 0; i < std::ssize(board); ++i) {
      if (i % cols == 0) {
        wrong.by_the_rules.emplace_back();
        wrong.printed.emplace_back();
      }
      wrong.by_the_rules.back().push_back(spelled(state.cells[i], *board[i], spelling));
      wrong.printed.back().push_back(*board[i]);
      if (wrong.by_the_rules.back().back() != *board[i])
        wrong.differences.push_back({i / cols, i % cols});
    }
    return wrong;
  }

  const std::vector<TrueState>& states_;
  std::vector<PrintedBoard> boards_;
  Framing framing_;
  std::int64_t work_left_ = 1'000'000;
  Match best_;
};

}  // namespace carom::board_matching
