#pragma once

#include <string>

#include "catalog/case_reader.hpp"
#include "model/replay.hpp"

namespace carom::bridge {

struct Request {
  JsonNode body;
  Budget::Limits limits;

  std::string text(std::string_view key) const;  // empty if it is missing
  int number(std::string_view key) const;        // 0 if it is missing
  Moves moves() const;
  std::optional<Selection> selection() const;

  // Those of "text". Throws the first error, as a `Diagnostic`.
  std::vector<Case> cases() const;
  // The one at "index".
  Case chosen_case() const;
};

// `player_json`, as a string that the site parses.
Value replay_value(const Message& title, Replay replay, std::int64_t first_step = 0);

// What is in each cell, in words for a screen reader.
Value cell_names(const Scene& scene);

Value::Object list_catalog(const Request& request);
Value::Object read_text(const Request& request);
Value::Object solve_case(const Request& request);
Value::Object save_case(const Request& request);

Value::Object write_case(const Request& request);
Value::Object open_editor(const Request& request);
Value::Object list_pictures(const Request& request);
Value::Object edit_case(const Request& request);
Value::Object start_next_round(const Request& request);

Value::Object play_moves(const Request& request);
Value::Object advise_player(const Request& request);
Value::Object deal_puzzle(const Request& request);

Value::Object list_tests(const Request& request);
Value::Object pack_tests(const Request& request);
Value::Object check_output(const Request& request);

// The text of a puzzle in that form if it can hold it, and otherwise as JSON.
std::string text_in_form(const Case& puzzle, std::optional<Selection> selection,
                         std::string_view form);
// "json", "contest" or a notation's name.
std::string form_of(std::string_view text, std::optional<Selection> selection);
std::vector<std::string> forms_for(const Case& puzzle, std::optional<Selection> selection);

}  // namespace carom::bridge
