#include "puzzle/setting.hpp"

#include "input/diagnostics.hpp"
#include "text/strings.hpp"

namespace carom {

void fail_setting(std::string_view flag, const Message& expected, std::string_view found) {
  throw BadInput(0, {"{}: expected {}, found {}", flag, expected, excerpt(found)});
}

Cell read_cell_setting(std::string_view flag, std::string_view text, int rows, int cols) {
  const auto [row, col] = split_once(text, ',');
  auto cell = parse_cell(text);
  if (!cell) cell = parse_cell('r' + std::string(row) + 'c' + std::string(col));
  if (!cell || cell->row >= rows || cell->col >= cols) {
    fail_setting(flag, {"a cell from r0c0 to {}", Cell{rows - 1, cols - 1}}, text);
  }
  return *cell;
}

std::optional<int> read_number_setting(const Settings& settings, const char* flag, int least,
                                       int most) {
  const auto given = settings.find(flag);
  if (given == settings.end()) return std::nullopt;
  const auto number = parse_integer<int>(given->second);
  if (!number || *number < least || *number > most)
    fail_setting(flag, {"a number from {} to {}", least, most}, given->second);
  return number;
}

std::optional<Cell> read_size_setting(const Settings& settings, int least, int most) {
  const auto given = settings.find(kSizeSetting.flag);
  if (given == settings.end()) return std::nullopt;
  const std::string text = lower_case(given->second);
  const auto [rows, cols] = split_once(text, text.find(',') == std::string::npos ? 'x' : ',');
  const Cell size{parse_integer<int>(rows).value_or(0),
                  parse_integer<int>(rows == text ? rows : cols).value_or(0)};
  if (std::min(size.row, size.col) < least || std::max(size.row, size.col) > most)
    fail_setting(kSizeSetting.flag, {"sides from {} to {}, as in 10x12", least, most}, text);
  return size;
}

}  // namespace carom
