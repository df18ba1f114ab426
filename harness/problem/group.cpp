#include "harness/problem/group.hpp"

#include "common/json.hpp"

namespace maze::harness {

// NOLINTBEGIN(modernize-avoid-c-arrays): the library's macro declares one.
NLOHMANN_JSON_SERIALIZE_ENUM(Aggregation, {{Aggregation::pass_fail, "pass-fail"},
                                           {Aggregation::sum, "sum"},
                                           {Aggregation::min, "min"},
                                           {Aggregation::max, "max"},
                                           {Aggregation::average, "average"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Acceptance, {{Acceptance::all, "all"},
                                          {Acceptance::any, "any"},
                                          {Acceptance::none, "none"}})
NLOHMANN_JSON_SERIALIZE_ENUM(CheckerScore, {{CheckerScore::allowed, "allowed"},
                                            {CheckerScore::capped, "capped"},
                                            {CheckerScore::required, "required"},
                                            {CheckerScore::forbidden, "forbidden"},
                                            {CheckerScore::ignored, "ignored"}})
// NOLINTEND(modernize-avoid-c-arrays)

namespace {

/// JSON has null in the place of an infinite number.
double bound_in(const Json& number, double if_null) {
  return number.is_null() ? if_null : number.get<double>();
}

}  // namespace

Json group_json(const Group& group) {
  Json json = {{"name", group.name},
               {"points", group.points},
               {"bounds", group.bounds},
               {"slow_factor", group.slow_factor}};
  if (group.is_plain()) return json;
  const Scoring& scoring = group.scoring;
  json["scoring"] = {{"parent", group.parent},
                     {"is_subtask", group.is_subtask},
                     {"aggregation", scoring.aggregation},
                     {"rejected_test_points", scoring.rejected_test_points},
                     {"checker_score", scoring.checker_score},
                     {"acceptance", scoring.acceptance},
                     {"stops_at_failure", scoring.stops_at_failure},
                     {"counts", scoring.counts},
                     {"forfeits", scoring.forfeits},
                     {"required", scoring.required},
                     {"least", scoring.least},
                     {"most", scoring.most}};
  if (scoring.test_points) json["scoring"]["test_points"] = *scoring.test_points;
  if (scoring.passes_on_first_error) json["scoring"]["passes_on_first_error"] = true;
  if (scoring.script_flags) json["scoring"]["script_flags"] = *scoring.script_flags;
  return json;
}

Group read_group_json(const Json& json) {
  Group group{json.at("name"), bound_in(json.at("points"), unbounded), json.at("bounds"),
              json.at("slow_factor")};
  if (!json.contains("scoring")) return group;
  const Json& scoring = json.at("scoring");
  group.parent = scoring.at("parent");
  group.is_subtask = scoring.at("is_subtask");
  group.scoring = {.aggregation = scoring.at("aggregation"),
                   .rejected_test_points = scoring.at("rejected_test_points"),
                   .checker_score = scoring.at("checker_score"),
                   .acceptance = scoring.at("acceptance"),
                   .stops_at_failure = scoring.at("stops_at_failure"),
                   .counts = scoring.at("counts"),
                   .forfeits = scoring.at("forfeits"),
                   .required = scoring.at("required"),
                   .least = bound_in(scoring.at("least"), -unbounded),
                   .most = bound_in(scoring.at("most"), unbounded),
                   .passes_on_first_error = scoring.value("passes_on_first_error", false)};
  if (scoring.contains("script_flags"))
    group.scoring.script_flags = scoring.at("script_flags").get<Arguments>();
  if (scoring.contains("test_points"))
    group.scoring.test_points = bound_in(scoring.at("test_points"), unbounded);
  return group;
}

}  // namespace maze::harness
