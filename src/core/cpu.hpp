// One binary for every processor: a hot loop is compiled twice, and the choice made at run time.
//
// Highway does the same for more instruction sets, but loading it takes longer than most solves.
#pragma once

// For large functions under `run_vectorised`. clang flattens only one level, so they must ask.
#ifdef __clang__
#define CAROM_HOT __attribute__((always_inline))
#else
#define CAROM_HOT
#endif

namespace carom {

// g++ takes minutes to sanitize flattened code.
#if defined(__x86_64__) && defined(__OPTIMIZE__) && \
    (defined(__clang__) || !defined(__SANITIZE_ADDRESS__))

// `flatten` inlines all that `work` calls, which is what compiles it for these instructions.
// A `noinline` function is not, and would expect a bare 32-byte vector in other registers: so any
// function that takes or gives one says `always_inline`.
template <class Work>
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt"), gnu::flatten]] auto run_with_avx2(Work& work) {
  return work();
}

template <class Work>
auto run_vectorised(Work work) {
  // Every processor with these two features also has the other three that the fast copy uses.
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  return has_avx2 ? run_with_avx2(work) : work();
}

#else

template <class Work>
auto run_vectorised(Work work) {
  return work();
}

#endif

}  // namespace carom
