#pragma once

#include <cstddef>

namespace carom {

// Three quarters of what this process can have without swapping: the least of the machine's
// available memory, its control groups' limits and its own address space.
std::size_t default_memory_cap();

// Has the allocator keep a few freed megabytes. Otherwise each puzzle of a batch pays the system
// for the same pages again.
void keep_freed_memory();

// Those that this process may run on.
unsigned usable_cores();

}  // namespace carom
