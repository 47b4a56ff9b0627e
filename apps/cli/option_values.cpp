#include "option_values.hpp"

#include <algorithm>
#include <cmath>

#include <CLI/TypeTools.hpp>

#include "text/strings.hpp"

namespace carom::cli {

std::optional<std::size_t> parse_size(const std::string& text) {
  const std::size_t unit_at = std::min(text.find_first_not_of("0123456789."), text.size());
  double number = 0;
  if (!CLI::detail::lexical_cast(text.substr(0, unit_at), number)) return std::nullopt;
  const std::string unit = lower_case(text.substr(unit_at));
  for (const std::string prefix : {"", "k", "m", "g", "t"}) {
    const bool matches =
        !unit.empty() && (unit == prefix || unit == prefix + "b" || unit == prefix + "ib");
    if (matches && number >= 1 && number < 0x1p62) return static_cast<std::size_t>(number);
    number *= 1024;
  }
  return std::nullopt;
}

std::optional<double> parse_seconds(const std::string& text) {
  double seconds = 0;
  const bool valid =
      CLI::detail::lexical_cast(text, seconds) && std::isfinite(seconds) && seconds > 0;
  return valid ? std::optional(seconds) : std::nullopt;
}

std::optional<unsigned> parse_count(const std::string& text) {
  const auto count = parse_integer<unsigned>(text);
  return count == 0U ? std::nullopt : count;
}

std::optional<StepRange> parse_steps(const std::string& text) {
  const auto parse_step = [](std::string_view word) {
    return word == "last" ? StepRange{}.last : parse_integer<std::int64_t>(word);
  };
  const auto [from, to] = split_once(text, '-');
  const bool is_range = from.size() < text.size();
  const auto first = parse_step(from);
  const auto last = is_range ? parse_step(to.empty() ? "last" : to) : first;
  if (!first || !last || *last < *first) return std::nullopt;
  return StepRange{*first, *last};
}

std::optional<Range> parse_optima(const std::string& text) {
  const auto [from, to] = split_once(text, '-');
  const auto least = parse_integer<std::uint16_t>(from);
  const auto most = from == text ? least : parse_integer<std::uint16_t>(to);
  return least && most >= least ? std::optional(Range{*least, most.value()}) : std::nullopt;
}

std::optional<Theme> parse_theme(const std::string& text) {
  if (text == "light") return Theme::kLight;
  if (text == "dark") return Theme::kDark;
  return text == "auto" ? std::optional(Theme::kAuto) : std::nullopt;
}

std::optional<Paper> parse_paper(const std::string& text) {
  if (lower_case(text) == "a4") return Paper::kA4;
  return lower_case(text) == "letter" ? std::optional(Paper::kLetter) : std::nullopt;
}

}  // namespace carom::cli
