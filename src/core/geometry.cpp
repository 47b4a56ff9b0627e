#include "core/geometry.hpp"

#include <charconv>

namespace carom {

std::optional<Direction> parse_direction(std::string_view name) {
  for (const Direction way : kDirections) {
    if (name == kDirectionNames[index_of(way)]) return way;
  }
  return std::nullopt;
}

std::string name_of(Cell cell) {
  return 'r' + std::to_string(cell.row) + 'c' + std::to_string(cell.col);
}

std::optional<Cell> parse_cell(std::string_view name) {
  const char* at = name.data();
  const char* const end = at + name.size();
  const auto read_after = [&](char letter, std::uint16_t& number) {
    if (at == end || *at != letter) return false;
    const auto [stop, error] = std::from_chars(at + 1, end, number);
    at = stop;
    return error == std::errc{};
  };
  std::uint16_t row = 0;
  std::uint16_t col = 0;
  if (!read_after('r', row) || !read_after('c', col) || at != end) return std::nullopt;
  return Cell{row, col};
}

}  // namespace carom
