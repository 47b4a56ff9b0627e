#include <algorithm>

#include "core/text.hpp"
#include "puzzles/puyo/puyo.hpp"

namespace carom::puyo {
namespace {

// A shorter grid stands on the floor.
Field field_from(const LocatedGrid& text, Warnings& warnings) {
  const Grid<char>& given = text.grid();
  Field field(std::max(given.rows(), kVisibleRows), kWidth, kEmpty);
  const int rows_above = field.rows() - given.rows();
  for (const Cell cell : given.cells()) field[cell + Cell{rows_above, 0}] = given[cell];

  Field settled = field;
  if (const std::vector<Fall> falls = settle(settled); !falls.empty()) {
    warnings.add(
        text.offset(falls.front().from + Cell{-rows_above, 0}),
        "the field is not settled: this puyo has a gap under it, so everything falls first");
  }
  return field;
}

}  // namespace

std::vector<Field> read_contest(TextReader& reader, int /*problem*/) {
  return only(field_from(reader.grid(kVisibleRows, kWidth, ".RGBPY"), reader.warnings()));
}

std::optional<std::string> write_contest(const Field& field) {
  if (field.rows() != kVisibleRows || !field.find_all(kGarbage).empty()) return std::nullopt;
  return join_lines(rows_of(field));
}

Field read_json(const JsonNode& object, Warnings& warnings) {
  return field_from(object.required("grid").grid(kRows, kCols, ".RGBPY#"), warnings);
}

Value::Object write_json(const Field& field) {
  return {{"grid", rows_of(field)}};
}

}  // namespace carom::puyo
