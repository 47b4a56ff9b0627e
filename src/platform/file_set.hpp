// Many files at once. They are written whole or not at all; both calls throw `Failure`.
#pragma once

#include <filesystem>
#include <vector>

#include "core/named_file.hpp"

namespace carom {

// The folder must be new or empty.
void write_folder(const std::filesystem::path& path, const std::vector<NamedFile>& files);
void write_zip(const std::filesystem::path& path, const std::vector<NamedFile>& files);

}  // namespace carom
