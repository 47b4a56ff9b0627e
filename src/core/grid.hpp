// A rectangle of values, stored row by row.
#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/geometry.hpp"

namespace carom {

// The cells of a rectangle in reading order, for a range-based `for`.
class CellRange {
 public:
  struct Iterator {
    Cell cell;
    int cols;

    Cell operator*() const { return cell; }
    bool operator!=(const Iterator& other) const { return cell.row != other.cell.row; }
    void operator++() {
      if (++cell.col == cols) cell = {cell.row + 1, 0};
    }
  };

  CellRange(int rows, int cols) : rows_(cols > 0 ? rows : 0), cols_(cols) {}
  Iterator begin() const { return {{0, 0}, cols_}; }
  Iterator end() const { return {{rows_, 0}, cols_}; }

 private:
  int rows_;
  int cols_;
};

template <class T>
class Grid {
  // std::vector<bool> hands out no references, so a flag is stored in a struct of its own.
  struct Flag {
    bool value = false;
    Flag(bool initial) : value(initial) {}  // NOLINT(google-explicit-constructor)
    bool operator==(const Flag&) const = default;
  };
  static constexpr bool kHoldsFlags = std::is_same_v<T, bool>;
  using Stored = std::conditional_t<kHoldsFlags, Flag, T>;

 public:
  Grid() = default;
  Grid(int rows, int cols, const T& fill = T{})
      : rows_(rows), cols_(cols), values_(static_cast<std::size_t>(rows) * cols, fill) {}

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  int size() const { return rows_ * cols_; }
  bool empty() const { return values_.empty(); }
  CellRange cells() const { return {rows_, cols_}; }

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
  }
  int index(Cell cell) const { return cell.row * cols_ + cell.col; }
  Cell cell_at(int index) const { return {index / cols_, index % cols_}; }

  T& operator[](Cell cell) { return at(*this, cell); }
  const T& operator[](Cell cell) const { return at(*this, cell); }
  T value_or(Cell cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }

  std::span<const Stored> values() const { return values_; }
  std::span<const Stored> row(int row) const { return values().subspan(index({row, 0}), cols_); }

  template <class Convert>
  auto map(Convert convert) const {
    Grid<std::invoke_result_t<Convert, T>> converted(rows_, cols_);
    for (int row = 0; row < rows_; ++row) {
      auto* const into = converted.values_.data() + index({row, 0});
      for (int col = 0, cols = cols_; col < cols; ++col) into[col] = convert((*this)[{row, col}]);
    }
    return converted;
  }

  std::vector<Cell> find_all(T value) const {
    std::vector<Cell> found;
    for (const Cell cell : cells()) {
      if ((*this)[cell] == value) found.push_back(cell);
    }
    return found;
  }

  bool operator==(const Grid&) const = default;

 private:
  template <class Other>
  friend class Grid;

  template <class Self>
  static auto& at(Self& self, Cell cell) {
    assert(self.contains(cell));
    if constexpr (kHoldsFlags) {
      return self.values_[self.index(cell)].value;
    } else {
      return self.values_[self.index(cell)];
    }
  }

  int rows_ = 0;
  int cols_ = 0;
  std::vector<Stored> values_;
};

inline std::vector<std::string> rows_of(const Grid<char>& grid) {
  std::vector<std::string> rows;
  rows.reserve(grid.rows());
  for (int row = 0; row < grid.rows(); ++row) {
    rows.emplace_back(grid.row(row).data(), grid.cols());
  }
  return rows;
}

// The first cell on the grid's rim that does not hold `value`.
template <class T>
std::optional<Cell> gap_in_border(const Grid<T>& grid, T value) {
  for (const Cell cell : grid.cells()) {
    const bool on_rim = cell.row == 0 || cell.row == grid.rows() - 1 || cell.col == 0 ||
                        cell.col == grid.cols() - 1;
    if (on_rim && grid[cell] != value) return cell;
  }
  return std::nullopt;
}

// The cells that hold the same value as `start` and are joined to it side by side.
// They are marked in `seen`, and cells already marked there are not entered.
template <class T>
std::vector<Cell> flood(const Grid<T>& grid, Cell start, Grid<bool>& seen) {
  std::vector<Cell> region{start};
  seen[start] = true;
  for (std::size_t done = 0; done < region.size(); ++done) {
    for (const Direction direction : kDirections) {
      const Cell next = neighbour(region[done], direction);
      if (!grid.contains(next) || seen[next] || grid[next] != grid[start]) continue;
      seen[next] = true;
      region.push_back(next);
    }
  }
  return region;
}

}  // namespace carom
