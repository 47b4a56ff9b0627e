#include "service/reading/case_reader.hpp"

#include <algorithm>

#include "input/encoding.hpp"
#include "service/reading/case_finder.hpp"
#include "service/reading/which_puzzle.hpp"
#include "text/strings.hpp"

namespace carom {
namespace {

void require_text(std::string_view bytes) {
  if (bytes.size() > kMaxInputBytes)
    fail_expected(0, {"an input of at most {} MiB", kMaxInputBytes >> 20}, "a larger one");
  if (const auto offset = first_non_utf8(bytes)) {
    throw BadInput(*offset, {"expected UTF-8 text, found the byte {}; if it was saved in another "
                             "encoding, name that, as in --encoding cp949 or --encoding utf-16",
                             printable(bytes.substr(*offset, 1))});
  }
}

}  // namespace

CaseReader::CaseReader(std::string_view text, std::optional<Selection> selection,
                       std::size_t lines_before)
    : text_(without_byte_order_mark(text)), lines_(text_), lines_before_(lines_before) {
  try {
    require_text(text_);
    plain_ = PlainText(text_);
    open(selection);
  } catch (const BadInput& bad) {
    finder_.reset();
    ready_.push_back({.puzzle = selection ? selection->kind->info().name : "",
                      .error = locate(bad.remark().offset, bad.remark().message)});
  }
}

CaseReader::~CaseReader() = default;

void CaseReader::open(std::optional<Selection> selection) {
  using Puzzle = CaseFinder::Puzzle;
  const std::string_view text = plain_.text();
  if (const auto offset = plain_.first_replaced()) {
    remarks_.push_back(
        {*offset, "no-break, full-width and zero-width characters are read as plain ones"});
  }
  finder_ =
      std::make_unique<CaseFinder>(text, selection, selection ? Puzzle::kNamed : Puzzle::kGuessed);
  if (selection || finder_->names_its_puzzle()) return;
  const Selection guess = which_puzzle(text);
  remarks_.push_back({TextReader(text).next_offset(),
                      {"this is read as {}, the puzzle that it fits", guess.kind->info().name}});
  finder_ = std::make_unique<CaseFinder>(text, guess, Puzzle::kGuessed);
}

std::optional<Case> CaseReader::next() {
  if (ready_.empty() && finder_) {
    if (auto found = finder_->next()) queue(std::move(*found));
  }
  if (ready_.empty()) return std::nullopt;
  Case first = std::move(ready_.front());
  ready_.pop_front();
  return first;
}

void CaseReader::queue(Finding found) {
  std::vector<Remark> remarks = std::exchange(remarks_, {});
  if (!found.left_out.empty())
    remarks.push_back({found.left_out.front(), name_lines(found.left_out)});
  if (found.first_label && !std::exchange(has_mentioned_labels_, true))
    remarks.push_back(
        {*found.first_label, "labels, remarks and comment marks beside a case are left out"});
  if (found.has_unmatched_answers) {
    remarks.push_back(
        {found.start,
         counted(std::ssize(found.cases),
                 "the answers after this case are not checked, as it has only {} board",
                 "the answers after this case are not checked, as they are not one for each of its "
                 "{} boards")});
  }
  for (Case& read : found.cases) {
    std::vector<Diagnostic> warnings;
    for (Remark& remark : std::exchange(remarks, {}))
      warnings.push_back(locate(remark.offset, std::move(remark.message)));
    for (Diagnostic& warning : read.warnings)
      warnings.push_back(locate(warning.offset, std::move(warning.message)));
    read.warnings = std::move(warnings);
    read.start = plain_.original_offset(found.start);
    read.end = plain_.original_offset(found.end);
    if (read.error) read.error = locate(read.error->offset, read.error->message);
    ready_.push_back(std::move(read));
  }
  // Among other text, the line that started a broken case may be the stray one.
  std::optional<Diagnostic>& error = ready_.back().error;
  if (!error || found.words_on_first_line == 0 ||
      found.start == TextReader(plain_.text()).next_offset())
    return;
  const std::size_t first_line = locate(found.start, {}).position.line;
  if (first_line != error->position.line)
    error->message = {"{}, in the case that starts at line {}", error->message, first_line};
}

// "lines 1-3, 7"
Message CaseReader::name_lines(const std::vector<std::size_t>& offsets) {
  std::vector<std::pair<std::size_t, std::size_t>> runs;
  for (const std::size_t offset : offsets) {
    const std::size_t line = locate(offset, {}).position.line;
    if (runs.empty() || line > runs.back().second + 1) runs.emplace_back(line, line);
    runs.back().second = line;
  }
  std::vector<std::string> names;
  for (const auto& [first, last] : runs)
    names.push_back(std::to_string(first) + (first == last ? "" : '-' + std::to_string(last)));
  const bool is_one = runs.front().first == runs.back().second;
  return {is_one ? "line {} is no part of a case, and is left out"
                 : "lines {} are no part of a case, and are left out",
          join(names, ", ")};
}

Diagnostic CaseReader::locate(std::size_t plain_offset, Message message) {
  const std::size_t offset = plain_.original_offset(plain_offset);
  const auto [line, column] = lines_.position_of(offset);
  return {offset, {lines_before_ + line, column}, std::move(message)};
}

}  // namespace carom
