// carom._core: the C++ library as it is. The package beside it makes that read like Python.

#include <nanobind/nanobind.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <csignal>

#include "carom/carom.hpp"
#include "platform/machine.hpp"

namespace carom {
namespace {

namespace nb = nanobind;

// Seconds, bytes, threads, and whether this is the thread that Ctrl-C is for.
using PythonLimits = std::tuple<std::optional<double>, std::size_t, unsigned, bool>;

// Python's handler only notes the signal for later. This one also stops the search.
class CtrlCWatch {
 public:
  CtrlCWatch() {
    pressed = false;
    sigaction(SIGINT, nullptr, &pythons);
    if (pythons.sa_handler == SIG_IGN || pythons.sa_handler == SIG_DFL ||
        (pythons.sa_flags & SA_SIGINFO) != 0)
      return;
    struct sigaction own = pythons;
    own.sa_handler = [](int signal) {
      pressed = true;
      pythons.sa_handler(signal);
    };
    sigaction(SIGINT, &own, nullptr);
  }
  CtrlCWatch(const CtrlCWatch&) = delete;
  CtrlCWatch& operator=(const CtrlCWatch&) = delete;
  ~CtrlCWatch() { sigaction(SIGINT, &pythons, nullptr); }

  static const std::atomic<bool>* flag() { return &pressed; }

 private:
  static inline std::atomic<bool> pressed = false;
  static inline struct sigaction pythons {};
};

// Runs `search(limits)` without the GIL.
template <class Search>
auto searching(const PythonLimits& given, Search search) {
  const auto& [seconds, bytes, threads, is_main_thread] = given;
  const SearchLimits limits{seconds, bytes, is_main_thread ? CtrlCWatch::flag() : nullptr, threads};
  const auto raise_if_interrupted = [] {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  };
  try {
    auto found = [&] {
      std::optional<CtrlCWatch> watch;
      if (limits.cancel != nullptr) watch.emplace();
      const nb::gil_scoped_release released;
      return search(limits);
    }();
    raise_if_interrupted();
    return found;
  } catch (const GaveUp&) {
    raise_if_interrupted();
    throw;
  }
}

void translate_error(const std::exception_ptr& error, void* /*payload*/) {
  const auto raise = [](const char* name, const auto&... arguments) {
    const nb::object type = nb::module_::import_("carom._errors").attr(name);
    PyErr_SetObject(type.ptr(), type(arguments...).ptr());
  };
  try {
    std::rethrow_exception(error);
  } catch (const InputError& bad) {
    raise("InputError", bad.what(), bad.line(), bad.column());
  } catch (const GaveUp& gave_up) {
    raise("GaveUpError", gave_up.what());
  }
}

using Words = std::vector<std::string>;

void bind_puzzle(nb::module_& module) {
  nb::class_<Puzzle>(module, "Puzzle")
      .def("name", &Puzzle::name)
      .def("json", &Puzzle::json)
      .def("warnings", &Puzzle::warnings)
      .def("with_options", &Puzzle::with)
      .def("start", &Puzzle::start)
      .def("svg", nb::overload_cast<>(&Puzzle::svg, nb::const_))
      .def("svg_of_game", nb::overload_cast<const Words&>(&Puzzle::svg, nb::const_))
      .def("convert",
           [](const Puzzle& puzzle, std::string_view format, const PythonLimits& limits) {
             return searching(limits, [&](auto& own) { return puzzle.convert(format, own); });
           })
      .def("verify_moves",
           [](const Puzzle& puzzle, const Words& moves, const PythonLimits& limits) {
             return searching(limits,
                              [&](auto& own) { return puzzle.verify_moves(moves, own).json; });
           })
      .def("verify_answer",
           [](const Puzzle& puzzle, std::string_view printed, const PythonLimits& limits) {
             return searching(limits,
                              [&](auto& own) { return puzzle.verify_answer(printed, own).json; });
           })
      .def("census",
           [](const Puzzle& puzzle, bool reachable, bool winning, bool no_symmetry,
              const PythonLimits& limits) {
             return searching(limits, [&](auto& own) {
               return puzzle.census({reachable, winning, no_symmetry}, own).json;
             });
           })
      .def("permute", [](const Puzzle& puzzle, std::size_t most, const PythonLimits& limits) {
        return searching(limits, [&](auto& own) { return puzzle.permute(most, own); });
      });
}

void bind_state(nb::module_& module) {
  nb::class_<State>(module, "State")
      .def("legal_moves", &State::legal_moves)
      .def("after", &State::after)
      .def("moves_made", &State::moves_made)
      .def("is_won", &State::is_won)
      .def("is_lost", &State::is_lost)
      .def("board", &State::board)
      .def("svg", &State::svg)
      .def("key",
           [](const State& state) -> std::optional<nb::bytes> {
             const std::optional<std::string> key = state.key();
             return key ? std::optional(nb::bytes(key->data(), key->size())) : std::nullopt;
           })
      .def("best_moves", [](const State& state, const PythonLimits& limits) {
        return searching(limits, [&](auto& own) { return state.best_moves(own); });
      });
}

std::vector<std::tuple<std::string, std::string>> solve_each(const std::vector<Puzzle>& puzzles,
                                                             std::uint8_t preferred,
                                                             std::size_t most_listed,
                                                             const PythonLimits& limits) {
  const Preference preference{static_cast<Preference::Kind>(preferred), most_listed};
  std::vector<std::tuple<std::string, std::string>> texts;
  for (Solution& solution :
       searching(limits, [&](auto& own) { return Puzzle::solve_each(puzzles, preference, own); }))
    texts.emplace_back(std::move(solution.json), std::move(solution.contest_output));
  return texts;
}

std::tuple<std::vector<Puzzle>, bool, std::optional<Puzzle>> design(
    std::string_view kind, int fewest_moves, int most_moves, std::size_t count, std::uint64_t seed,
    bool unique, const PuzzleOptions& options, const std::optional<Puzzle>& board,
    const PythonLimits& limits) {
  const DesignOrder order{fewest_moves, most_moves, count, seed, unique, options, board};
  const Designs made = searching(limits, [&](auto& own) { return design_set(kind, order, own); });
  return {made.puzzles, made.is_complete, made.nearest};
}

using PythonRun = std::tuple<std::string, std::string, double, bool>;

std::tuple<std::string, std::string> judge(
    std::string_view problem, const std::function<PythonRun(std::string_view, double)>& program,
    std::uint64_t seed, std::optional<std::size_t> count, double slowness) {
  const auto run = [&](std::string_view input, double seconds) {
    const auto [output, error, taken, was_too_slow] = program(input, seconds);
    return ProgramRun{output, error, taken, was_too_slow};
  };
  const JudgeVerdict verdict = judge_function(problem, run, {seed, count, slowness});
  return {verdict.json, verdict.text};
}

void bind(nb::module_& module) {
  nb::register_exception_translator(translate_error);
  bind_puzzle(module);
  bind_state(module);
  module.def("read", [](std::string_view text, std::string_view kind) {
    const nb::gil_scoped_release released;
    return Puzzle::read(text, kind);
  });
  module.def("make", [](const PuzzleOptions& options) { return Puzzle::make(options); });
  module.def("generate", [](std::string_view kind, std::size_t count, std::uint64_t seed) {
    const nb::gil_scoped_release released;
    return Puzzle::generate(kind, count, seed);
  });
  module.def("solve_each", solve_each);
  module.def("design", design, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
             nb::arg(), nb::arg().none(), nb::arg());
  module.def("judge", judge, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg());
  module.def("default_memory_cap", default_memory_cap);
  module.def("usable_cores", usable_cores);
}

}  // namespace
}  // namespace carom

// NOLINTNEXTLINE: the macro's own code
NB_MODULE(_core, module) {
  carom::bind(module);
}
