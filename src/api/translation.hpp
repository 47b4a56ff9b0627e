// The library's types and errors in the engine's terms.
#pragma once

#include "carom/carom.hpp"
#include "puzzle/case.hpp"
#include "service/catalog.hpp"
#include "threads/parallel.hpp"

namespace carom {

struct Puzzle::Data {
  Case source;
  Locale locale;
};

inline Locale locale_of(Language language) {
  return language == Language::kKorean ? Locale::kKorean : Locale::kEnglish;
}

// The engine's errors as the library's.
template <class Work>
auto with_input_errors(Locale locale, const Work& work) {
  try {
    return work();
  } catch (const BadInput& bad) {
    throw InputError(bad.remark().message.text(locale), 0, 0);
  } catch (const Stopped&) {
    throw GaveUp();
  }
}

inline Budget::Limits budget_of(const SearchLimits& limits) {
  constexpr unsigned kMostThreads = 256;  // each takes memory of its own
  Budget::Limits budget{.seconds = limits.seconds,
                        .cancel = limits.cancel,
                        .threads = std::clamp(limits.threads, 1U, kMostThreads),
                        .run_in_parallel = run_in_parallel};
  if (limits.memory_bytes) budget.memory_bytes = *limits.memory_bytes;
  return budget;
}

inline Selection required_selection(std::string_view kind, Locale locale) {
  const auto selection = find_puzzle(kind);
  if (!selection) throw InputError(unknown_puzzle(kind).text(locale), 0, 0);
  return *selection;
}

}  // namespace carom
