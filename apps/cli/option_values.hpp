// The values of options, from their text. Each gives nothing for text that is no such value.
#pragma once

#include <optional>
#include <string>

#include "options.hpp"

namespace carom::cli {

// "512M", "1.5G". A bare number is refused: it is meant as MiB as often as it is as bytes.
std::optional<std::size_t> parse_size(const std::string& text);

std::optional<double> parse_seconds(const std::string& text);

std::optional<unsigned> parse_count(const std::string& text);

// "7", "3-9", "3-" or "last"
std::optional<StepRange> parse_steps(const std::string& text);

// "7" or "5-12"
std::optional<Range> parse_optima(const std::string& text);

std::optional<Theme> parse_theme(const std::string& text);

std::optional<Paper> parse_paper(const std::string& text);

}  // namespace carom::cli
