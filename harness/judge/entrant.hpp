// One line of the results: whose program it is, how it did, and what the pages show about it.
#pragma once

#include "common/lines.hpp"
#include "harness/evaluate/grading.hpp"
#include "harness/judge/hand_ins/export_names.hpp"

namespace maze::harness {

/// A failing input that a submission's author may see.
struct Example {
  /// A longer input is offered as a file.
  static constexpr std::size_t most_shown_bytes = 3000;

  Judgement judgement;
  FailedRun run;
  Usage usage = {};
  Seconds time_limit{};
  std::uint64_t memory_limit = 0;
  std::string command = {};  // Builds and runs the program in a shell, on the input in this file:
  std::string input_file = {};
  std::optional<Picture> picture = std::nullopt;
  std::vector<std::string> hints = {};  // Whole sentences.
};

/// The options that forgive a beginner's habits.
struct Leniency {
  bool compare_numbers = false;
  bool ignore_exit_code = false;
  std::string prompt = {};  // The first. No option forgives prompts, unless only numbers count.

  [[nodiscard]] bool any() const { return compare_numbers || ignore_exit_code || !prompt.empty(); }
};

/// The mark that a program would get under them.
struct Rescue {
  Leniency options;
  double points = 0;
};

/// The teacher's own mark.
struct Override {
  double points = 0;
  std::string reason;
};

/// The same few lines of an output and of the answer, where the two part.
struct Excerpts {
  std::size_t first_line = 1;
  std::string output = {};
  std::string answer = {};
};

/// All that --reuse keeps about a row, besides its Submission.
struct Illustrations {
  std::map<std::size_t, Picture> pictures = {};   // By test, for the first few failures.
  std::map<std::size_t, std::string> kinds = {};  // By test: the kind of mistake.
  std::map<std::size_t, Excerpts> excerpts = {};  // By test.
  bool may_be_rescued = false;                    // Leniency would pass a test that it has failed.
  std::optional<Rescue> rescue = std::nullopt;
  bool has_tried_cases = false;  // A picture now has an input only if that fails by itself.
  std::optional<Example> example = std::nullopt;
  std::string why_no_example = {};
};

struct Entrant {
  Submission submission;
  std::string student = {};   // With the ID, if another student has the same name.
  std::string own_name = {};  // Without it.
  Exporter exporter = Exporter::none;
  std::string student_id = {};
  std::vector<Submitter> submitters = {};
  std::string origin = {};       // What was handed in, if the submission is a copy.
  std::string renaming = {};     // As in Candidate.
  std::string code_digest = {};  // Equal for equal code.
  Notes hand_in_notes = {};
  Doubts doubts = {};  // Why a person should look at the row.
  Illustrations shown = {};
  bool is_reused = false;
  std::optional<Override> overridden = std::nullopt;

  /// The row exists only for the teacher's mark: of someone without a hand-in, or of a team's
  /// member.
  [[nodiscard]] bool is_only_overridden() const {
    return origin.empty() && submission.path.empty();
  }

  /// The one that counts.
  [[nodiscard]] std::optional<double> mark() const {
    return overridden ? overridden->points : submission.score.points;
  }

  [[nodiscard]] std::string shown_origin() const {
    return origin.empty() ? shown_path(submission.path) : origin;
  }
  [[nodiscard]] std::string shown_name() const {
    return student.empty() ? shown_origin() : student;
  }

  /// The doubts in one line.
  [[nodiscard]] std::string review() const { return join(texts_of(doubts), "; "); }

  [[nodiscard]] std::vector<std::string> remarks() const {
    Notes all = hand_in_notes;
    all.insert(all.end(), submission.notes.begin(), submission.notes.end());
    all.insert(all.end(), submission.score.notes.begin(), submission.score.notes.end());
    const auto has_other_layout = [](const auto& result) {
      return result && result->judgement.has_other_layout;
    };
    if (std::ranges::any_of(submission.results, has_other_layout))
      all.push_back(
          {"its layout differs from the answers', which counts only under --compare-lines"});
    if (overridden)
      all.push_back({"the teacher set the mark to " + format_points(overridden->points) +
                     (overridden->reason.empty() ? "" : ": " + overridden->reason)});
    return texts_of(all);
  }
};

}  // namespace maze::harness
