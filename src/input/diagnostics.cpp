#include "input/diagnostics.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace carom {

void fail_expected(std::size_t offset, const Message& expected, const Message& found) {
  throw BadInput(offset, {"expected {}, found {}", expected, found});
}

void Warnings::add(std::size_t offset, Message message) {
  remarks_.push_back({offset, std::move(message)});
}

void Warnings::add_once(std::size_t offset, const char* words) {
  if (std::ranges::count(said_once_, words) > 0) return;
  said_once_.emplace_back(words);
  add(offset, words);
}

void Warnings::outside_contest(std::size_t offset, std::string_view topic, Message breach) {
  if (has_breach(topic)) return;
  if (breaches_.empty()) first_breach_offset_ = offset;
  breach_topics_.push_back(topic);
  breaches_.push_back(std::move(breach));
}

bool Warnings::has_breach(std::string_view topic) const {
  return std::ranges::find(breach_topics_, topic) != breach_topics_.end();
}

std::vector<Remark> Warnings::all() const {
  std::vector<Remark> all = remarks_;
  if (!breaches_.empty()) {
    all.push_back({first_breach_offset_, {"outside the contest's limits: {}", clauses(breaches_)}});
  }
  std::stable_sort(all.begin(), all.end(),
                   [](const Remark& a, const Remark& b) { return a.offset < b.offset; });
  return all;
}

Position LineIndex::position_of(std::size_t offset) {
  offset = std::min(offset, text_.size());
  if (offset < offset_) {
    const std::string_view undone = text_.substr(offset, offset_ - offset);
    position_.line -= std::ranges::count(undone, '\n');
    position_.column = 1;
    offset_ = text_.substr(0, offset).rfind('\n') + 1;  // npos + 1 is 0
  }
  std::string_view passed = text_.substr(offset_, offset - offset_);
  if (const std::size_t last_break = passed.rfind('\n'); last_break != std::string_view::npos) {
    position_.line += std::ranges::count(passed, '\n');
    position_.column = 1;
    passed.remove_prefix(last_break + 1);
  }
  position_.column += count_characters(passed);
  offset_ = offset;
  return position_;
}

}  // namespace carom
