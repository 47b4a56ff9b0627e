#include "catalog/bare_answer.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace carom {
namespace {

// The first few, which are enough to tell a line by.
std::vector<std::string> words_on_line(std::string_view text, std::size_t start) {
  constexpr std::size_t kMostBytes = 80;
  return split(split_once(text.substr(start, kMostBytes), '\n').first);
}

bool is_number(const std::string& word) {
  return parse_integer<std::int64_t>(word).has_value();
}

bool is_in_capitals(const std::string& word) {
  return std::ranges::all_of(word, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
}

// Up to two numbers, or two words such as NO SOLUTION. A surplus row of a grid is neither.
bool looks_like_answer(const std::vector<std::string>& words) {
  if (words.empty() || words.size() > 2) return false;
  return std::ranges::all_of(words, is_number) ||
         (words.size() == 2 && std::ranges::all_of(words, is_in_capitals));
}

bool holds_a_case(std::string_view text, std::size_t start, Selection selection) {
  try {
    TextReader reader(text, start);
    selection.kind->read_contest(reader, selection.problem);
    reader.end_case();
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

// Rows that are drawn with the input's own symbols.
std::optional<std::size_t> end_of_picture(std::string_view text, std::size_t start,
                                          std::string_view input) {
  TextReader reader(text, start);
  const auto is_row = [&](std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, [&](char symbol) {
      return (symbol < '0' || symbol > '9') && input.find(symbol) != std::string_view::npos;
    });
  };
  if (!is_row(reader.peek())) return std::nullopt;
  while (is_row(reader.peek())) reader.line("an answer");
  return reader.next_offset();
}

}  // namespace

std::optional<std::size_t> end_of_bare_answer(std::string_view text, std::size_t case_start,
                                              std::size_t start, std::size_t boards,
                                              Selection selection) {
  const bool answer_is_picture = std::string_view(selection.kind->info().answer_many).empty();
  if (answer_is_picture) {
    if (const auto end = end_of_picture(text, start, text.substr(case_start, start - case_start)))
      return end;
  }
  TextReader reader(text, start);
  for (std::size_t board = 0; board < boards; ++board) {
    if (!looks_like_answer(words_on_line(text, reader.next_offset()))) return std::nullopt;
    reader.line("an answer");
  }
  const bool starts_like_a_case =
      words_on_line(text, start).size() == words_on_line(text, case_start).size();
  if (starts_like_a_case && holds_a_case(text, start, selection)) return std::nullopt;

  const auto may_follow = [&] {
    return reader.at_end() || holds_a_case(text, reader.next_offset(), selection);
  };
  if (may_follow()) return reader.next_offset();
  // Some problems want the moves on a second line.
  if (!is_in_capitals(std::string(reader.line("moves").text)) || !may_follow()) return std::nullopt;
  return reader.next_offset();
}

}  // namespace carom
