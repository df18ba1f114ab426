// Keeps each submission's results, so that a later run can grade only what has changed.
#include "harness/judge/judge.hpp"

#include "common/json.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/build/program_files.hpp"

// An entry is read only by the very program that wrote it, so its form is free to change.
template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(maze::Json& json, const std::optional<Value>& value) {
    json = maze::or_null(value);
  }
  static void from_json(const maze::Json& json, std::optional<Value>& value) {
    value = json.is_null() ? std::nullopt : std::optional(json.get<Value>());
  }
};

template <>
struct nlohmann::adl_serializer<maze::harness::Seconds> {
  static void to_json(maze::Json& json, maze::harness::Seconds time) { json = time.count(); }
  static void from_json(const maze::Json& json, maze::harness::Seconds& time) {
    time = maze::harness::Seconds(json.get<double>());
  }
};

// The library's own macro, for our kind of Json.
#define STORED_FIELDS(Type, ...)                                                    \
  void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {                \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))        \
  }                                                                                 \
  void from_json(const Json& nlohmann_json_j, Type& nlohmann_json_t) { /* NOLINT */ \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_FROM, __VA_ARGS__))      \
  }

namespace maze {
STORED_FIELDS(Note, text, kind)
}

namespace maze::harness {

STORED_FIELDS(Judgement, verdict, reason, details, dialogue, exception, share, points,
              has_other_layout)
STORED_FIELDS(Usage, ending, code, cpu, peak_memory)
STORED_FIELDS(Result, judgement, usage, rerun_alone, time_limit)
STORED_FIELDS(Submission, language, notes, includes, build_failure, results)
STORED_FIELDS(Picture, svg, expected, actual, caption, draws_expected, draws_actual, earlier_cases,
              input)
STORED_FIELDS(FailedRun, verdict, input, answer, output, dialogue)
STORED_FIELDS(Example, judgement, run, usage, time_limit, memory_limit, command, input_file,
              picture, hints)
STORED_FIELDS(Leniency, compare_numbers, ignore_exit_code, prompt)
STORED_FIELDS(Excerpts, first_line, output, answer)
STORED_FIELDS(Rescue, options, points)
STORED_FIELDS(Illustrations, pictures, kinds, excerpts, may_be_rescued, rescue, has_tried_cases,
              example)

namespace {

std::string entry_of(const EarlierResults& results, const fs::path& program) {
  // A sandbox shows a program nothing that lies beside it.
  const std::string files = results.build.sandbox != nullptr
                                ? digest_of(program)
                                : digest_of_files(files_of_program(results.languages, program));
  const std::string name = fs::is_directory(program) ? "" : program.filename();
  const Declaration declared = results.build.rules.declaration_of(program);
  return "results/" + sha256(concat(results.conditions, name, declared.entry_point,
                                    declared.links_c ? '+' : '-', files));
}

}  // namespace

bool EarlierResults::restore(Entrant& row) const {
  if (row.code_digest.empty()) return false;
  const auto entry = cache.fetch(entry_of(*this, row.submission.path));
  if (!entry) return false;
  const Json json = parse_json(entry->at("results").contents);
  if (!includes_are_unchanged(json["submission"]["includes"].get<std::string>())) return false;
  json["submission"].get_to(row.submission);
  json["shown"].get_to(row.shown);
  if (json["example_conditions"] != example_conditions) row.shown.example.reset();
  return true;
}

void EarlierResults::keep(const Entrant& row) const {
  if (row.code_digest.empty() || row.submission.met_jury_error()) return;
  const Json json = {{"submission", row.submission},
                     {"shown", row.shown},
                     {"example_conditions", example_conditions}};
  cache.store(entry_of(*this, row.submission.path), {{"results", {json_text(json)}}});
}

}  // namespace maze::harness
