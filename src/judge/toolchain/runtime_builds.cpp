// Languages that run on an interpreter or a virtual machine.

#include <set>

#include "input/encoding.hpp"
#include "judge/toolchain/builds.hpp"
#include "platform/environment.hpp"
#include "platform/file_set.hpp"
#include "platform/files.hpp"
#include "text/strings.hpp"

namespace carom {
namespace {

// A class's name is a file's, which Java encodes by the locale.
constexpr const char* kJvmLocale = "LC_ALL=C.UTF-8";

// "# coding: cp949" in the first two lines would have Python decode the converted text again.
std::string without_coding_line(std::string text) {
  const std::size_t first_end = text.find('\n');
  const std::size_t end =
      first_end == std::string::npos ? first_end : text.find('\n', first_end + 1);
  for (const std::string_view mark : {"coding:", "coding="}) {
    const std::size_t at = text.find(mark);
    if (at >= end) continue;
    const std::size_t line_start = text.rfind('\n', at) + 1;  // npos + 1 is 0
    if (trimmed(std::string_view(text).substr(line_start)).starts_with('#'))
      text[at + mark.size() - 1] = ' ';
  }
  return text;
}

// The interpreter names itself, since a version manager's stand-in takes longer than most tests.
// It decodes by itself too, as a source may declare its encoding.
Built build_script(const Build& build, const std::string& python) {
  constexpr const char* kCheck = R"(import importlib.util, sys
sys.tracebacklimit = 0
compile(importlib.util.decode_source(open(sys.argv[1], "rb").read()), sys.argv[1], "exec")
print(sys.executable, end=""))";
  const Source& source = build.source;
  NamedFile script{source.path.filename(),
                   source.is_converted ? without_coding_line(source.text) : source.text};
  write_file(build.folder / script.path, script.content);
  const ProcessResult check = run_tool({python, "-I", "-c", kCheck, build.folder / script.path});
  if (!check.succeeded()) return {{}, check.err};
  // The modules beside the source come last, so that a learner's random.py hides none of Python's.
  const std::filesystem::path start_up = build.folder / "start-up";
  write_folder(start_up,
               {{"sitecustomize.py",
                 "import os, sys\nsys.path.append(os.environ['CAROM_SOURCE_FOLDER'])\n"}});
  std::string modules = "PYTHONPATH=" + start_up.string();
  if (const std::string more = environment("PYTHONPATH"); !more.empty()) modules += ':' + more;
  return {{"env", modules, "CAROM_SOURCE_FOLDER=" + source.path.parent_path().string(), check.out,
           "-B", "./" + script.path},
          "",
          script};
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

Words on_the_jvm(const Build& build, const Words& program) {
  Words command{"env",
                kJvmLocale,
                first_installed({"java"}, "default-jdk"),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xss64m",
                "-Xmx" + std::to_string(build.megabytes) + 'm',
                "-DONLINE_JUDGE=1",
                "-DBOJ=1"};
  command.insert(command.end(), program.begin(), program.end());
  return command;
}

// With no source of packages and no telemetry, the build stays on this machine.
Built build_on_dotnet(const Build& build) {
  write_file(build.folder / "nuget.config",
             "<configuration><packageSources><clear/></packageSources></configuration>\n");
  write_file(build.folder / "Main.csproj", R"(<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType>
<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
<ImplicitUsings>enable</ImplicitUsings>
<AllowUnsafeBlocks>true</AllowUnsafeBlocks>
<DefineConstants>ONLINE_JUDGE;BOJ</DefineConstants>
<UseAppHost>false</UseAppHost>
<InvariantGlobalization>true</InvariantGlobalization>
<UseSharedCompilation>false</UseSharedCompilation>
<EnableDefaultCompileItems>false</EnableDefaultCompileItems>
</PropertyGroup><ItemGroup><Compile Include="Main.cs"/></ItemGroup></Project>
)");
  return built_by(
      {"env", "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1",
       "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
       "TMPDIR=" + build.folder.string(), "dotnet", "build", build.folder / "Main.csproj", "-c",
       "Release", "-nodeReuse:false", "-v", "quiet", "-o", build.folder / "out"},
      {"env", "DOTNET_EnableDiagnostics=0", "dotnet", build.folder / "out/Main.dll"});
}

}  // namespace

Built build_python(const Build& build) {
  return build_script(build, first_installed({"python3", "python"}, "python3"));
}

Built build_pypy(const Build& build) {
  return build_script(build, first_installed({"pypy3"}, "pypy3"));
}

// A copy, so that no package.json above the source can change how it is read.
Built build_javascript(const Build& build) {
  const std::string node = first_installed({"node", "nodejs"}, "nodejs");
  Built built;
  for (const char* name : {"main.mjs", "main.cjs"}) {
    write_file(build.folder / name, build.source.text);
    Built attempt = built_by({node, "--check", build.folder / name},
                             {node, "--stack-size=65500",
                              "--max-old-space-size=" + std::to_string(build.megabytes), name});
    attempt.script = {name, build.source.text};
    const bool is_better = !attempt.command.empty() &&
                           !(build.source.path.extension() == ".mjs" && !built.command.empty());
    if (is_better || built.command.empty()) built = std::move(attempt);
  }
  built.garbled_source = build.source;  // Node reads all such bytes as one character
  return built;
}

// The file may have any name, so javac is asked for the one that it wants.
Built build_java(const Build& build) {
  constexpr std::string_view kWanted = "should be declared in a file named ";
  build.source.require_utf8();
  const std::string_view text = without_byte_order_mark(build.source.text);
  const std::filesystem::path classes = build.folder / "classes";
  const auto compile_as = [&](const std::filesystem::path& name) {
    write_file(build.folder / name, text);
    return run_tool({"env", kJvmLocale, first_installed({"javac"}, "default-jdk"),
                     "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
                     "-d", classes, build.folder / name});
  };
  ProcessResult compiled = compile_as("Main.java");
  if (const std::size_t at = compiled.err.find(kWanted); at != std::string::npos) {
    compiled = compile_as(
        std::filesystem::path(split(compiled.err.substr(at + kWanted.size())).front()).filename());
  }
  if (!compiled.succeeded()) return {{}, compiled.out + compiled.err};
  const auto start = std::filesystem::exists(classes) ? main_class(classes) : std::nullopt;
  if (!start) return {{}, Message("no class has a main method").english()};
  return {on_the_jvm(build, {"-cp", classes, *start})};
}

Built build_kotlin(const Build& build) {
  build.source.require_utf8();
  const std::string jar = build.folder / "main.jar";
  write_file(build.folder / "Main.kt", build.source.text);
  return built_by({"env", kJvmLocale, first_installed({"kotlinc"}, "kotlin"),
                   build.folder / "Main.kt", "-include-runtime", "-d", jar},
                  on_the_jvm(build, {"-jar", jar}));
}

Built build_csharp(const Build& build) {
  build.source.require_utf8();
  write_file(build.folder / "Main.cs", build.source.text);
  if (is_installed("dotnet")) return build_on_dotnet(build);
  const std::string program = build.folder / "Main.exe";
  Built built = built_by({first_installed({"mcs"}, "mono-mcs"), "-optimize+", "-unsafe",
                          "-codepage:utf8", "-define:ONLINE_JUDGE;BOJ", "-r:System.Numerics",
                          "-out:" + program, build.folder / "Main.cs"},
                         {first_installed({"mono"}, "mono-mcs"), program});
  built.caveat = "Mono knows C# only up to version 7; with `dotnet` installed, carom uses that";
  return built;
}

}  // namespace carom
