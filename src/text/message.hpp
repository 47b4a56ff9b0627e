// Words for people: an English format string and its arguments, kept apart until they are shown so
// that the format string can be looked up in a translation.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "text/locale.hpp"

namespace carom {

class Message {
 public:
  Message() = default;
  // Out of line, since inlining them everywhere is slow to compile.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  // `format` must be a string literal, in fmt's syntax. An argument that is a `const char*` is a
  // message itself; a std::string or string_view is data, and is shown as it stands.
  template <class... Arguments>
  Message(const char* format, const Arguments&... arguments)  // NOLINT(google-explicit-constructor)
      : format_(format) {
    (add(arguments), ...);
  }

  static Message verbatim(std::string_view text);

  bool empty() const { return format_ == nullptr && verbatim_.empty(); }
  // The same for messages that differ only in their data.
  std::string pattern() const;

  // Safe to print: see `printable`.
  std::string text(Locale locale) const;
  // For what programs read, and what must be the same for everyone.
  std::string english() const { return text(Locale::kEnglish); }

 private:
  void add(const Message& message);
  void add(const char* words);
  void add(std::string_view text);
  void add(Cell cell);
  void add(Direction direction) { add(name_of(direction)); }
  void add(char letter) { add(std::string_view(&letter, 1)); }
  void add(std::integral auto number) { add(std::string_view(std::to_string(number))); }

  const char* format_ = nullptr;
  std::vector<Message> arguments_;
  std::string verbatim_;
};

// `fmt::format` for text that is no message. fmt takes seconds to compile wherever it is included.
std::string filled_in(std::string_view format, std::initializer_list<std::string_view> arguments);

// "2", "0.25": at most three decimals.
std::string seconds_text(double seconds);

// counted(3, "{} move", "{} moves")
Message counted(std::int64_t count, const char* one, const char* many);

// "a", "a and b", "a, b and c"
Message listed(const std::vector<Message>& items);

// "a", "a or b", "a, b or c"
Message alternatives(const std::vector<Message>& items);

// "1, 2, 3", or of a long list "1, 2, 3, ..."
Message first_numbers(std::span<const std::int64_t> numbers);

// "a; b; c"
Message clauses(const std::vector<Message>& items);

}  // namespace carom
