// A whole stress run: build, play rounds or replay, shrink, save.
#pragma once

#include <exception>

#include "common/json.hpp"
#include "harness/build/diagnosis.hpp"
#include "harness/command/command.hpp"
#include "harness/command/evidence_report.hpp"
#include "harness/search/search.hpp"

namespace maze::harness {

/// Which rounds a run has.
struct Schedule {
  Arguments generator_arguments;
  std::uint64_t first_seed = 0;
  std::function<Arguments(std::uint64_t round)> exhaustive_arguments;
  std::optional<std::uint64_t> rounds;  // Nothing if only the duration ends the run.
  std::optional<Seconds> duration;
  Shard shard;
  std::optional<std::uint64_t> seed;  // A run has either this or the next.
  std::optional<int> exhaustive_size;
};

struct StressOptions {
  CommonOptions common;
  std::optional<fs::path> solution = std::nullopt;  // By default the problem's own.
  bool checking_build = true;
  std::optional<Schedule> schedule = std::nullopt;  // A run has either this or the next.
  std::optional<fs::path> replay = std::nullopt;
  std::optional<fs::path> tests = std::nullopt;  // They run before any round.
  bool is_about_package_here = true;
  bool retries_saved_failures = false;  // Those of the same solution run before all else.
  Seconds shrink_time{10};
  Seconds least_jury_time{};
  std::string command_name = "maze-stress";  // As the user would type it.
  Notes notes = {};                          // On where the options came from.
};

struct StressResult {
  std::string solution;
  std::string generator;
  std::string reference;  // Its name, if a package chose it.
  std::string title;      // The problem's.
  std::string learnt_description = {};
  std::string choice;  // Likewise.
  bool is_problem_assumed = false;
  std::optional<fs::path> package;
  std::shared_ptr<const Extras> extras = std::make_shared<Extras>();
  std::optional<Schedule> schedule;  // A run has either this or the next.
  std::optional<fs::path> replayed;
  Limits limits;
  std::optional<Judgement> build_failure;
  Evidence evidence;
  EvidenceReport report;  // On that evidence.
  ComparedSizes sizes;
  Notes notes;
  Doubts doubts;
  bool interrupted = false;
  Seconds elapsed{};
  std::optional<std::pair<Diagnosis, Round>> hidden_bug;  // Found by the checking build, after AC.

  std::vector<Round> table;  // Every given test, if that was asked for.
  bool has_only_table = false;

  std::optional<Counterexample> example;
  std::optional<Diagnosis> diagnosis;
  std::string compiler_warnings;
  std::optional<fs::path> folder;  // Where the failure is saved.
  std::exception_ptr save_error;
  Arguments replay_command;

  [[nodiscard]] Judgement judgement() const {
    for (const Round& row : table) {
      if (!build_failure && !row.result.judgement.accepted()) return row.result.judgement;
    }
    return build_failure.value_or(example ? example->smallest_legal().result.judgement
                                          : Judgement{});
  }
};

/// Several runs are replays. Only the first that fails is shrunk and saved.
std::vector<StressResult> run_stress(const std::vector<StressOptions>& runs);

/// "round 7: maze-generator --seed 5", or "test secret/1". Empty for a replay.
std::string origin_of(const Round& round, const std::string& generator);

/// Several results are those of replays. They are listed, with the first failure in full.
std::string format_report(const std::vector<StressResult>& results);
std::string format_json(const std::vector<StressResult>& results);

/// The report of --all-tests: a row for every test, and then what each has to show.
std::string format_test_table(const StressResult& result);
Json test_table_json(const StressResult& result);

}  // namespace maze::harness
