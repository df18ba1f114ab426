// One line of the results: whose program it is, how it did, and what the pages show about it.
#pragma once

#include "harness/evaluate/grading.hpp"

namespace maze::harness {

/// A small failing input that a submission's author may see.
struct Example {
  Judgement judgement;
  FailedRun run;
  std::optional<Picture> picture = std::nullopt;
  bool is_unvalidated = false;
};

/// All that --reuse keeps about a row, besides its Submission.
struct Illustrations {
  std::map<std::size_t, Picture> pictures = {};   // By test, for the first few failures.
  std::map<std::size_t, std::string> kinds = {};  // By test: the kind of mistake.
  std::optional<Example> example = std::nullopt;
};

struct Entrant {
  Submission submission;
  std::string student = {};
  std::string student_id = {};
  std::string origin = {};       // What was handed in, if the submission is a copy.
  std::string code_digest = {};  // Equal for equal code.
  Notes hand_in_notes = {};
  Illustrations shown = {};

  [[nodiscard]] std::string shown_origin() const {
    return origin.empty() ? shown_path(submission.path) : origin;
  }
  [[nodiscard]] std::string shown_name() const {
    return student.empty() ? shown_origin() : student;
  }

  [[nodiscard]] std::vector<std::string> remarks() const {
    Notes all = hand_in_notes;
    all.insert(all.end(), submission.notes.begin(), submission.notes.end());
    all.insert(all.end(), submission.score.notes.begin(), submission.score.notes.end());
    return texts_of(all);
  }
};

}  // namespace maze::harness
