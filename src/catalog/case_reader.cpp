#include "catalog/case_reader.hpp"

#include <algorithm>
#include <limits>

#include "catalog/bare_answer.hpp"
#include "catalog/which_puzzle.hpp"
#include "core/text.hpp"

namespace carom {
namespace {

std::size_t skip_space(std::string_view text, std::size_t from) {
  return std::min(text.find_first_not_of(kWhiteSpace, from), text.size());
}

Value read_id(const JsonNode& id) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (id.type() == JsonDocument::Type::kInteger) {
    return id.integer({"an id", {Limits::min(), Limits::max()}});
  }
  return id.text("an id: a string or an integer");
}

}  // namespace

CaseReader::CaseReader(std::string_view text, std::optional<Selection> selection)
    : is_too_large_(text.size() > kMaxInputBytes),
      paste_(is_too_large_ ? "" : text),
      remarks_(paste_.remarks()),
      text_(paste_.text()),
      selection_(selection),
      lines_(text_) {}

CaseReader::CaseReader(CleanText clean, Selection selection)
    : paste_(clean), text_(paste_.text()), selection_(selection), lines_(text_) {}

std::optional<Case> CaseReader::next() {
  if (ready_.empty() && (!started_ || skip_space(text_, cursor_) < text_.size())) read_more();
  started_ = true;
  if (ready_.empty()) return std::nullopt;
  Case first = std::move(ready_.front());
  ready_.pop_front();
  return first;
}

void CaseReader::read_more() {
  const std::size_t start = skip_space(text_, cursor_);
  // Text has no mark at which to take up reading again, so an error ends it.
  cursor_ = text_.size();
  try {
    if (is_too_large_) {
      fail_expected(0, {"an input of at most {} MiB", kMaxInputBytes >> 20}, "a larger one");
    }
    const std::string_view word = TextReader(text_, start).peek();
    const bool opens_json = word.starts_with('{') || word.starts_with('[');
    if (!started_ && !selection_ && !opens_json && (word.empty() || !recognise(word, std::nullopt)))
      choose_puzzle(start);
    const auto recognised = opens_json || word.empty() ? std::nullopt : recognise(word, selection_);
    is_json_ |= opens_json;
    is_list_of_words_ |= recognised && recognised->info().layout == Layout::kWord;
    if (is_list_of_words_) cursor_ = std::min(text_.find('\n', start), text_.size());
    if (recognised) {
      read_notation(start, *recognised);
    } else if (is_json_) {
      cursor_ = std::min(text_.find("\n{", start), text_.size());
      read_json_value(start);
    } else if (is_list_of_words_) {
      TextReader(text_, start).fail_at_next("a link or a game ID");
    } else {
      read_contest_case(start);
    }
  } catch (const BadInput& bad) {
    ready_.push_back(
        {.puzzle = selection_ ? selection_->kind->info().name : "", .error = locate(bad.remark())});
  }
  std::vector<Diagnostic> first_warnings;
  for (const Remark& remark : std::exchange(remarks_, {})) first_warnings.push_back(locate(remark));
  ready_.front().warnings.insert(ready_.front().warnings.begin(), first_warnings.begin(),
                                 first_warnings.end());
  for (const PastedAnswer& answer : paste_.take_answers(skip_space(text_, cursor_)))
    hand_out(answer);
}

void CaseReader::choose_puzzle(std::size_t start) {
  selection_ = which_puzzle(text_);
  remarks_.push_back(
      {start, {"this is read as {}, the puzzle that it fits", selection_->kind->info().name}});
}

// To the boards that were read last: all of it to one, or a line to each of several.
void CaseReader::hand_out(const PastedAnswer& answer) {
  const std::vector<std::string> parts =
      ready_.size() == 1 ? std::vector{answer.text} : split(answer.text, "\r\n");
  if (parts.size() != ready_.size()) {
    ready_.back().warnings.push_back(
        locate({answer.offset,
                {"this answer is not checked, as it does not have a line for each of {} boards",
                 ready_.size()}}));
    return;
  }
  for (std::size_t i = 0; i < parts.size(); ++i)
    ready_[i].pasted_answers.emplace_back(trimmed(parts[i]));
}

void CaseReader::read_contest_case(std::size_t start) {
  TextReader reader(text_, start);
  if (!selection_) reader.fail_at_next("another puzzle of the same form");
  accept(reader, selection_->kind->read_contest(reader, selection_->problem));
  if (const auto end = end_of_bare_answer(text_, start, cursor_, ready_.size(), *selection_)) {
    hand_out({cursor_, std::string(trimmed(text_.substr(cursor_, *end - cursor_)))});
    cursor_ = *end;
  }
}

void CaseReader::read_notation(std::size_t start, const Recognised& recognised) {
  const auto [kind, problem] = recognised.selection;
  if (selection_ && selection_->kind != kind) {
    fail_expected(start, {"a {} puzzle", selection_->kind->info().name}, recognised.info().what);
  }
  if (recognised.info().layout != Layout::kWord) cursor_ = text_.size();
  TextReader reader(text_, start);
  try {
    accept(reader, {kind->read_notation(reader, recognised.notation, problem)});
  } catch (const BadInput& bad) {
    ready_.push_back({.puzzle = kind->info().name, .error = locate(bad.remark())});
  }
}

void CaseReader::accept(TextReader& reader, const std::vector<InstancePtr>& instances) {
  reader.end_case();
  cursor_ = reader.next_offset();
  for (const InstancePtr& instance : instances) {
    ready_.push_back({.puzzle = instance->info().name, .instance = instance});
  }
  for (const Remark& remark : reader.warnings().all()) {
    ready_.front().warnings.push_back(locate(remark));
  }
}

void CaseReader::read_json_value(std::size_t start) {
  JsonDocument document = JsonDocument::parse(text_, start);
  cursor_ = document.end_offset;
  const JsonNode root(document);
  if (root.type() != JsonDocument::Type::kArray) {
    ready_.push_back(read_json_puzzle(root));
    return;
  }
  for (const JsonNode& item : root.items()) ready_.push_back(read_json_puzzle(item));
  if (ready_.empty()) root.fail("at least one puzzle");
}

Case CaseReader::read_json_puzzle(const JsonNode& object) {
  Case read;
  try {
    if (const auto id = object.optional("id")) read.id = read_id(*id);
    const Selection selected = select(object);
    read.puzzle = selected.kind->info().name;
    if (const auto version = object.optional("version")) {
      version->integer({"a version that this release reads", {1, kPuzzleFormatVersion}});
    }
    Warnings warnings;
    read.instance = selected.kind->read_json(object, selected.problem, warnings);
    object.warn_of_unknown_keys(warnings);
    for (const Remark& remark : warnings.all()) read.warnings.push_back(locate(remark));
  } catch (const BadInput& bad) {
    read.error = locate(bad.remark());
  }
  return read;
}

Selection CaseReader::select(const JsonNode& object) const {
  if (selection_ && !object.optional("puzzle")) return *selection_;
  const JsonNode name = object.required("puzzle");
  const auto named = find_puzzle(name.text("a puzzle's name"));
  if (!named) name.fail(puzzle_names());
  if (!selection_) return *named;
  if (named->kind != selection_->kind) {
    name.fail({"\"{}\", the puzzle that was asked for", selection_->kind->info().name});
  }
  return *selection_;
}

Diagnostic CaseReader::locate(const Remark& remark) {
  return {remark.offset, lines_.position_of(remark.offset), remark.message};
}

}  // namespace carom
