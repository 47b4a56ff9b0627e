// Reads the puzzles of an input one by one: contest cases in a row, JSON objects alone or in an
// array, or links, game IDs and drawings. A bad one becomes a `Case` with an error.
#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string_view>

#include "input/paste/plain_text.hpp"
#include "puzzle/case.hpp"
#include "service/catalog.hpp"

namespace carom {

// JSON entries keep their places in 32 bits, and take 16 bytes each.
inline constexpr std::size_t kMaxInputBytes = std::size_t{256} << 20;

class CaseFinder;
struct Finding;

class CaseReader {
 public:
  // The text may be as it was pasted, and must outlive the reader.
  CaseReader(std::string_view text, std::optional<Selection> selection,
             std::size_t lines_before = 0);
  CaseReader(const CaseReader&) = delete;
  CaseReader& operator=(const CaseReader&) = delete;
  ~CaseReader();

  // There is always a first case, if only the error that the input is empty.
  std::optional<Case> next();

  // The text that the cases' offsets refer to.
  std::string_view text() const { return text_; }

 private:
  void open(std::optional<Selection> selection);
  void queue(Finding found);
  Message name_lines(const std::vector<std::size_t>& offsets);
  Diagnostic locate(std::size_t plain_offset, Message message);

  std::string_view text_;
  LineIndex lines_;
  std::size_t lines_before_;
  PlainText plain_{""};
  std::unique_ptr<CaseFinder> finder_;
  std::vector<Remark> remarks_;  // on the whole text, which go with the first case
  bool has_mentioned_labels_ = false;
  std::deque<Case> ready_;
};

}  // namespace carom
