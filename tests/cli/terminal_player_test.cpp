// The player runs in a real terminal emulator, tmux, whose screen the tests read.

#include <gmock/gmock.h>

#include "support/command.hpp"

namespace carom::test {
namespace {

// `keys` types, `see` waits for the screen to show a text, and `signal` signals carom.
// $CAROM is the program, and `modes` says in the shell whether the terminal is as it was.
constexpr const char* kPrelude = R"script(
  set -eu
  folder=$(mktemp -d)
  tmux() { command tmux -S "$folder/socket" -f /dev/null "$@"; }
  trap 'tmux kill-server; rm -r "$folder"' EXIT
  keys() { tmux send-keys "$@"; }
  see() {
    for _ in $(seq 600); do tmux capture-pane -p | grep -qF -- "$1" && return; sleep 0.1; done
    echo "never saw: $1"; tmux capture-pane -p; exit 1
  }
  signal() { kill -"$1" $(cat /proc/"$(tmux display -p '#{pane_pid}')"/task/*/children); }
  restored() {
    for _ in $(seq 600); do
      [ "$(tmux display -p '#{alternate_on}#{cursor_flag}#{wrap_flag}')" = 011 ] && break; sleep 0.1
    done
    keys 'clear; [ "$(stty -g)" = "$modes" ] && echo "as it" was' Enter; see "as it was"
  }
  CAROM=$0 NO_COLOR= tmux new-session -d -x 80 -y 24 'ulimit -c 0; exec sh -i'
  keys 'modes=$(stty -g)' Enter
)script";

void expect_session(const std::string& script) {
  const ProcessResult result = run_in_shell(kPrelude + script);
  EXPECT_TRUE(result.succeeded()) << result.out << result.err;
}

TEST(TerminalPlayer, StepsJumpsAndPlays) {
  expect_session(R"(
    keys 'echo 1 30 10 5 | "$CAROM" show trucks' Enter; see "step 0/31"
    keys Right Right; see "step 2/31"
    keys Left; see "t=1: truck 1 (weight 5) enters"
    keys Down; see "step 11/31"
    keys End; see "all have crossed"
    keys Home; see "step 0/31"
    keys + + + + + Space; see "step 31/31"
    keys q; restored)");
}

TEST(TerminalPlayer, RestoresTheTerminalHoweverItEnds) {
  for (const char* ending :
       {"keys Escape", "keys C-c", "signal TERM", "signal QUIT", "signal ABRT"}) {
    SCOPED_TRACE(ending);
    expect_session(R"(keys '"$CAROM" show --example snake' Enter; see "step 0/"; )" +
                   std::string(ending) + "; restored");
  }
}

TEST(TerminalPlayer, SurvivesASuspension) {
  expect_session(R"(
    keys '"$CAROM" show --example snake' Enter; see "step 0/"
    keys C-z; restored
    keys fg Enter; see "step 0/"
    keys Right; see "step 1/")");
}

TEST(TerminalPlayer, FollowsTheActionOnALargeBoardAndAResize) {
  expect_session(R"(
    keys 'echo 100 0 1 90 D | "$CAROM" show snake' Enter; see "of 100 by 100"
    keys End Left; see "r99c90"; see " v "; see "99 ."
    tmux resize-window -x 120 -y 40; see "showing 33 by 58")");
}

TEST(TerminalPlayer, HonoursNoColor) {
  expect_session(R"script(
    colors() { tmux capture-pane -pe | grep -c $'\e' || true; }
    keys '"$CAROM" show --example tilt' Enter; see "step 0/"; [ "$(colors)" -gt 0 ]
    keys q; restored
    keys 'NO_COLOR=1 "$CAROM" show --example tilt' Enter; see "step 0/"; [ "$(colors)" -eq 0 ])script");
}

}  // namespace
}  // namespace carom::test
