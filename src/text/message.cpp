#include "text/message.hpp"

#include <cmath>

#include <fmt/args.h>
#include <fmt/format.h>

#include "text/particle.hpp"
#include "text/strings.hpp"

namespace carom {

struct MessageArgument {
  std::string text;
};

}  // namespace carom

// What stands after the colon is a particle.
template <>
struct fmt::formatter<carom::MessageArgument> {
  std::string_view particle;

  constexpr auto parse(format_parse_context& context) {
    const std::string_view rest(context.begin(), context.end() - context.begin());
    particle = rest.substr(0, rest.find('}'));
    return context.begin() + particle.size();
  }

  auto format(const carom::MessageArgument& argument, format_context& context) const {
    return fmt::format_to(context.out(), "{}{}", argument.text,
                          particle.empty() ? "" : carom::particle_after(argument.text, particle));
  }
};

namespace carom {
namespace {

Message chained(const std::vector<Message>& items, const char* between, const char* before_last) {
  if (items.empty()) return {};
  Message chain = items.front();
  for (std::size_t i = 1; i < items.size(); ++i) {
    chain = Message(i + 1 == items.size() ? before_last : between, chain, items[i]);
  }
  return chain;
}

}  // namespace

Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Message::verbatim(std::string_view text) {
  Message message;
  message.verbatim_ = text;
  return message;
}

void Message::add(const Message& message) {
  arguments_.push_back(message);
}

void Message::add(const char* words) {
  arguments_.emplace_back(words);
}

void Message::add(std::string_view text) {
  arguments_.push_back(verbatim(text));
}

void Message::add(Cell cell) {
  arguments_.push_back(verbatim(name_of(cell)));
}

std::string Message::pattern() const {
  std::string all = format_ == nullptr ? "" : format_;
  for (const Message& argument : arguments_) all += argument.pattern();
  return all;
}

std::string Message::text(Locale locale) const {
  if (format_ == nullptr) return printable(verbatim_);
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const Message& part : arguments_) store.push_back(MessageArgument{part.text(locale)});
  return fmt::vformat(translated(format_, locale), store);
}

std::string filled_in(std::string_view format, std::initializer_list<std::string_view> arguments) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const std::string_view argument : arguments) store.push_back(argument);
  return fmt::vformat(format, store);
}

std::string seconds_text(double seconds) {
  return fmt::format("{}", std::round(seconds * 1000) / 1000);
}

Message counted(std::int64_t count, const char* one, const char* many) {
  return {count == 1 ? one : many, count};
}

Message listed(const std::vector<Message>& items) {
  return chained(items, "{}, {}", "{} and {}");
}

Message alternatives(const std::vector<Message>& items) {
  return chained(items, "{}, {}", "{} or {}");
}

Message first_numbers(std::span<const std::int64_t> numbers) {
  constexpr std::size_t kMostShown = 20;
  std::vector<std::string> words;
  for (const std::int64_t number : numbers.first(std::min(numbers.size(), kMostShown)))
    words.push_back(std::to_string(number));
  if (numbers.size() > kMostShown) words.emplace_back("...");
  return Message::verbatim(join(words, ", "));
}

Message clauses(const std::vector<Message>& items) {
  return chained(items, "{}; {}", "{}; {}");
}

}  // namespace carom
