// A library that is loaded when it is first needed. Linking cairo and the two dozen libraries
// behind it would triple the time that every other command takes to start.
#pragma once

#include <dlfcn.h>

#include <string>

#include "platform/failure.hpp"

namespace carom {

inline void* load_function(const char* library, const char* name) {
  void* const handle = dlopen(library, RTLD_LAZY);
  void* const function = handle == nullptr ? nullptr : dlsym(handle, name);
  if (function == nullptr)
    throw Failure({"this needs the library {}, which is not installed", std::string(library)});
  return function;
}

}  // namespace carom

// The function, with the type that its header declares.
#define CAROM_LOADED(library, name)                                                  \
  ([] {                                                                              \
    static const auto kFunction =                                                    \
        reinterpret_cast<decltype(&(name))>(::carom::load_function(library, #name)); \
    return kFunction;                                                                \
  }())
