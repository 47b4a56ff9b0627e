#include "toolchain/language.hpp"

#include <algorithm>
#include <set>

#include "core/budget.hpp"
#include "core/text.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "platform/process.hpp"

namespace carom {
namespace {

using Words = std::vector<std::string>;

ProcessResult run_tool(const Words& words) {
  ProcessResult result = run_process({words,
                                      "",
                                      {.cpu_seconds = 120,
                                       .wall_seconds = 300,
                                       .memory_bytes = std::size_t{4} << 30,
                                       .cancel = &interrupt_flag()}});
  stop_if_interrupted();
  if (result.end != ProcessEnd::kExited)
    result.err += Message("{} did not finish", words.front()).text() + '\n';
  return result;
}

Built built_by(const Words& tool, Words command) {
  const ProcessResult result = run_tool(tool);
  return result.succeeded() ? Built{std::move(command)} : Built{{}, result.out + result.err};
}

std::string first_installed(const Words& programs) {
  const auto found = std::ranges::find_if(programs, is_installed);
  if (found == programs.end())
    throw Failure({"this needs {}, which is not installed", programs.front()});
  return *found;
}

Built build_natively(const Build& build, const Words& compilers, const char* standard) {
  const std::string program = build.folder / "program";
  Words tool{first_installed(compilers),
             "-O2",
             standard,
             "-DONLINE_JUDGE",
             build.source,
             "-o",
             program,
             "-lm"};
  if (!build.sanitizes) return built_by(tool, {program});
  tool.insert(tool.end(), {"-O1", "-g1", "-fsanitize=address,undefined",
                           "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
  // Contest programs do not free their memory, and need not.
  return built_by(tool, {"env", "ASAN_OPTIONS=detect_leaks=0", program});
}

Built build_c(const Build& build) {
  return build_natively(build, {"gcc", "clang", "cc"}, "-std=gnu17");
}

// Each standard takes names that older programs use, such as `visit` in C++17, so three are tried.
Built build_cpp(const Build& build) {
  const auto as = [&](const char* standard) {
    return build_natively(build, {"g++", "clang++", "c++"}, standard);
  };
  Built built = as("-std=gnu++17");
  if (built.command.empty()) built = as("-std=gnu++20");
  if (!built.command.empty()) return built;
  Built older = as("-std=gnu++14");
  return std::move(older.command.empty() ? built : older);
}

Built build_rust(const Build& build) {
  const std::string program = build.folder / "program";
  return built_by({first_installed({"rustc"}), "-O", "--edition=2021", "--crate-name=main",
                   build.source, "-o", program},
                  {program});
}

// The interpreter names itself, since a version manager's stand-in takes longer than most tests.
Built build_python(const Build& build) {
  constexpr const char* kCheck = R"(import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
print(sys.executable, end=""))";
  const ProcessResult check =
      run_tool({first_installed({"python3", "python"}), "-I", "-c", kCheck, build.source});
  return check.succeeded() ? Built{{check.out, "-B", build.source}} : Built{{}, check.err};
}

// A copy, so that no package.json above the source can change how it is read.
Built build_javascript(const Build& build) {
  const std::string node = first_installed({"node", "nodejs"});
  Built built;
  for (const char* ending : {".mjs", ".cjs"}) {
    const std::string copy = build.folder / (std::string("main") + ending);
    write_file(copy, read_file(build.source));
    Built attempt = built_by({node, "--check", copy},
                             {node, "--stack-size=65500",
                              "--max-old-space-size=" + std::to_string(build.megabytes), copy});
    const bool is_better =
        !attempt.command.empty() && !(build.source.extension() == ".mjs" && !built.command.empty());
    if (is_better || built.command.empty()) built = std::move(attempt);
  }
  return built;
}

// The class that has a main method; Main if there are several.
std::optional<std::string> main_class(const std::filesystem::path& classes) {
  std::set<std::string> found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(classes)) {
    if (!entry.is_regular_file()) continue;
    constexpr std::string_view kMainInClassFile("\0\4main", 6);
    if (read_file(entry.path()).find(kMainInClassFile) == std::string::npos) continue;
    found.insert(join(
        split(entry.path().lexically_relative(classes).replace_extension().string(), "/"), "."));
  }
  if (found.empty()) return std::nullopt;
  return found.contains("Main") ? "Main" : *found.begin();
}

// The file may have any name and encoding, so javac's own objections to those are met.
Built build_java(const Build& build) {
  const std::filesystem::path classes = build.folder / "classes";
  std::string source = read_file(build.source);
  if (source.starts_with("\xEF\xBB\xBF")) source.erase(0, 3);
  std::string name = "Main.java";
  std::string encoding = "UTF-8";
  ProcessResult compiled;
  for (bool adapted = true; adapted;) {
    write_file(build.folder / name, source);
    compiled =
        run_tool({first_installed({"javac"}), "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1",
                  "-encoding", encoding, "-d", classes, build.folder / name});
    const auto before = std::pair(name, encoding);
    constexpr std::string_view kWanted = "should be declared in a file named ";
    if (const std::size_t at = compiled.err.find(kWanted);
        at != std::string::npos && name == "Main.java") {
      name =
          std::filesystem::path(split(compiled.err.substr(at + kWanted.size())).front()).filename();
    }
    if (compiled.err.find("unmappable character") != std::string::npos) encoding = "ISO-8859-1";
    adapted = before != std::pair(name, encoding);
  }
  if (!compiled.succeeded()) return {{}, compiled.out + compiled.err};
  const auto start = std::filesystem::exists(classes) ? main_class(classes) : std::nullopt;
  if (!start) return {{}, Message("no class has a main method").text()};
  return {{first_installed({"java"}), "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m",
           "-Xmx" + std::to_string(build.megabytes) + 'm', "-DONLINE_JUDGE=1", "-cp", classes,
           *start}};
}

const std::vector<Language>& languages() {
  static const std::vector<Language> kLanguages{
      {"C", {".c"}, {}, {}, true, build_c},
      {"C++", {".cpp", ".cc", ".cxx", ".c++", ".C"}, {}, {}, true, build_cpp},
      {"Rust", {".rs"}, {}, {}, false, build_rust},
      {"Python", {".py"}, {"python", "pypy"}, {5, 2, 2, 32}, false, build_python},
      {"Java", {".java"}, {"java", "kotlin"}, {2, 1, 2, 256}, false, build_java},
      {"JavaScript", {".js", ".cjs", ".mjs"}, {"node"}, {3, 2, 2, 128}, false, build_javascript},
  };
  return kLanguages;
}

}  // namespace

const Language& language_of_source(const std::filesystem::path& source) {
  for (const Language& language : languages()) {
    if (std::ranges::count(language.endings, source.extension().string()) > 0) return language;
  }
  throw Failure(
      {"expected a .c, .cpp, .py, .java, .js or .rs file, found {}; give any other program as a "
       "command after --",
       excerpt(source.filename().string())});
}

Allowance allowance_for_command(const std::vector<std::string>& command) {
  const std::filesystem::path program = command.front();
  for (const Language& language : languages()) {
    const auto runs_it = [&](const std::string& start) {
      return program.filename().string().starts_with(start);
    };
    const bool is_script = std::ranges::count(language.endings, program.extension().string()) > 0;
    if (is_script || std::ranges::any_of(language.interpreters, runs_it)) return language.allowance;
  }
  return {};
}

}  // namespace carom
