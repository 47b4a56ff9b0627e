#include "judge/shrink.hpp"

#include <algorithm>
#include <set>

namespace carom::judge {

bool Shrinker::shrink(const Subject& subject, Test& test) const {
  const Examiner& examiner = subject.examiner();
  // A smaller input may be a harder one, which a program could fail for another reason.
  constexpr std::int64_t kAnyEffort = 1'000'000;
  const std::int64_t most_effort =
      std::max(examiner.info().most_ordinary_effort, examiner.effort(test.input, kAnyEffort));

  std::set<std::uint64_t> tried;
  auto edits = examiner.simpler(test.input);
  // After a success it goes on from the same place in the new list, since the earlier edits mostly
  // fail again, and ends once it has been all the way round.
  std::size_t next = 0;
  for (std::size_t since_success = 0; since_success < edits.size();) {
    std::vector<Test> candidates;
    std::vector<std::size_t> places;
    for (; candidates.size() < at_once && since_success < edits.size(); ++since_success, ++next) {
      if (out_of_time()) return false;
      next %= edits.size();
      std::string input = edits[next]();
      if (!is_simpler(input, test.input) || !tried.insert(hash_of(input)).second) continue;
      std::optional<Test> candidate = subject.test_for(std::move(input), test.purpose);
      if (!candidate || examiner.effort(candidate->input, most_effort) > most_effort) continue;
      candidate->worst_case = test.worst_case;
      candidates.push_back(std::move(*candidate));
      places.push_back(next);
    }
    const auto failing = first_that_fails(candidates);
    if (!failing) continue;
    for (std::size_t i = *failing; i < candidates.size(); ++i)
      tried.erase(hash_of(candidates[i].input));
    // A bold cut that worked is worth following with another.
    const bool halved = candidates[*failing].input.size() * 3 < test.input.size() * 2;
    next = halved ? 0 : places[*failing];
    test = std::move(candidates[*failing]);
    edits = examiner.simpler(test.input);
    since_success = 0;
  }
  return true;
}

}  // namespace carom::judge
