// A puzzle's input, described once. A function such as
//
//   void format(Format& format, Maze& maze) {
//     const Extent extent = format.extent("grid", kRows, kCols, maze.open);
//     format.grid("grid", {.contest = "01", .json = "#."}, extent, maze.open);
//   }
//
// names the values in the order of the contest's text, each with its JSON key and its limits. It is
// run to read either form, to write either, and to find what the judge may change in an input.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/number_grid.hpp"
#include "core/value.hpp"
#include "input/json_node.hpp"
#include "input/quantity.hpp"
#include "input/text_reader.hpp"

namespace carom {

struct Extent {
  int rows = 0;
  int cols = 0;
};

// One of a few values, by their number from 0.
struct Choices {
  const char* what = "";
  std::string_view contest;           // a character for each
  std::span<const char* const> json;  // a name for each
};

// How a grid's values are written, by their number from 0. The judge takes 0 for the plainest.
struct Legend {
  std::string_view contest;
  std::string_view json = contest;
  // Where the contest's cells are numbers with spaces between them. Without `json`, so are JSON's.
  const Quantity* numbers = nullptr;
  bool (*allows)(int number) =
      nullptr;  // where the range has gaps, which the quantity's name tells
};

struct CellNames {
  const char* row = "";
  const char* col = "";
  int first = 0;  // the number of the first row and column in the contest's text
};

// Setups hold numbers, lists and grids of many types. These reach any of them.
struct NumberRef {
  void* target;
  std::int64_t (*get)(const void*);
  void (*set)(void*, std::int64_t);
};
struct ListRef {
  std::size_t size;
  void* target;
  void (*splice)(void*, std::size_t first, std::size_t erased);  // with none, doubles the first

  void erase(std::size_t first, std::size_t count) const { splice(target, first, count); }
  void duplicate(std::size_t index) const { splice(target, index, 0); }
};
struct GridRef {
  Extent extent;
  void* target;
  NumberGrid (*getter)(const void*);
  void (*setter)(void*, NumberGrid&&);

  NumberGrid get() const { return getter(target); }
  void set(NumberGrid numbers) const { setter(target, std::move(numbers)); }
};

enum class Sizes : std::uint8_t { kRowsThenColumns, kColumnsThenRows, kOneForBoth };

// Inside a list, a key is that of the item's object, and "" is the item itself.
class Format {
 public:
  virtual ~Format() = default;

  template <class T>
  void number(const char* key, const Quantity& quantity, T& value) {
    on_number(key, quantity, refer_to(value));
  }
  template <class T>
  void choice(const char* key, const Choices& choices, T& value) {
    on_choice(key, choices, refer_to(value));
  }
  virtual void cell(const char* key, const CellNames& names, Extent extent, Cell& cell) = 0;
  virtual void end_line() {}

  // The number of items, which JSON leaves to the list itself.
  template <class T>
  std::size_t count(const char* key, const Quantity& quantity, const std::vector<T>& items) {
    return on_count(key, quantity, items.size());
  }
  template <class T, class FormatItem>
  void list(const char* key, std::size_t count, std::vector<T>& items, FormatItem format_item) {
    on_list(key, {count, &items, splice<T>}, [&](std::size_t index) {
      format_item(index < items.size() ? items[index] : items.emplace_back());
    });
  }

  // The rows and then the columns, which JSON leaves to the grid itself.
  template <class T>
  Extent extent(const char* key, const Quantity& rows, const Quantity& cols, const Grid<T>& grid,
                Sizes written = Sizes::kRowsThenColumns) {
    return on_extent(key, rows, cols, {grid.rows(), grid.cols()}, written);
  }
  template <class T>
  Extent square(const char* key, const Quantity& length, const Grid<T>& grid) {
    return extent(key, length, length, grid, Sizes::kOneForBoth);
  }
  // One number for both, which JSON has too.
  template <class T>
  Extent side(const char* key, const Quantity& quantity, const Grid<T>& grid) {
    const int length = on_side(key, quantity, grid.rows());
    return {length, length};
  }
  // A row a line.
  template <class T>
  void grid(const char* key, const Legend& legend, Extent extent, Grid<T>& grid) {
    on_grid(key, legend, refer_to(grid, extent));
  }
  // How many cells are set, and then those cells, a line each.
  void cell_list(const char* key, const Quantity& count, const CellNames& names, Extent extent,
                 Grid<bool>& marked) {
    on_cell_list(key, count, names, refer_to(marked, extent));
  }

 protected:
  virtual void on_number(const char* key, const Quantity& quantity, NumberRef number) = 0;
  virtual void on_choice(const char* key, const Choices& choices, NumberRef number) = 0;
  virtual std::size_t on_count(const char* key, const Quantity& quantity, std::size_t held) = 0;
  virtual void on_list(const char* key, const ListRef& list,
                       const std::function<void(std::size_t)>& format_item) = 0;
  virtual Extent on_extent(const char* key, const Quantity& rows, const Quantity& cols, Extent held,
                           Sizes written) = 0;
  virtual int on_side(const char* key, const Quantity& quantity, int held) = 0;
  virtual void on_grid(const char* key, const Legend& legend, const GridRef& grid) = 0;
  virtual void on_cell_list(const char* key, const Quantity& count, const CellNames& names,
                            const GridRef& marked) = 0;

 private:
  template <class T>
  static NumberRef refer_to(T& value) {
    return {&value,
            [](const void* target) {
              return static_cast<std::int64_t>(*static_cast<const T*>(target));
            },
            [](void* target, std::int64_t number) {
              *static_cast<T*>(target) = static_cast<T>(number);
            }};
  }
  template <class T>
  static GridRef refer_to(Grid<T>& grid, Extent extent) {
    return {extent, &grid,
            [](const void* target) { return converted<int>(*static_cast<const Grid<T>*>(target)); },
            [](void* target, NumberGrid&& numbers) {
              *static_cast<Grid<T>*>(target) = converted<T>(std::move(numbers));
            }};
  }
  template <class To, class From>
  // NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved where the types agree
  static Grid<To> converted(Grid<From> grid) {
    if constexpr (std::is_same_v<To, From>) {
      return grid;
    } else {
      return grid.map([](From cell) { return static_cast<To>(cell); });
    }
  }
  template <class T>
  static void splice(void* target, std::size_t first, std::size_t erased) {
    std::vector<T>& items = *static_cast<std::vector<T>*>(target);
    if (erased == 0) items.insert(items.begin() + first, T(items[first]));
    items.erase(items.begin() + first, items.begin() + first + erased);
  }
};

// What is wrong with values that are each within their limits.
class Faults {
 public:
  // A key, and for a list the item, or for a grid the cell.
  struct Place {
    const char* key = "";
    std::optional<std::size_t> item;
    std::optional<Cell> cell;
  };

  virtual ~Faults() = default;

  // The puzzle makes no sense. Throws `BadInput`.
  void refuse(Place place, const Message& expected, const Message& found) const {
    fail_expected(offset_of(place), expected, found);
  }
  // It breaks a promise of the contest, and can be solved all the same.
  virtual void outside_contest(Place place, Message breach) = 0;
  // One or the other, for a number of things that is outside its range.
  void check_count(Place place, const Quantity& quantity, std::int64_t count);

 protected:
  virtual std::size_t offset_of(Place place) const = 0;
};

// A puzzle's `format` and `check`, bound to one setup.
using Describe = std::function<void(Format&)>;
using Check = std::function<void(Faults&)>;

void read_contest_text(TextReader& reader, const Describe& describe, const Check& check);
void read_json_object(const JsonNode& object, const Describe& describe, const Check& check);
std::string write_contest_text(const Describe& describe);
Value::Object write_json_object(const Describe& describe);

}  // namespace carom
