#include "puzzle/definition.hpp"

#include "puzzle/grid_editor.hpp"
#include "text/strings.hpp"

namespace carom {
namespace {

class DefinedInstance final : public Instance {
 public:
  DefinedInstance(const Definition& definition, AnySetup setup, int problem)
      : parts_(definition), setup_(std::move(setup)), problem_(problem) {}

  const PuzzleInfo& info() const override {
    return is_variant() ? parts_.variant.info : parts_.info;
  }
  int problem() const override { return problem_; }
  StatePtr start() const override {
    return (is_variant() ? parts_.variant.start : parts_.start)(setup_);
  }

  const AnySetup& setup() const override { return setup_; }

  Result run_solver(Budget& budget, const Query& query) const override {
    const FastSolver& fast = parts_.solver;
    if (query.ask == Ask::kAnswer && fast.solve) return fast.solve(setup_, budget);
    if (fast.answer) return fast.answer(setup_, query, budget);
    return run_plain_solver(budget, query);
  }
  bool has_fast_solver() const override { return static_cast<bool>(parts_.solver.solve); }
  bool has_solution_with_answer(std::int64_t answer, Budget& budget) const override {
    const auto& search = parts_.solver.has_solution_with_answer;
    return search && search(setup_, answer, budget);
  }
  std::optional<Clue> clue(const Moves& solution) const override {
    if (!parts_.solver.clue) return std::nullopt;
    return parts_.solver.clue(setup_, solution);
  }

  Census census(const CensusQuery& query, Enumerator& enumerator) const override {
    if (!parts_.census.count) throw BadInput(0, "this puzzle has no census");
    return parts_.census.count(setup_, query, enumerator);
  }
  InstancePtr for_census(const CensusQuery& query) const override {
    return like_this(parts_.census.adapt ? parts_.census.adapt(setup_, query) : setup_);
  }

  Value::Object json_members() const override {
    return parts_.input.exists() ? parts_.input.json_members(setup_)
                                 : parts_.formats.write_json(setup_);
  }
  std::optional<std::string> contest_input() const override {
    if (parts_.input.exists()) return parts_.input.contest_text(setup_);
    return parts_.formats.write_contest(setup_);
  }
  std::string written_as(std::size_t notation) const override {
    return parts_.formats.codecs[notation].write(setup_);
  }
  std::string contest_output(const Result& result) const override {
    const auto& write = parts_.formats.write_output;
    return write ? write(setup_, result, problem_) : plain_output(result);
  }
  bool also_accepts(const Result& result, const std::vector<std::string>& words) const override {
    const auto& accepts = parts_.formats.also_accepts;
    return accepts && accepts(setup_, result, problem_, words);
  }
  InstancePtr with(const Settings& settings) const override {
    return like_this(parts_.configure(setup_, settings));
  }

  Editor editor() const override {
    if (parts_.site.palette != nullptr)
      return grid_editor(parts_.site.palette(), parts_.input, setup_);
    return parts_.site.editor ? parts_.site.editor(setup_) : Editor();
  }
  InstancePtr edited(const Stroke& stroke) const override {
    AnySetup setup = setup_;
    if (parts_.site.palette != nullptr) {
      edit_grid(parts_.site.palette(), parts_.input, setup, stroke);
    } else {
      parts_.site.edit(setup, stroke);
    }
    return like_this(std::move(setup));
  }
  Result solve_after(const Moves& made, Budget& budget) const override {
    return parts_.site.solve_after ? parts_.site.solve_after(setup_, made, budget)
                                   : solve_plainly_after(made, budget);
  }
  bool has_rounds() const override { return static_cast<bool>(parts_.site.next_round); }
  InstancePtr next_round(const Moves& made) const override {
    if (!has_rounds()) throw BadInput(0, "this puzzle has no rounds");
    return like_this(parts_.site.next_round(setup_, made));
  }

 private:
  bool is_variant() const { return parts_.variant.applies_to && parts_.variant.applies_to(setup_); }
  InstancePtr like_this(AnySetup setup) const {
    return make_instance(parts_, std::move(setup), problem_);
  }

  const Definition& parts_;
  AnySetup setup_;
  int problem_;
};

class DefinedKind final : public PuzzleKind {
 public:
  explicit DefinedKind(Definition definition) : parts_(std::move(definition)) {
    for (const Codec& codec : parts_.formats.codecs)
      parts_.info.notations.push_back(codec.notation);
    parts_.variant.info.notations = parts_.info.notations;
  }

  const PuzzleInfo& info() const override { return parts_.info; }

  std::vector<InstancePtr> read_contest(TextReader& reader, int problem) const override {
    if (parts_.input.exists()) return {wrap(parts_.input.read(reader), problem)};
    std::vector<InstancePtr> instances;
    for (AnySetup& setup : parts_.formats.read_contest(reader, problem))
      instances.push_back(wrap(std::move(setup), problem));
    return instances;
  }
  InstancePtr read_json(const JsonNode& object, int problem, Warnings& warnings) const override {
    if (parts_.input.exists()) return wrap(parts_.input.read(object), problem);
    return wrap(parts_.formats.read_json(object, warnings), problem);
  }
  InstancePtr read_notation(TextReader& reader, std::size_t notation, int problem) const override {
    return wrap(parts_.formats.codecs[notation].read(reader), problem);
  }
  InstancePtr make(const Settings& settings, int problem) const override {
    return wrap(parts_.configure({}, settings), problem);
  }
  InstancePtr design(const DesignGoal& wanted, Random& random, Budget& budget) const override {
    if (!parts_.design) throw BadInput(0, {"--moves does not apply to {}", info().name});
    return wrap(parts_.design(wanted, random, budget), first_problem());
  }
  InstancePtr instance_of(AnySetup setup) const override {
    return wrap(std::move(setup), first_problem());
  }
  void permute(const Instance& given, const std::function<bool(InstancePtr)>& visit,
               Budget& budget) const override {
    if (!parts_.permute) throw BadInput(0, {"{} does not apply to {}", "--permute", info().name});
    parts_.permute(
        given.setup(), [&](AnySetup setup) { return visit(instance_of(std::move(setup))); },
        budget);
  }
  std::vector<SurveyJob> survey() const override {
    if (parts_.census.survey == nullptr)
      throw BadInput(0, {"{} does not apply to this puzzle", "survey"});
    return parts_.census.survey();
  }
  bool deals() const override { return parts_.site.deal || has_playable_inputs(); }
  InstancePtr deal(Difficulty difficulty, Random& random, Budget& budget) const override {
    if (!parts_.site.deal) return deal_at_random(difficulty, random, budget);
    return wrap(parts_.site.deal(difficulty, random, budget), first_problem());
  }
  InstancePtr random_small(Random& random) const override {
    return wrap(parts_.input.exists() ? parts_.input.random(random, Size::kSmallAndFree)
                                      : parts_.random_small(random),
                first_problem());
  }
  ProblemPtr for_judge(int problem) const override {
    return make_problem(*this, problem,
                        parts_.test_kit == nullptr ? TestKit() : parts_.test_kit(problem),
                        parts_.input);
  }

 private:
  int first_problem() const { return info().problems.front().number; }
  InstancePtr wrap(AnySetup setup, int problem) const {
    return make_instance(parts_, std::move(setup), problem);
  }

  Definition parts_;
};

}  // namespace

Definition::Definition(PuzzleInfo about) : info(std::move(about)) {}
Definition::Definition(Definition&& other) noexcept = default;
Definition::~Definition() = default;

KindPtr make_kind(Definition definition) {
  return std::make_shared<DefinedKind>(std::move(definition));
}

InstancePtr make_instance(const Definition& definition, AnySetup setup, int problem) {
  return std::make_shared<DefinedInstance>(definition, std::move(setup), problem);
}

std::string plain_output(const Result& result) {
  if (!result.answer) return "-1\n";
  if (const auto* rows = std::get_if<std::vector<std::string>>(&*result.answer))
    return join_lines(*rows);
  if (const auto* numbers = std::get_if<NumberList>(&*result.answer)) return printed(*numbers);
  return printed(result.number());
}

}  // namespace carom
