#include "judge/folder/build_cache.hpp"

#include <set>

#include "core/hash.hpp"
#include "judge/folder/layout.hpp"
#include "platform/environment.hpp"
#include "platform/failure.hpp"
#include "platform/files.hpp"
#include "text/strings.hpp"

namespace carom {
namespace {

// The text, and that of each header which it finds beside itself or in the include folders.
void add_with_headers(const std::filesystem::path& file, const BuildOptions& options,
                      std::set<std::filesystem::path>& seen, std::string& recipe) {
  std::error_code ignored;
  if (!is_regular_file(file, ignored) || !seen.insert(canonical(file, ignored)).second) return;
  const std::string text = read_file(file);
  recipe += text + '\0';
  for (const std::string& line : split(text, "\n")) {
    if (!trimmed(line).starts_with('#')) continue;
    const std::vector<std::string> words = split(line, " \t\r#<>\"");
    if (words.size() < 2 || words[0] != "include") continue;
    add_with_headers(file.parent_path() / words[1], options, seen, recipe);
    for (const std::filesystem::path& folder : options.include_folders)
      add_with_headers(folder / words[1], options, seen, recipe);
  }
}

// All that the program is made from.
std::string recipe_of(const Toolchain& language, const Build& build) {
  std::string recipe = join({"command", language.name, build.options.standard.value_or(""),
                             build.options.is_quick ? "quick\n" : "\n"},
                            " ");
  std::set<std::filesystem::path> seen;
  // Rust finds its modules beside the source.
  if (build.source.path.extension() == ".rs") {
    for (const std::filesystem::path& file : entries_of(build.source.path.parent_path())) {
      if (file.extension() == ".rs") recipe += read_file(file) + '\0';
    }
  }
  add_with_headers(build.source.path, build.options, seen, recipe);
  for (const std::filesystem::path& source : build.options.more_sources)
    add_with_headers(source, build.options, seen, recipe);
  return recipe;
}

// Under another name first, so that whoever finds the entry finds it whole. In the command, "./"
// stands for the folder of what was built.
void keep(const std::filesystem::path& entry, const std::filesystem::path& built_in,
          std::vector<std::string> command, const std::string& recipe) {
  const std::filesystem::path staging = entry.string() + '.' + built_in.filename().string();
  for (std::string& word : command) {
    if (word.starts_with(built_in.string())) word.erase(0, built_in.string().size()).insert(0, ".");
  }
  std::error_code error;
  try {
    create_directories(staging);
    copy(built_in, staging / "built", std::filesystem::copy_options::recursive);
    write_file(staging / "command", join(command, "\n"));
    write_file(staging / "recipe", recipe);
    rename(staging, entry, error);
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch)
    // It is built again next time.
  }
  remove_all(staging, error);
}

}  // namespace

Built cached_build(const Toolchain& language, const Build& build) {
  const auto cache = user_folder("XDG_CACHE_HOME", ".cache");
  if (!cache) return language.build(build);
  const std::string recipe = recipe_of(language, build);
  const std::filesystem::path entry =
      *cache / "carom/programs-v1" / hex_digits(hash_of(recipe), 16);
  if (std::error_code ignored;
      read_if_there(entry / "recipe") == recipe && exists(entry / "built", ignored)) {
    std::vector<std::string> command = split(read_file(entry / "command"), "\n");
    for (std::string& word : command) {
      if (word.starts_with("./")) word = entry / "built" / word.substr(2);
    }
    return {command};
  }
  Built built = language.build(build);
  // A script has nothing to keep.
  if (!built.command.empty() && !built.script) keep(entry, build.folder, built.command, recipe);
  return built;
}

}  // namespace carom
