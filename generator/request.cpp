#include "generator/request.hpp"

#include <cmath>

#include "common/errors.hpp"
#include "common/text.hpp"

namespace maze::generator {
namespace {

SizeRange parse_size_range(const std::string& text) {
  const std::size_t dots = text.find("..");
  const auto least = parse_decimal(text.substr(0, dots));
  const auto most = dots == std::string::npos ? least : parse_decimal(text.substr(dots + 2));
  if (!least || !most || *least < 1 || *least > *most || *most > max_size) {
    throw UsageError(
        concat("--size takes N or A..B with 1 <= A <= B <= ", max_size, ", not '", text, "'"));
  }
  return {static_cast<int>(*least), static_cast<int>(*most)};
}

}  // namespace

Request read_request(const CommandLine& command) {
  Request request{.seed = command.number("seed").value_or(1),
                  .cases = command.number("cases", 1, max_cases),
                  .shape = command.text("shape"),
                  .far_endpoints = command.has("far-ends"),
                  .variants = static_cast<int>(command.number("vary", 0, 1000).value_or(0)),
                  .sweep = command.text("sweep"),
                  .sweep_from = static_cast<int>(command.number("from", 1, 2500).value_or(1)),
                  .push = command.text("push")};
  request.steps = static_cast<int>(command.number("steps", 0, 10'000'000).value_or(request.steps));
  command.forbid_with("sweep", {"vary"});
  if (command.has("from") && request.sweep != "length")
    throw UsageError("--from needs --exhaustive or --sweep length");
  if (command.has("steps") && !request.push) throw UsageError("--steps needs --push");
  if (const auto size = command.text("size")) request.sizes = parse_size_range(*size);
  if (const auto density = command.real("density", 0, 1)) {
    request.walls_per_mille = static_cast<int>(std::lround(*density * 1000));
  }
  return request;
}

}  // namespace maze::generator
