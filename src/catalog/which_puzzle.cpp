#include "catalog/which_puzzle.hpp"

#include <algorithm>

#include "catalog/case_reader.hpp"

namespace carom {
namespace {

struct Fit {
  Selection selection;
  std::optional<Diagnostic> error;
  bool has_warnings = false;
};

Fit fit_of(std::string_view text, Selection selection) {
  Fit fit{selection};
  CaseReader reader(CleanText{text}, selection);
  while (const auto read = fit.error ? std::nullopt : reader.next()) {
    fit.error = read->error;
    fit.has_warnings |= !read->warnings.empty();
  }
  return fit;
}

[[noreturn]] void fail_with_nearest(std::string_view text, const std::vector<Fit>& fits) {
  const auto reach = [](const Fit& fit) { return fit.error.value().offset; };
  const Fit& nearest = *std::ranges::max_element(fits, {}, reach);
  if (std::ranges::count(fits, reach(nearest), reach) > 1) {
    TextReader(text).fail_at_next(
        "JSON, a link, a game ID or some puzzle's input (name the puzzle, to see where it does not "
        "fit)");
  }
  throw BadInput(reach(nearest), {"no puzzle fits; the nearest is {}: {}",
                                  nearest.selection.kind->info().name, nearest.error->message});
}

}  // namespace

Selection which_puzzle(std::string_view text) {
  // It is read once for each puzzle.
  constexpr std::size_t kMostBytes = std::size_t{8} << 20;
  if (text.size() > kMostBytes)
    throw BadInput(0, {"name the puzzle of an input of more than {} MiB", kMostBytes >> 20});
  std::vector<Fit> fits;
  for (const KindPtr& kind : all_kinds())
    fits.push_back(fit_of(text, *find_puzzle(kind->info().name)));
  const auto fails = [](const Fit& fit) { return fit.error.has_value(); };
  if (std::ranges::all_of(fits, fails)) fail_with_nearest(text, fits);
  std::erase_if(fits, fails);
  if (!std::ranges::all_of(fits, &Fit::has_warnings))
    std::erase_if(fits, std::mem_fn(&Fit::has_warnings));
  if (fits.size() == 1) return fits.front().selection;
  std::vector<Message> names;
  for (const Fit& fit : fits) names.push_back(Message::verbatim(fit.selection.kind->info().name));
  throw BadInput(TextReader(text).next_offset(),
                 {"this could be {}; name the puzzle", alternatives(names)});
}

}  // namespace carom
