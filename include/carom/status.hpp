#pragma once

namespace carom {

enum class Status {
  kSolved,
  kUnsolvable,  ///< Proved to have no solution of any length.
  kOverLimit,   ///< Proved to have none within the puzzle's own move limit.
  kGaveUp,      ///< Stopped by a time limit, a memory limit or cancellation.
};

}  // namespace carom
