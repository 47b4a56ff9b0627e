// How a puzzle joins the engine: it names its `Setup` type, fills in a `Definition` with free
// functions, and passes that to `make_kind`.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/puzzle.hpp"

namespace carom {

template <class Setup>
struct Definition {
  PuzzleInfo info;

  std::vector<Setup> (*read_contest)(TextReader&, int problem);
  std::optional<std::string> (*write_contest)(const Setup&);
  Setup (*read_json)(const JsonNode&, Warnings&);
  Value::Object (*write_json)(const Setup&);

  Result (*solve)(const Setup&, Budget&);
  Result (*solve_plainly)(const Setup&, Budget&);  // by the rules alone: the twin for tests
  std::unique_ptr<Playback> (*play)(const Setup&, const Moves&);
  Setup (*random_small)(Random&);
  ExaminerPtr (*examiner)(int problem);

  // Optional. Without it the contest's output is the answer, or -1 where there is none.
  std::string (*write_output)(const Setup&, const Result&, int problem) = nullptr;
  // Optional, for a problem with more than one right output.
  bool (*also_accepts)(const Setup&, const Result&, int problem,
                       const std::vector<std::string>& words) = nullptr;
};

// The answer on a line, or a row a line; -1 where there is none.
std::string plain_output(const Result& result);

template <class Setup>
class DefinedInstance final : public Instance {
 public:
  DefinedInstance(const Definition<Setup>& definition, Setup setup, int problem)
      : definition_(definition), setup_(std::move(setup)), problem_(problem) {}

  const PuzzleInfo& info() const override { return definition_.info; }
  Result run_solver(Budget& budget) const override { return definition_.solve(setup_, budget); }
  Result run_plain_solver(Budget& budget) const override {
    return definition_.solve_plainly(setup_, budget);
  }
  std::unique_ptr<Playback> play(const Moves& moves) const override {
    return definition_.play(setup_, moves);
  }
  Value::Object json_members() const override { return definition_.write_json(setup_); }
  std::optional<std::string> contest_input() const override {
    return definition_.write_contest(setup_);
  }
  std::string contest_output(const Result& result) const override {
    if (definition_.write_output == nullptr) return plain_output(result);
    return definition_.write_output(setup_, result, problem_);
  }
  bool also_accepts(const Result& result, const std::vector<std::string>& words) const override {
    return definition_.also_accepts != nullptr &&
           definition_.also_accepts(setup_, result, problem_, words);
  }

 private:
  const Definition<Setup>& definition_;
  Setup setup_;
  int problem_;
};

template <class Setup>
class DefinedKind final : public PuzzleKind {
 public:
  explicit DefinedKind(Definition<Setup> definition) : definition_(std::move(definition)) {}

  const PuzzleInfo& info() const override { return definition_.info; }

  std::vector<InstancePtr> read_contest(TextReader& reader, int problem) const override {
    std::vector<InstancePtr> instances;
    for (Setup& setup : definition_.read_contest(reader, problem)) {
      instances.push_back(wrap(std::move(setup), problem));
    }
    return instances;
  }
  InstancePtr read_json(const JsonNode& object, int problem, Warnings& warnings) const override {
    return wrap(definition_.read_json(object, warnings), problem);
  }
  InstancePtr random_small(Random& random) const override {
    return wrap(definition_.random_small(random), info().problems.front().number);
  }

  ExaminerPtr examiner(int problem) const override { return definition_.examiner(problem); }

 private:
  InstancePtr wrap(Setup setup, int problem) const {
    return std::make_shared<DefinedInstance<Setup>>(definition_, std::move(setup), problem);
  }

  Definition<Setup> definition_;
};

using KindPtr = std::shared_ptr<const PuzzleKind>;

template <class Setup>
KindPtr make_kind(Definition<Setup> definition) {
  return std::make_shared<DefinedKind<Setup>>(std::move(definition));
}

// For `read_contest`, where a case is one puzzle. A braced list would copy it.
template <class Setup>
std::vector<Setup> only(Setup setup) {
  std::vector<Setup> list;
  list.push_back(std::move(setup));
  return list;
}

}  // namespace carom
