#include "input/label.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace carom {
namespace {

using Of = LineLabel::Of;

struct Wording {
  std::string_view words;  // a space stands for any number of them, or none
  Of of;
  bool is_numbered = true;  // so that a number after it is no answer
};

// The longer before those that they start with.
constexpr auto kWordings = std::to_array<Wording>({
    {"sample input", Of::kInput},
    {"example input", Of::kInput},
    {"sample output", Of::kAnswer},
    {"example output", Of::kAnswer},
    {"expected output", Of::kAnswer},
    {"expected", Of::kAnswer, false},
    {"input", Of::kInput},
    {"output", Of::kAnswer},
    {"answer", Of::kAnswer, false},
    {"ans", Of::kAnswer, false},
    {"correct", Of::kAnswer, false},
    {"wrong", Of::kWrongAnswer, false},
    {"test case", Of::kInput},
    {"sample", Of::kInput},
    {"example", Of::kInput},
    {"case", Of::kInput},
    {"test", Of::kInput},
    {"예제 입력", Of::kInput},
    {"예제 출력", Of::kAnswer},
    {"입력 예시", Of::kInput},
    {"출력 예시", Of::kAnswer},
    {"입력", Of::kInput},
    {"출력", Of::kAnswer},
    {"정답", Of::kAnswer, false},
    {"답", Of::kAnswer, false},
    {"오답", Of::kWrongAnswer, false},
    {"테스트 케이스", Of::kInput},
    {"예제", Of::kInput},
    {"반례", Of::kInput},
});

std::string_view after_any(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::optional<std::string_view> after_words(std::string_view text, std::string_view words) {
  for (const char letter : words) {
    if (letter == ' ') {
      text = after_any(text, " ");
    } else if (!text.empty() && lower_case(text.front()) == letter) {
      text.remove_prefix(1);
    } else {
      return std::nullopt;
    }
  }
  return text;
}

std::optional<std::string_view> after_arrow(std::string_view text) {
  for (const std::string_view arrow : {"==>", "=>", "-->", "->", "→"}) {
    if (text.starts_with(arrow)) return trimmed(text.substr(arrow.size()));
  }
  return std::nullopt;
}

std::optional<LineLabel> completed(const Wording& wording, std::string_view rest) {
  constexpr std::string_view kTrimming = " \t*])>";
  rest = after_any(rest, wording.is_numbered ? " \t*])>#0123456789" : kTrimming);
  if (const auto answer = after_arrow(rest)) return LineLabel{wording.of, *answer};
  if (rest.starts_with(':') || rest.starts_with('='))
    return LineLabel{wording.of, after_any(rest.substr(1), " \t*")};
  // The second and third are the button beside a heading on the judge's pages.
  if (rest.empty() || rest == "복사" || rest == "Copy") return LineLabel{wording.of};
  if (!wording.is_numbered && (is_digit(rest.front()) || rest.front() == '-'))
    return LineLabel{wording.of, rest};
  return std::nullopt;
}

}  // namespace

std::optional<LineLabel> label_of(std::string_view line) {
  if (const auto answer = after_arrow(line)) return LineLabel{Of::kAnswer, *answer};
  line = after_any(line, " \t#*[(</");
  if (line.size() < std::string_view("ans").size()) return std::nullopt;
  if (is_digit(line.front()) || line.front() == '.') return std::nullopt;  // most lines
  for (const Wording& wording : kWordings) {
    if (const auto rest = after_words(line, wording.words)) return completed(wording, *rest);
  }
  return std::nullopt;
}

}  // namespace carom
