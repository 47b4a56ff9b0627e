#include "input/encoding.hpp"

#include <iconv.h>

#include <memory>

#include "core/text.hpp"

namespace carom {
namespace {

std::optional<std::string> converted(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() / 2 * 3 + 1, '\0');
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

bool is_utf8(std::string_view text) {
  for (std::size_t at = first_beyond_ascii(text); at < text.size();) {
    const std::size_t size = first_character(text.substr(at)).size();
    if (size == 1) return false;
    at = first_beyond_ascii(text, at + size);
  }
  return true;
}

const char* encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  // Without a mark, by the zero beside each of the first two letters.
  if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) &&
      (bytes[0] == 0) == (bytes[2] == 0) && (bytes[1] == 0) == (bytes[3] == 0))
    return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
  return is_utf8(bytes) ? nullptr : "CP949";
}

}  // namespace

std::optional<Decoded> decode_foreign(std::string_view bytes) {
  const char* const encoding = encoding_of(bytes);
  auto text = encoding == nullptr ? std::nullopt : converted(bytes, encoding);
  return text ? std::optional<Decoded>({std::move(*text), encoding}) : std::nullopt;
}

}  // namespace carom
