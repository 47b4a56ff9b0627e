#include "core/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "core/text.hpp"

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

Message Message::verbatim(std::string_view text) {
  Message message;
  message.verbatim_ = text;
  return message;
}

std::string Message::text() const {
  if (format_ == nullptr) return printable(verbatim_);
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const Message& part : arguments_) store.push_back(part.text());
  return fmt::vformat(format_, store);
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

Message clauses(const std::vector<Message>& items) {
  return chained(items, "{}; {}", "{}; {}");
}

}  // namespace carom
