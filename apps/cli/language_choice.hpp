#pragma once

#include <string>
#include <vector>

namespace carom::cli {

// Sets the language by --lang, which it takes out of the words, or else by the environment. This
// comes before parsing, so that help and usage errors are in that language too. Throws `BadInput`.
void choose_language(std::vector<std::string>& words);

}  // namespace carom::cli
