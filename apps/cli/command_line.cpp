// The commands and their options. No other file includes all of CLI11, which is slow to compile.

#include <CLI/CLI.hpp>

#include "console.hpp"
#include "language_choice.hpp"
#include "option_values.hpp"
#include "options.hpp"
#include "service/catalog.hpp"
#include "text/strings.hpp"

namespace carom::cli {
namespace {

constexpr const char* kExamples = R"(
  carom solve --example hard-023
  carom solve tilt board.txt
  carom show --example snake
  carom show tilt board.txt -o replay.html
  carom judge snake main.py
  carom census pegs --board english
  carom verify tilt board.txt --moves left down right

)";

std::string footer() {
  return Message("Examples:").text(language()) + kExamples +
         Message(
             "Exit status: 0 answered, 1 found wrong, 2 bad input or usage, 3 gave up, 130 "
             "interrupted.")
             .text(language());
}

// Adds an option whose text goes through `parse`, which returns an optional value.
template <class Target, class Parse>
CLI::Option* add_parsed(CLI::App& command, const std::string& name, Target& target,
                        const Parse& parse, const Message& expected) {
  return command.add_option_function<std::string>(name, [=, &target](const std::string& text) {
    const auto value = parse(text);
    if (!value)
      throw CLI::ValidationError(
          name, Message("expected {}, found {}", expected, excerpt(text)).text(language()));
    target = *value;
  });
}

CLI::App& add_command(CLI::App& app, Options& options, Exit (*run)(const Options&),
                      const std::string& name, const std::string& description) {
  return *app.add_subcommand(name, description)->footer("")->callback([&options, run] {
    options.command = run;
  });
}

CLI::Option* add_operand(CLI::App& command, Options& options, const std::string& name,
                         const std::string& description) {
  return command
      .add_option_function<std::string>(
          name, [&options](const std::string& text) { options.operands.push_back(text); },
          description)
      ->type_name("");
}

void add_settings(CLI::App& command, Options& options,
                  std::vector<Setting> PuzzleInfo::*which = &PuzzleInfo::settings) {
  for (const KindPtr& kind : all_kinds()) {
    for (const Setting& setting : kind->info().*which) {
      if (command.get_option_no_throw(setting.flag) != nullptr) continue;
      const auto set = [&options, &setting](const std::string& text) {
        options.settings[setting.flag] = text;
      };
      CLI::Option* const option = setting.value_name == nullptr
                                      ? command.add_flag_callback(setting.flag, [set] { set(""); })
                                      : command.add_option_function<std::string>(setting.flag, set)
                                            ->type_name(setting.value_name);
      option->description(setting.help)
          ->group(Message("Options for {}", kind->info().name).text(language()));
    }
  }
}

CLI::Option* add_ask(CLI::App& command, Options& options, Ask ask, const std::string& flag,
                     const std::string& description) {
  const auto choose = [&options, ask, flag] {
    if (!options.ask_flag.empty()) throw CLI::ExcludesError(options.ask_flag, flag);
    options.ask = ask;
    options.ask_flag = flag;
    if (flag == "--count") options.most_listed = 0;
  };
  return command.add_flag_callback(flag, choose, description);
}

void add_preferences(CLI::App& command, Options& options) {
  add_ask(command, options, Ask::kSimplest, "--simplest",
          "Ricochet: the fewest robots, then the least travel");
  add_ask(command, options, Ask::kShortest, "--shortest", "Pegs: the fewest sweeps");
}

void add_encoding(CLI::App& command, Options& options) {
  command
      .add_option("--encoding", options.encoding,
                  "What the text was saved as, such as cp949 or utf-16; UTF-8 if left out")
      ->type_name("NAME");
}

void add_example(CLI::App& command, Options& options) {
  command
      .add_option("--example", options.example,
                  "Use a built-in example, or a puzzle's first, as the input")
      ->type_name("NAME");
}

void add_input(CLI::App& command, Options& options) {
  add_operand(command, options, "PUZZLE",
              "A name or problem number from `carom list`; JSON needs none");
  add_operand(command, options, "INPUT",
              "A file, link or game ID; standard input if left out or -");
  add_example(command, options);
  add_encoding(command, options);
  add_settings(command, options);
}

// Text and JSON, and perhaps a third.
void add_format(CLI::App& command, Options& options,
                std::optional<OutputFormat> third = std::nullopt) {
  const std::string third_name = third == OutputFormat::kCsv ? "csv" : "contest";
  const auto parse = [=](const std::string& text) -> std::optional<OutputFormat> {
    if (text == "text") return OutputFormat::kText;
    if (text == "json") return OutputFormat::kJson;
    return text == third_name ? third : std::nullopt;
  };
  const Message choices = third ? Message("text, {} or json", third_name) : "text or json";
  add_parsed(command, "--format", options.format, parse, choices)
      ->type_name("FORMAT")
      ->description(Message("{}; text if left out", choices).text(language()));
}

void add_limits(CLI::App& command, Options& options, const std::string& time,
                const std::string& memory) {
  add_parsed(command, "--time-limit", options.time_limit, parse_seconds,
             "a positive number of seconds")
      ->type_name("SECONDS")
      ->description(time);
  add_parsed(command, "--memory", options.memory, parse_size,
             "a size with its unit, such as 512M or 2G")
      ->type_name("SIZE")
      ->description(memory);
  add_parsed(command, "--threads", options.threads, parse_count, "a positive whole number")
      ->type_name("N")
      ->description("Use at most N threads");
}

void add_search_limits(CLI::App& command, Options& options) {
  add_limits(command, options, "Give up on a puzzle after this long",
             "Give up beyond this much, such as 512M; else 3/4 of what is free");
}

// Takes all the words that follow, so that moves need no quotes.
CLI::Option* add_words(CLI::App& command, const std::string& name,
                       std::optional<std::string>& target, const std::string& description) {
  return command.add_option_function<std::vector<std::string>>(
      name, [&target](const std::vector<std::string>& words) { target = join(words, " "); },
      description);
}

void add_theme(CLI::App& command, Options& options) {
  add_parsed(command, "--theme", options.theme, parse_theme, "auto, light or dark")
      ->type_name("THEME")
      ->description("A file's colours: auto, light or dark");
}

void add_list(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, run_list, "list",
                                  "The puzzles, their problem numbers and examples");
  add_operand(command, options, "PUZZLE", "Describe this one, with its limits");
  add_format(command, options);
}

void add_solve(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, run_solve, "solve",
                                  "The exact answer, and the moves that reach it");
  add_input(command, options);
  add_format(command, options, OutputFormat::kContest);
  add_preferences(command, options);
  auto* all =
      add_ask(command, options, Ask::kAll, "--all", "Count the best solutions, and list them");
  auto* count = add_ask(command, options, Ask::kAll, "--count", "Only count them");
  add_parsed(command, "--max", options.most_listed, parse_count, "a positive whole number")
      ->type_name("N")
      ->description("List at most N; 100 if left out")
      ->needs(all);
  add_parsed(command, "--hint", options.hint, parse_count, "a positive whole number")
      ->type_name("N")
      ->description("Give away only the answer (1), and a little more with each higher N")
      ->excludes(all)
      ->excludes(count);
  add_search_limits(command, options);
}

void add_show(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, run_show, "show", "Replay it step by step, here or in a file");
  add_input(command, options);
  add_words(command, "--moves", options.moves, "Replay these, not the solver's")->type_name("MOVE");
  add_preferences(command, options);
  auto* output = command
                     .add_option("-o,--output", options.output,
                                 "Write a .html player, a .svg picture, a .gif or a .pdf booklet")
                     ->type_name("FILE");
  add_parsed(command, "--step", options.steps, parse_steps,
             "a step or a range, such as 7, 3-9, 3- or last")
      ->type_name("STEPS")
      ->description("Only these: 7, 3-9, 3- or last; 0 is the start");
  add_parsed(command, "--case", options.case_number, parse_count, "a positive whole number")
      ->type_name("N")
      ->description("Of several puzzles, the Nth");
  add_theme(command, options);
  add_parsed(command, "--paper", options.paper, parse_paper, "a4 or letter")
      ->type_name("SIZE")
      ->description("A booklet's: a4 or letter; a4 if left out");
  command
      .add_flag("--bare", options.bare, "Print the cells alone, to compare with a program's own")
      ->excludes(output);
  add_search_limits(command, options);
}

void add_verify(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, run_verify, "verify", "Check someone's moves, or their answer");
  add_input(command, options);
  auto* moves = add_words(command, "--moves", options.moves, "Moves as `solve` prints them")
                    ->type_name("MOVE");
  add_words(command, "--answer", options.answer, "What the contest problem would print")
      ->type_name("TEXT")
      ->excludes(moves);
  add_format(command, options);
  add_search_limits(command, options);
}

void add_convert(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, run_convert, "convert", "The same puzzle in another format");
  add_input(command, options);
  command.add_option("--to", options.to, "json, contest, or a format from `carom list PUZZLE`")
      ->type_name("FORMAT")
      ->required();
}

void add_test_choice(CLI::App& command, Options& options, const std::string& count) {
  add_operand(command, options, "PUZZLE", "A name or problem number from `carom list`")->required();
  add_parsed(command, "--seed", options.seed, parse_integer<std::uint64_t>, "a whole number")
      ->type_name("N")
      ->description("The same seed gives the same inputs; 1 if left out");
  add_parsed(command, "--count", options.count, parse_count, "a positive whole number")
      ->type_name("N")
      ->description(count);
}

void add_judge(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, run_judge, "judge",
                                  "Test a program, and find its smallest counterexample");
  command.footer(
      "In place of SOURCE, give any command after --.\nThis runs the program, and those of a "
      "problem's folder, with all your rights. It is no sandbox.");
  add_test_choice(command, options, "Run at most N tests");
  command.get_option("PUZZLE")->description(
      "A name or problem number from `carom list`, or a problem's folder");
  command
      .add_option_function<std::vector<std::string>>(
          "SOURCE",
          [&options](const std::vector<std::string>& files) {
            options.operands.insert(options.operands.end(), files.begin(), files.end());
          },
          "A source file; for a class, several or a folder of them")
      ->type_name("");
  command.add_option("--input", options.own_inputs, "Run your own cases first")
      ->type_name("FILE")
      ->allow_extra_args(false);
  command.add_flag("--watch", options.watch, "Judge again each time that the source is saved");
  command
      .add_option("--include", options.include_folders,
                  "Headers for a folder's programs, such as testlib.h")
      ->type_name("DIR")
      ->allow_extra_args(false);
  add_encoding(command, options);
  command.add_flag("--pypy", options.pypy, "Run Python with PyPy");
  command.add_flag("--thorough", options.thorough,
                   "Run twenty times the tests, and forgive no slow worst case");
  auto* sanitize =
      command.add_flag("--sanitize", options.sanitize,
                       "Fail C or C++ for a stray index, even one that does no harm here");
  command
      .add_flag("--no-sanitize", options.no_sanitize,
                "Do not look for undefined behaviour after a pass")
      ->excludes(sanitize);
  command
      .add_option("--std", options.standard,
                  "The standard of C or C++, such as c++14; gnu17 and gnu++20 if left out")
      ->type_name("NAME");
  command.add_option("--report", options.report, "Also write the result as a page")
      ->type_name("FILE.html");
  command.add_flag("--no-hint", options.no_hint, "Do not name the likely mistake");
  command.add_flag("--no-shrink", options.no_shrink, "Show the failing test as it is");
  command.add_flag("--no-save", options.no_save, "Neither try saved failures nor save a new one");
  add_format(command, options, OutputFormat::kCsv);
  add_limits(command, options, "The CPU time for each test, in place of the problem's",
             "The program's memory, in place of the problem's");
}

void add_pack(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, run_pack, "pack",
                                  "Write a test set for teaching or for another judge");
  add_test_choice(command, options, "Write N tests");
  command.add_option("-o,--output", options.output, "A new folder, or a .zip file")
      ->type_name("PATH")
      ->required();
  command.add_flag("--force", options.force, "Replace a .zip file that is already there");
  command.add_flag("--kattis", options.kattis, "A Kattis problem package, which DOMjudge imports");
  command.add_flag("--thorough", options.thorough,
                   "Add the worst cases, on which ordinary solutions are too slow");
}

void add_generate(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, run_generate, "generate",
                                  "Print a legal input, or design a puzzle");
  add_test_choice(command, options, "Print N different inputs");
  add_operand(command, options, "INPUT", "A puzzle whose board a design is to use");
  add_example(command, options);
  add_encoding(command, options);
  auto* moves = add_parsed(command, "--moves", options.optima, parse_optima,
                           "a whole number up to 65535, or a range such as 5-12")
                    ->type_name("N")
                    ->description("Design a puzzle whose optimum is N, or some for each of 5-12");
  command.add_flag("--unique", options.unique, "Ricochet, tilt: with one best solution")
      ->needs(moves);
  command
      .add_flag("--permute", options.permute,
                "Nazo: each order and colouring of the input's pairs that has one solution")
      ->excludes(moves);
  add_settings(command, options, &PuzzleInfo::design_settings);
  add_limits(command, options, "Give up on a design after this long; 60 if left out",
             "Give up beyond this much, such as 512M");
  add_format(command, options, OutputFormat::kContest);
}

void add_census(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, run_census, "census", "Count a whole state space");
  add_input(command, options);
  CensusQuery& query = options.census;
  auto* reachable =
      command.add_flag("--reachable", query.reachable,
                       "Positions by moves from the start; for Ricochet, in place of every start");
  command.add_flag("--winning", query.winning, "Pegs: only those on a way to the finish")
      ->excludes(reachable);
  command.add_flag("--no-symmetry", query.no_symmetry, "Pegs: count mirror images apart");
  add_parsed(command, "--hardest", query.most_hardest, parse_integer<unsigned>, "a whole number")
      ->type_name("N")
      ->description("Ricochet: list at most N of the hardest starts; 10 if left out");
  add_format(command, options, OutputFormat::kCsv);
  command.add_option("-o,--output", options.output, "Also draw a chart")->type_name("FILE.svg");
  add_theme(command, options);
  command.add_option("--work-dir", options.work_dir, "Keep the layers here, and resume from them")
      ->type_name("DIR");
  add_limits(command, options, "Give up on a puzzle after this long",
             "Use the disk beyond this much, such as 512M; else 3/4 of what is free");
}

void add_survey(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, run_survey, "survey",
                                  "Find the hardest start of every boxed board");
  add_operand(command, options, "PUZZLE", "ricochet")->required();
  command.add_option("-o,--output", options.output, "The table, which is added to")
      ->type_name("FILE.jsonl")
      ->required();
  add_parsed(command, "--count", options.count, parse_integer<unsigned>, "a whole number")
      ->type_name("N")
      ->description("Add only N more rows");
  add_limits(command, options, "Stop after this long", "Give up beyond this much, such as 512M");
}

struct Command {
  std::string_view name;
  void (*add)(CLI::App&, Options&);
};

constexpr std::array kCommands{Command{"list", add_list},       Command{"solve", add_solve},
                               Command{"show", add_show},       Command{"verify", add_verify},
                               Command{"convert", add_convert}, Command{"judge", add_judge},
                               Command{"pack", add_pack},       Command{"generate", add_generate},
                               Command{"census", add_census},   Command{"survey", add_survey}};

void translate_help(CLI::App& command) {
  const auto in_words = [](std::string_view english) {
    return std::string(translated(english, language()));
  };
  // Only for the help: `choose_language` has taken it.
  command.add_option("--lang", "en or ko; by the locale if left out")->type_name("LANGUAGE");
  command.description(in_words(command.get_description()));
  command.footer(in_words(command.get_footer()));
  command.group(in_words(command.get_group()));
  for (const char* label : {"Usage", "Positionals", "REQUIRED", "Needs", "Excludes"})
    command.get_formatter()->label(label, in_words(label));
  for (CLI::Option* option : command.get_options())
    option->description(in_words(option->get_description()))->group(in_words(option->get_group()));
  for (CLI::App* inner : command.get_subcommands(nullptr)) translate_help(*inner);
}

}  // namespace

std::variant<Options, Exit> parse_command_line(int count, const char* const* arguments) {
  Options options;
  std::vector<std::string> words(arguments + std::min(count, 1), arguments + count);
  choose_language(words);
  const std::string named = words.empty() ? "" : words.front();
  // The words of the judged command are not ours to parse.
  if (const auto dashes = std::ranges::find(words, "--");
      named == "judge" && dashes != words.end()) {
    options.program.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  CLI::App app("Exact answers to grid puzzles, with the moves that prove them.", "carom");
  app.set_version_flag("--version", "carom " CAROM_VERSION);
  app.footer(footer())->require_subcommand(0, 1);
  // Setting up all the commands takes longer than most puzzles do.
  const bool is_known = std::ranges::count(kCommands, named, &Command::name) > 0;
  for (const Command& command : kCommands) {
    if (!is_known || command.name == named) command.add(app, options);
  }
  translate_help(app);
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    print(text.str());
    return Exit::kAnswered;
  } catch (const CLI::ParseError& error) {
    const auto commands = app.get_subcommands();
    const std::string command =
        commands.empty() ? "carom" : "carom " + commands.front()->get_name();
    print_error({"{}; see `{} --help`", std::string(error.what()), command});
    return Exit::kBadInput;
  }
  if (options.command != nullptr) return options;
  print_to_error_stream(app.help());
  return Exit::kBadInput;
}

}  // namespace carom::cli
