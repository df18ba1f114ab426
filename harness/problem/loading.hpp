// Makes tests ready for use, wherever they came from: generates, validates, cleans and answers what
// is missing, and has the jury confirm what is there.
#pragma once

#include "harness/build/builder.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

enum class Scrutiny {
  grading,      // Only new inputs are validated, and the work is cached.
  judge_data,   // Each input must be valid as it is saved, since that is what a judge would get.
  verification  // Besides, two references must confirm each answer, if there are two.
};

struct TestFault {
  enum class Kind { invalid_input, wrong_answer };

  Kind kind;
  std::string place;  // A file, or a plan's line.
  std::string reason;
};

struct LoadedTests {
  TestSet set;  // Without the tests whose input is invalid.
  std::vector<TestFault> faults = {};
  Notes notes = {};
};

/// A sentence, if the test's input is not of the style that was `planned`.
std::optional<std::string> find_change_of_style(const Test& planned, const Test& made);

/// Inputs and answers come back clean, so that nobody fails on how a file was saved. Throws
/// JuryFault if a jury program fails on a test that it has to make or answer.
LoadedTests load_tests(Engine& engine, const Jury& jury, const TestSet& set, Scrutiny scrutiny);

/// The test's input, if it has a short one that fits the description but for its blanks.
std::optional<std::string> as_example(const input::Survey& survey, const Test& test);

/// Lets each of the set's described tests grow from its samples, should the validators refuse what
/// is drawn.
void offer_samples(const Jury& jury, TestSet& set);

/// Covers all that can change a solution's verdict on `set`: the tests with their arguments and
/// groups, the limits, the package's constants and included files, every file of the jury programs
/// that these tests need, the table of languages, and the kit itself.
std::string digest_of_tests(Runner& runner, const Jury& jury, const TestSet& set);

/// Covers, besides, all that decides which new inputs are made, and whether they are legal.
std::string digest_of_new_inputs(Runner& runner, const Jury& jury);

}  // namespace maze::harness
