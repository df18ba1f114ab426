#include "harness/problem/reference_budget.hpp"

#include <algorithm>

namespace maze::harness {
namespace {

// A brute force that is merely slow would take the whole run's time. So its slow answers share a
// budget, counted in time limits: enough at the start to find out which sizes it can answer, and a
// little more with each round, so that a long run goes on comparing some of those sizes.
constexpr double first_budget = 6;
constexpr double budget_per_round = 0.01;

// While that budget is spent, it must answer about as fast as it starts. This covers the noise.
constexpr Seconds start_up_noise{0.2};

void keep_largest(std::map<std::string, std::int64_t>& largest, const InputSize& size) {
  for (const auto& [name, value] : size.largest) {
    const auto known = largest.emplace(name, value).first;
    known->second = std::max(known->second, value);
  }
}

}  // namespace

InputSize input_size(const input::Survey& survey, const input::Coverage& coverage) {
  InputSize size;
  for (std::size_t slot = 0; slot < survey.variables().size(); ++slot) {
    const input::Variable& variable = survey[slot];
    if (!coverage.largest(slot) || (variable.node->is_list() && !variable.is_count) ||
        variable.is_reference)
      continue;
    const std::int64_t amount = coverage.largest(slot).value();
    if (variable.counts_cases) {
      size.has_many_cases |= amount > 30;
    } else if (variable.is_count) {
      size.longest_list = std::max(size.longest_list, amount);
    } else {
      size.magnitude = std::max(
          size.magnitude, std::min(static_cast<int>(std::to_string(amount).size() - 1) / 2, 7));
    }
    const input::Node& node = *variable.node;
    if (node.name.empty() || node.least.places > 0) continue;
    std::int64_t& largest = size.largest[node.is_list() ? "the length of " + node.name : node.name];
    largest = std::max(largest, amount);
  }
  return size;
}

Seconds ReferenceBudget::quick_time() const {
  return start_up_noise + 2 * std::min(fastest_, Seconds(1));
}

std::optional<Seconds> ReferenceBudget::patience_for(const InputSize& size, Seconds usual) {
  const std::scoped_lock lock(mutex_);
  keep_largest(report_.tried, size);
  slow_time_used_ -= budget_per_round * usual;
  const auto is_no_larger = [&size](const InputSize& each) { return size.is_at_least(each); };
  // One crash may come from an illegal input, but several in a row show a limit.
  constexpr int telling_crashes = 3;
  if (std::ranges::any_of(too_large_, is_no_larger) ||
      std::ranges::count_if(crashes_, is_no_larger) >= telling_crashes)
    return std::nullopt;
  return size.is_tiny() || slow_time_used_ < first_budget * usual ? usual
                                                                  : std::min(usual, quick_time());
}

void ReferenceBudget::note_answer(const InputSize& size, Seconds time) {
  const std::scoped_lock lock(mutex_);
  keep_largest(report_.compared, size);
  const InputSize before = answered_.value_or(InputSize());
  answered_ = InputSize{std::max(before.longest_list, size.longest_list),
                        before.has_many_cases || size.has_many_cases,
                        std::max(before.magnitude, size.magnitude)};
  std::erase_if(crashes_, [&size](const InputSize& each) { return size.is_at_least(each); });
  fastest_ = std::min(fastest_, time);
  if (time > quick_time()) slow_time_used_ += time;
}

void ReferenceBudget::note_failure(const InputSize& size, Seconds time, const std::string& reason) {
  const std::scoped_lock lock(mutex_);
  too_large_.push_back(size);
  slow_time_used_ += time;
  if (report_.obstacle.empty()) report_.obstacle = reason;
}

bool ReferenceBudget::excuse_crash(const InputSize& size, const std::string& reason) {
  const std::scoped_lock lock(mutex_);
  const bool is_small = size.longest_list <= 20 && size.magnitude <= 1;
  if (is_small || !answered_ || answered_->is_at_least(size)) return false;
  crashes_.push_back(size);
  if (report_.obstacle.empty()) report_.obstacle = reason;
  return true;
}

ComparedSizes ReferenceBudget::report() const {
  const std::scoped_lock lock(mutex_);
  return report_;
}

}  // namespace maze::harness
