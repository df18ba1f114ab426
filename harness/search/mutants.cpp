#include "harness/search/mutants.hpp"

#include <deque>
#include <mutex>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace maze::harness {
namespace {

constexpr std::size_t longest_source = std::size_t{256} * 1024;

std::vector<fs::path> right_solutions(const Problem& problem) {
  std::vector<fs::path> paths = problem.jury.answers.references;
  for (const KnownSolution& solution : problem.solutions) {
    if (solution.expectation.is_accepted() && solution.skipped_because.empty())
      paths.push_back(solution.path);
  }
  return paths;
}

/// Empty if the language has no compiler that makes one file.
std::string digest_of_binary(const Program& program) {
  const fs::path binary = program.folder / "program";
  return fs::exists(binary) ? sha256(read_file(binary)) : "";
}

class MutantRun {
 public:
  MutantRun(Engine& engine, const Jury& jury, const TestSet& set, fs::path original)
      : engine_(engine),
        jury_(jury),
        set_(set),
        original_(std::move(original)),
        source_(normalize_text(read_file(original_, longest_source))) {
    if (source_.size() > longest_source)
      throw UsageError(
          concat(shown_path(original_), " is too long to mutate; the limit is 256 KiB"));
    if (options_.rules.owns(original_)) source_ = options_.rules.own_source(source_);
    options_.rules.include_folders.push_back(real_path(original_).parent_path());
    options_.one_of_many = true;
  }

  Mutants run(Syntax syntax, std::size_t most) {
    const std::vector<Mutation> all = find_mutations(source_, syntax);
    Mutants mutants{original_.filename(), build(engine_.workers.runner(), source_), all.size()};
    time_control(mutants.control);
    control_binary_ = digest_of_binary(mutants.control.program);
    for (const Mutation& mutation : choose_mutations(all, most))
      mutants.tried.push_back({mutation});

    Progress progress("mutants", mutants.tried.size());
    engine_.workers.for_each(mutants.tried.size(), [&](std::uint64_t index, Runner& runner) {
      Mutant& mutant = mutants.tried[index];
      mutant.survivor.name = concat(mutants.original, ':', mutant.mutation.line, " as `",
                                    first_line(mutant.mutation.new_line), '`');
      mutant.fate = decide_fate(runner, mutant);
      progress.advance();
      return true;
    });
    if (!jury_fault_.empty())
      mutants.notes.push_back(
          doubt(Doubt::Kind::checker,
                "a mutant's output made the jury fail, as a contestant's might: " + jury_fault_));
    return mutants;
  }

 private:
  Solution build(Runner& runner, const std::string& source) {
    const TemporaryFolder& folder = new_folder();
    write_file(folder.path() / original_.filename(), source);
    Solution solution{
        engine_.builder.build(runner, folder.path() / original_.filename(), options_)};
    *solution.is_known_slow = true;  // Many mutants loop, and a clear timeout needs no second run.
    return solution;
  }

  const TemporaryFolder& new_folder() {
    const std::scoped_lock lock(mutex_);
    return folders_.emplace_back();
  }

  void time_control(const Solution& control) {
    times_.resize(set_.tests.size());
    engine_.workers.for_each(times_.size(), [&](std::uint64_t index, Runner& runner) {
      const Result result = evaluate(runner, jury_, control, set_.tests[index]);
      if (!result.judgement.accepted()) {
        throw UsageError(concat("--mutants needs a solution that passes every test, but ",
                                shown_path(original_), " gets ", code_of(result.judgement.verdict),
                                " on ", set_.tests[index].name, ": ", result.judgement.reason));
      }
      times_[index] = result.usage.cpu;
      return true;
    });
    for (std::size_t index = 0; index < times_.size(); ++index) order_.push_back(index);
    std::ranges::stable_sort(order_, {},
                             [this](std::size_t index) { return set_.tests[index].input.size(); });
  }

  Mutant::Fate decide_fate(Runner& runner, Mutant& mutant) try {
    const Solution solution = build(runner, mutant.mutation.applied_to(source_));
    if (!control_binary_.empty() && digest_of_binary(solution.program) == control_binary_)
      return Mutant::Fate::same_program;
    if (is_caught(runner, solution)) return Mutant::Fate::caught;
    mutant.survivor.solution = solution;
    return Mutant::Fate::survives;
  } catch (const CompileError&) {
    return Mutant::Fate::not_compiled;
  }

  /// A test that has caught one mutant is likely to catch the next, so it moves to the front.
  bool is_caught(Runner& runner, const Solution& solution) {
    std::unique_lock lock(mutex_);
    const std::vector<std::size_t> order = order_;
    lock.unlock();
    for (const std::size_t index : order) {
      Trial trial{jury_, solution};
      Seconds& limit = trial.solution.program.command.limits.cpu;
      limit = std::min(limit, Seconds(0.5) + 30 * times_[index]);
      const Judgement judgement = trial.play(runner, {set_.tests[index]}).result.judgement;
      if (judgement.accepted()) continue;
      lock.lock();
      if (judgement.verdict == Verdict::jury_error) jury_fault_ = judgement.reason;
      std::erase(order_, index);
      order_.insert(order_.begin(), index);
      return true;
    }
    return false;
  }

  Engine& engine_;
  const Jury& jury_;
  const TestSet& set_;
  fs::path original_;
  std::string source_;
  BuildOptions options_ = jury_.problem().build_options();
  std::string control_binary_;
  std::vector<Seconds> times_;  // The control's, by test.

  std::mutex mutex_;
  std::deque<TemporaryFolder> folders_;
  std::vector<std::size_t> order_;
  std::string jury_fault_;
};

}  // namespace

std::size_t Mutants::count(Mutant::Fate fate) const {
  return std::ranges::count(tried, fate, &Mutant::fate);
}

Mutants try_mutants(Engine& engine, const Jury& jury, const TestSet& set, std::size_t most) {
  std::optional<std::string> first_refusal;
  for (const fs::path& path : right_solutions(jury.problem())) {
    const Language* const language = engine.builder.languages().by_extension(path);
    const auto syntax =
        language != nullptr && fs::is_regular_file(path) ? syntax_of(language->code) : std::nullopt;
    try {
      if (syntax) return MutantRun(engine, jury, set, path).run(*syntax, most);
    } catch (const UsageError& refusal) {
      if (!first_refusal) first_refusal = refusal.what();
    }
  }
  throw UsageError(first_refusal.value_or(
      "--mutants needs a --reference that is one file of C, C++, Java or Python"));
}

}  // namespace maze::harness
