// The one function of the library that wraps oneTBB. It is a library of its own because loading
// oneTBB takes longer than most puzzles do. No C++ type or exception crosses into it.
#pragma once

// Calls `task` with `context` and each number below `threads`, and waits for them all.
extern "C" void carom_run_tasks(unsigned threads, void (*task)(void*, unsigned), void* context);
