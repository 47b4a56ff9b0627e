#include "service/reading/stretches.hpp"

#include <algorithm>

#include "input/encoding.hpp"
#include "text/strings.hpp"

namespace carom {

void Stretches::scan() {
  for (std::size_t end = 0;
       is_list_ && (end = pending_.find('\n', searched_)) != std::string::npos;) {
    const std::size_t start = std::exchange(line_start_, searched_ = end + 1);
    scan_line(without_byte_order_mark(std::string_view(pending_).substr(start, end - start)),
              start);
  }
  searched_ = pending_.size();
}

void Stretches::scan_line(std::string_view line, std::size_t start) {
  // No object can start here, so the one before was cut short.
  if (line.starts_with('{') && std::string_view(":,[").find(last_mark_) == std::string_view::npos)
    open_brackets_ = 0;
  const std::string_view word = TextReader(line).peek();
  const bool opens_json = word.starts_with('{') || word == "[" || word.starts_with("[{");
  if (open_brackets_ > 0 || opens_json) {
    if (open_brackets_ == 0) puzzle_start_ = start;
    follow_brackets(line);
    if (open_brackets_ > 0) return;
  } else if (word.empty()) {
    whole_end_ = has_puzzle_ ? line_start_ : 0;
    return;
  } else if (const auto form = recognise(word, selection_);
             form && form->info().layout == Layout::kWord) {
    puzzle_start_ = start;
  } else {
    const bool may_start_text = selection_ && word.find('/') == std::string_view::npos;
    is_list_ = has_puzzle_ && !form && !may_start_text;
    needs_last_puzzle_ = needs_last_puzzle_ || !puzzle_start_;
    whole_end_ = line_start_;
    return;
  }
  has_puzzle_ = true;
  whole_puzzle_start_ = puzzle_start_.value_or(0);
  whole_end_ = whole_puzzle_end_ = line_start_;
}

void Stretches::follow_brackets(std::string_view line) {
  bool is_in_string = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char mark = line[at];
    if (mark == '"') is_in_string = !is_in_string;
    if (is_in_string) {
      at += mark == '\\' ? 1 : 0;
    } else if (line.substr(at).starts_with("//")) {
      break;
    } else if (!is_space(mark)) {
      open_brackets_ += static_cast<int>(mark == '{' || mark == '[');
      open_brackets_ -= static_cast<int>(open_brackets_ > 0 && (mark == '}' || mark == ']'));
      last_mark_ = mark;
    }
  }
  // No string goes on in the next line.
  if (is_in_string) open_brackets_ = 0;
}

std::optional<TextStretch> Stretches::rest() {
  // Even an empty input has a case: the error that it is empty.
  if (lines_before_ == 0) return TextStretch{std::move(pending_)};
  pending_ += '\n';
  scan();
  pending_.pop_back();
  return take(pending_.size());
}

std::optional<TextStretch> Stretches::take(std::size_t end) {
  const std::string_view taken = std::string_view(pending_).substr(0, end);
  if (trimmed(taken).empty()) return std::nullopt;
  const std::string repeated = std::exchange(needs_last_puzzle_, false) ? last_puzzle_ : "";
  TextStretch stretch{repeated + std::string(taken),
                      lines_before_ - std::ranges::count(repeated, '\n'), repeated.size()};
  lines_before_ += std::ranges::count(taken, '\n');
  if (whole_puzzle_end_ > 0 && whole_puzzle_end_ <= end)
    last_puzzle_ = taken.substr(whole_puzzle_start_, whole_puzzle_end_ - whole_puzzle_start_);
  pending_.erase(0, end);
  if (puzzle_start_ < end) puzzle_start_.reset();
  if (puzzle_start_) *puzzle_start_ -= end;
  for (std::size_t* place :
       {&line_start_, &searched_, &whole_end_, &whole_puzzle_start_, &whole_puzzle_end_})
    *place -= std::min(*place, end);
  return stretch;
}

}  // namespace carom
