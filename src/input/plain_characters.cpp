#include "input/plain_characters.hpp"

#include "core/text.hpp"

namespace carom {
namespace {

// What stands in its place, if it is not to stay.
std::optional<std::string> stand_in_for(char32_t code) {
  constexpr char32_t kFullWidthShift = 0xFEE0;
  if (code == 0xA0 || code == 0x3000 || code == 0x202F || (code >= 0x2000 && code <= 0x200A))
    return " ";
  if (code == 0x200B || code == 0x2060 || code == 0xFEFF) return "";
  if (code == 0x2028) return "\n";
  if (code > kFullWidthShift + ' ' && code <= kFullWidthShift + '~')
    return std::string(1, static_cast<char>(code - kFullWidthShift));
  return std::nullopt;
}

}  // namespace

std::optional<std::string> with_plain_characters(std::string_view text, Warnings& warnings) {
  if (first_beyond_ascii(text) == text.size()) return std::nullopt;
  std::string plain;
  std::optional<std::size_t> first_change;
  bool is_quoted = false;
  for (bool is_escaped = false; !text.empty();) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    is_quoted = character != "\n" && is_quoted != (character == "\"" && !is_escaped);
    is_escaped = !is_escaped && character == "\\";
    const auto stand_in = is_quoted ? std::nullopt : stand_in_for(code_point_of(character));
    if (stand_in && !first_change) first_change = plain.size();
    plain += stand_in ? *stand_in : character;
  }
  if (!first_change) return std::nullopt;
  warnings.add(*first_change,
               "no-break, full-width and zero-width characters are read as plain ones");
  return plain;
}

}  // namespace carom
