// Makes one row of a student's graded programs, and says what became of the others.
#include "harness/judge/hand_ins/students.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

struct Version {
  const Candidate* candidate;
  const Entrant* row;
  std::ptrdiff_t passed;  // Tests.

  [[nodiscard]] const Submission& submission() const { return row->submission; }
  [[nodiscard]] std::optional<double> points() const { return submission().score.points; }

  [[nodiscard]] std::string outcome() const {
    const Judgement judgement = submission().judgement();
    if (submission().met_jury_error()) return candidate->name + " could not be graded";
    if (judgement.verdict == Verdict::compile_error) return candidate->name + " does not compile";
    return concat(candidate->name, " earns ", format_points(points().value_or(0)));
  }
};

/// A name without the marks by which people tell versions apart. It decides only whether a row is
/// flagged, never a mark.
std::string family_of(const fs::path& name) {
  static const Pattern mark(
      "(v?[0-9]+|old|backup|bak|new|final|fixed|latest|copy|version|attempt|[-_ .()])");
  std::string family = lower_case(name.stem());
  while (const auto found = mark.find_in(family)) family.erase(family.find(*found), found->size());
  return family;
}

/// Whether `other` is an attempt at the problem, and not a scratch file, a tool or an old draft.
bool is_real_version(const Version& other, const Version& counted) {
  if (other.passed > 0) return true;
  const bool is_related = family_of(other.candidate->main) == family_of(counted.candidate->main);
  return is_related &&
         (!other.submission().build_failure || other.candidate->upload > counted.candidate->upload);
}

Version pick(std::vector<Version> versions, Counting counting, bool lower_is_better) {
  const auto lateness = [](const Version& each) {
    return std::pair(each.candidate->upload, each.candidate->modified);
  };
  prefer(versions, [](const Version& each) { return each.passed > 0; });
  // If nothing works, the program that could not be graded may be the real one.
  prefer(versions, [](const Version& each) {
    return each.passed == 0 && each.submission().met_jury_error();
  });
  if (counting == Counting::latest && versions.front().passed > 0) {
    const auto latest = lateness(*std::ranges::max_element(versions, {}, lateness));
    prefer(versions, [&](const Version& each) { return lateness(each) == latest; });
  }
  if (lower_is_better)
    prefer(versions, [](const Version& each) { return each.submission().judgement().accepted(); });
  return *std::ranges::max_element(versions, {}, [&](const Version& each) {
    const double merit = each.points() ? *each.points() * (lower_is_better ? -1 : 1) : -unbounded;
    // Under a grader, a file that merely imports the solution does as well as the solution.
    const std::ptrdiff_t files = each.passed > 0 ? std::ssize(each.candidate->parts) : 0;
    return std::tuple(merit, each.passed, each.passed > 0 ? each.candidate->upload : 0, -files,
                      each.candidate->bytes);
  });
}

std::string outcomes_of(const std::vector<Version>& versions) {
  Arguments outcomes;
  for (const Version& version : versions) outcomes.push_back(version.outcome());
  return join(outcomes, ", ");
}

void account_for(std::vector<Version> others, const Version& counted, const Student& student,
                 Counting counting, Entrant& row) {
  std::erase_if(others, [&counted](const Version& other) {
    const bool is_part = other.candidate->main != counted.candidate->main &&
                         counted.candidate->parts.contains(other.candidate->main);
    return other.row == counted.row || (is_part && other.passed == 0);
  });
  if (others.empty()) return;
  const auto that = [&others](const auto& holds) {
    std::vector<Version> chosen;
    std::ranges::copy_if(others, std::back_inserter(chosen), holds);
    return chosen;
  };
  const auto real = that([&](const Version& other) { return is_real_version(other, counted); });
  const auto rivals = that([&](const Version& other) {
    return is_real_version(other, counted) && other.points() != counted.points();
  });
  const auto ungraded =
      that([](const Version& other) { return other.submission().met_jury_error(); });

  const std::string& name = counted.candidate->name;
  const char* const why = counted.passed == 0            ? ""
                          : counting == Counting::latest ? ", the latest that passes a test"
                                                         : ", since no other earns more";
  row.hand_in_notes.push_back({concat("graded ", name, why, " (", outcomes_of(others), ')')});
  if (!rivals.empty())
    row.doubts.push_back({Doubt::Kind::versions_disagree,
                          concat("versions disagree: ", counted.outcome(), " and counts as the ",
                                 counting == Counting::latest ? "latest" : "best", ", while ",
                                 outcomes_of(rivals))});
  if (!real.empty() && !student.doubt_if_several.empty())
    row.doubts.push_back(
        {Doubt::Kind::uncertain_name, "uncertain name: " + student.doubt_if_several});
  if (!ungraded.empty() && !row.submission.score.is_full())
    row.doubts.push_back({Doubt::Kind::jury_error,
                          concat("jury error: ", outcomes_of(ungraded), ", and might earn more")});
}

}  // namespace

Entrant choose_version(const Student& student, std::span<const Entrant> graded, Counting counting,
                       bool lower_is_better) {
  std::vector<Version> versions;
  for (std::size_t i = 0; i < student.candidates.size(); ++i) {
    const auto passes = [](const auto& result) { return result && result->judgement.accepted(); };
    versions.push_back({&student.candidates[i], &graded[i],
                        std::ranges::count_if(graded[i].submission.results, passes)});
  }
  Entrant row = graded.front();
  if (!versions.empty()) {
    const Version counted = pick(versions, counting, lower_is_better);
    row = *counted.row;
    row.renaming = counted.candidate->renaming;
    for (const Entrant& other : graded) {
      if (other.shown.rescue &&
          (!row.shown.rescue || other.shown.rescue->points > row.shown.rescue->points))
        row.shown.rescue = other.shown.rescue;
    }
    account_for(versions, counted, student, counting, row);
  } else if (!row.submission.met_jury_error()) {
    row.doubts.push_back(
        {Doubt::Kind::not_graded, "no program: " + row.submission.judgement().reason});
  }
  for (const std::string& gap : student.gaps) {
    row.hand_in_notes.push_back({gap});
    if (!row.submission.score.is_full())
      row.doubts.push_back({Doubt::Kind::not_graded, "not all was graded: " + gap});
  }
  return row;
}

}  // namespace maze::harness
