// Reads the puzzles of an input one by one: contest cases in a row, JSON objects alone or in an
// array, or links, game IDs and drawings. A bad one becomes a `Case` with an error.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string_view>

#include "catalog/catalog.hpp"
#include "input/paste.hpp"
#include "model/case.hpp"

namespace carom {

// JSON entries keep their places in 32 bits, and take 16 bytes each.
inline constexpr std::size_t kMaxInputBytes = std::size_t{256} << 20;

class CaseReader {
 public:
  // The text may be as it was pasted, and must outlive the reader.
  CaseReader(std::string_view text, std::optional<Selection> selection);
  CaseReader(CleanText clean, Selection selection);
  CaseReader(const CaseReader&) = delete;
  CaseReader& operator=(const CaseReader&) = delete;
  ~CaseReader() = default;

  // There is always a first case, if only the error that the input is empty.
  std::optional<Case> next();

  // The text that the cases' offsets refer to.
  std::string_view text() const { return text_; }

 private:
  void read_more();
  void read_contest_case(std::size_t start);
  void read_notation(std::size_t start, const Recognised& recognised);
  void accept(TextReader& reader, const std::vector<InstancePtr>& instances);
  void read_json_value(std::size_t start);
  Case read_json_puzzle(const JsonNode& object);
  Selection select(const JsonNode& object) const;

  void choose_puzzle(std::size_t start);
  void hand_out(const PastedAnswer& answer);
  Diagnostic locate(const Remark& remark);

  bool is_too_large_ = false;
  Paste paste_;
  std::vector<Remark> remarks_;  // on the whole text, which go with the first case
  std::string_view text_;
  std::optional<Selection> selection_;
  LineIndex lines_;
  std::size_t cursor_ = 0;
  bool is_json_ = false;
  bool is_list_of_words_ = false;
  bool started_ = false;
  std::deque<Case> ready_;
};

}  // namespace carom
