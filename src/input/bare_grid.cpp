#include "input/bare_grid.hpp"

#include <algorithm>

namespace carom {

LocatedGrid read_bare_grid(TextReader& reader, const Quantity& rows, const Quantity& cols,
                           std::string_view alphabet) {
  const auto width =
      static_cast<int>(std::min<std::int64_t>(std::ssize(reader.peek()), cols.engine.max));
  std::vector<GridRow> lines;
  do {
    if (std::ssize(lines) == rows.engine.max) {
      reader.fail_at_next({"a board of at most {} rows", rows.engine.max});
    }
    lines.push_back(reader.token("a row"));
    check_row(lines.back(), width, alphabet);
    reader.end_case();
  } while (!reader.at_end() && !reader.blank_line_ahead());
  return {lines, width, alphabet};
}

}  // namespace carom
