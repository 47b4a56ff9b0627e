// Text as it is copied from a page, a chat or a source file, made into what a clean file would
// hold. What is not part of a puzzle turns into spaces, so that lines and columns stay as they
// were.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "input/diagnostics.hpp"

namespace carom {

struct PastedAnswer {
  std::size_t offset = 0;
  std::string text;
};

// What `Paste::text` gave. A second clean-up could take it for another encoding and move its
// places.
struct CleanText {
  std::string_view text;
};

class Paste {
 public:
  // The bytes must outlive this.
  explicit Paste(std::string_view bytes);
  explicit Paste(CleanText clean) : original_(clean.text) {}

  std::string_view text() const { return changed_ ? *changed_ : original_; }
  // What was dropped or read as something else: one for each kind of thing.
  std::vector<Remark> remarks() const { return warnings_.all(); }
  // Takes those labelled ones that start before `end`.
  std::vector<PastedAnswer> take_answers(std::size_t end);

 private:
  struct Span {
    std::size_t offset;
    std::size_t size;
  };

  std::string_view at(Span span) const { return text().substr(span.offset, span.size); }
  Span span_of(std::string_view part) const;
  void drop(Span span, const char* why);

  void clean_line(Span line);
  Span without_wrappers(Span line);
  bool take_label(Span line);

  std::string_view original_;
  std::optional<std::string> changed_;
  Warnings warnings_;
  std::deque<PastedAnswer> answers_;
  bool is_commented_out_ = false;  // the text starts with "//", and no line is without
  bool in_answer_ = false;         // under a heading such as "Sample output"
};

}  // namespace carom
