// A Polygon testset: its tests, and their groups and points.
#include <fmt/format.h>

#include <boost/tokenizer.hpp>

#include <set>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/read/polygon/polygon.hpp"
#include "harness/problem/score.hpp"

namespace maze::harness::polygon {
namespace {

constexpr double most_tests = 10'000;

struct ListedTest {
  Test test;
  std::string group;
  double points = 0;
};

FromGenerator read_command(const Descriptor& xml, pugi::xml_node test) {
  const std::string command = test.attribute("cmd").value();
  // Polygon runs on Windows, where a backslash escapes nothing.
  const boost::tokenizer<boost::escaped_list_separator<char>> pieces(
      command, boost::escaped_list_separator<char>("", " \t", "\"'"));
  Arguments words(pieces.begin(), pieces.end());
  std::erase(words, "");
  if (words.empty())
    xml.fail(test, "the package lacks this test's file, and has no command that makes it");
  const std::string output_file = test.attribute("from-file").value();
  if (!output_file.empty() && !is_plain_file_name(output_file))
    xml.fail(test, "from-file must be a plain file name");
  for (const pugi::xml_node owner : {test, xml.root().child("files")}) {
    for (const pugi::xml_node program : owner.child("executables").children()) {
      const fs::path source = program.child("source").attribute("path").value();
      if (source.stem() == words.front() || source.filename() == words.front() ||
          source.stem().string() + ".exe" == words.front())
        return {words, xml.source_of(program), output_file};
    }
  }
  xml.fail(test, concat("the generator ", excerpt(words.front()),
                        " is none of the package's <executables>"));
}

ListedTest read_test(const Descriptor& xml, pugi::xml_node testset, pugi::xml_node node,
                     std::size_t number) {
  const std::string group = node.attribute("group").value();
  Test test{.name = fmt::format("{}{}{:02}", group, group.empty() ? "" : "/", number),
            .purpose = node.attribute("description").value(),
            .is_sample = node.attribute("sample").as_bool(),
            .origin = concat(descriptor_name, ", test ", number)};
  if (!group.empty() && !is_plain_file_name(group))
    xml.fail(node, concat(excerpt(group), " is no name for a group"));
  Arguments& for_validators =
      test.arguments.validators[""] = {"--testset", testset.attribute("name").as_string("tests")};
  if (!group.empty()) append(for_validators, {"--group", group});
  const fs::path input = xml.numbered_file(testset, "input-path-pattern", number);
  const fs::path answer = testset.child("answer-path-pattern").empty()
                              ? ""
                              : xml.numbered_file(testset, "answer-path-pattern", number);
  if (!fs::is_regular_file(input)) {
    test.recipe = read_command(xml, node);
  } else if (fs::is_regular_file(answer)) {
    test.input = test_file(input);
    test.answer = test_file(answer);
  } else {
    // No file lacks its answer: the main solution gives it.
    test.input = Content(test_file(input).text());
  }
  return {test, group, xml.number(node, node.attribute("points").as_string("0"), 0, 1e9)};
}

std::vector<ListedTest> list_tests(const Descriptor& xml, pugi::xml_node testset) {
  const auto listed = testset.child("tests").children("test");
  std::vector<pugi::xml_node> nodes(listed.begin(), listed.end());
  const std::string count_as_listed = concat(nodes.size());
  const auto count = static_cast<std::size_t>(
      xml.number(testset, testset.child("test-count").text().as_string(count_as_listed.c_str()), 1,
                 most_tests));
  if (nodes.empty()) nodes.assign(count, testset);  // Packages of other tools give only the count.
  if (nodes.size() != count)
    xml.fail(testset, concat("<test-count> is ", count, ", but ", nodes.size(), " are listed"));
  std::vector<ListedTest> tests;
  tests.reserve(count);
  for (const pugi::xml_node node : nodes)
    tests.push_back(read_test(xml, testset, node, tests.size() + 1));
  return tests;
}

/// Puts each group after those that it depends on, and its tests together.
class Grouping {
 public:
  Grouping(const Descriptor& xml, pugi::xml_node testset, const std::vector<ListedTest>& tests)
      : xml_(xml) {
    for (const pugi::xml_node group : testset.child("groups").children("group"))
      nodes_[group.attribute("name").value()] = group;
    for (const ListedTest& each : tests) members_[each.group].push_back(&each);
    add_samples(tests);
    for (const ListedTest& each : tests) add_group(each.group, 0);
  }

  TestSet set;

 private:
  /// Other formats keep samples apart and give them no points, so any that counts has a copy there.
  void add_samples(const std::vector<ListedTest>& tests) {
    std::vector<const ListedTest*> samples;
    for (const ListedTest& each : tests) {
      if (each.test.is_sample) samples.push_back(&each);
    }
    if (samples.empty()) return;
    const std::string& name = samples.front()->group;
    const auto is_worthless = [](const ListedTest* each) { return each->points == 0; };
    const bool is_their_own =
        members_[name] == samples && std::ranges::all_of(samples, is_worthless) &&
        stated_points(name) == 0 && nodes_[name].child("dependencies").first_child().empty();
    if (is_their_own) parts_[name] = {"sample"};
    set.groups.push_back({"sample"});
    for (const ListedTest* const each : samples) {
      Test& test = set.tests.emplace_back(each->test);
      test.group = set.groups.back();
      if (!is_their_own) test.name = "sample-" + fs::path(test.name).filename().string();
    }
  }

  double stated_points(const std::string& name) {
    return xml_.number(nodes_[name], nodes_[name].attribute("points").as_string("0"), 0, 1e9);
  }

  /// Returns our groups that a solution must pass in order to pass this one.
  const Arguments& add_group(const std::string& name, std::size_t depth) {
    if (parts_.contains(name)) return parts_.at(name);
    const pugi::xml_node node = nodes_[name];
    if (depth > std::min<std::size_t>(nodes_.size(), 1000))
      xml_.fail(node, "the groups' dependencies form a circle, or a chain of over 1,000");
    Arguments required;
    for (const pugi::xml_node dependency : node.child("dependencies").children("dependency")) {
      const std::string other = dependency.attribute("group").value();
      if (!nodes_.contains(other) && !members_.contains(other))
        xml_.fail(dependency, "there is no group " + excerpt(other));
      for (const std::string& part : add_group(other, depth + 1)) {
        if (!has_item(required, part)) required.push_back(part);
      }
    }
    const std::vector<const ListedTest*>& members = members_[name];
    if (members.empty()) return parts_[name] = required;

    const std::string_view policy = node.attribute("points-policy").as_string("each-test");
    if (policy == "complete-group") {
      double sum = 0;
      for (const ListedTest* const each : members) sum += each->points;
      const double points = stated_points(name) > 0 ? stated_points(name) : sum;
      add_part(name, {.name = "", .points = points, .scoring = {.required = required}}, members);
    } else if (policy == "each-test") {
      // All the tests of one of our groups are worth the same.
      std::map<double, std::vector<const ListedTest*>> by_points;
      for (const ListedTest* const each : members) by_points[each->points].push_back(each);
      for (const auto& [points, alike] : by_points) {
        const Scoring sum{.aggregation = Aggregation::sum,
                          .test_points = points,
                          .stops_at_failure = false,
                          .required = required};
        add_part(name,
                 {.name = "", .points = points * static_cast<double>(alike.size()), .scoring = sum},
                 alike);
      }
    } else {
      xml_.fail(node, "unknown points-policy " + excerpt(policy));
    }
    return parts_.at(name);
  }

  void add_part(const std::string& name, Group part,
                const std::vector<const ListedTest*>& members) {
    const std::string stem = name.empty() ? "tests" : name;
    part.name = stem;
    for (int copy = 2; !taken_.insert(part.name).second; ++copy)
      part.name = concat(stem, '-', copy);
    parts_[name].push_back(part.name);
    set.groups.push_back(part);
    for (const ListedTest* const each : members) {
      Test& test = set.tests.emplace_back(each->test);
      test.group = part;
      test.is_sample = false;
    }
  }

  const Descriptor& xml_;
  std::map<std::string, pugi::xml_node> nodes_;
  std::map<std::string, std::vector<const ListedTest*>> members_;
  std::map<std::string, Arguments> parts_;                      // Of the groups that are done.
  std::set<std::string> taken_ = {"sample", "secret", "data"};  // The ICPC format's own come first.
};

/// Tests that state no points earn what the checker gives them. Other formats give samples none, so
/// those count through a copy.
void add_up_checkers_points(TestSet& set) {
  const std::vector<Test> tests = std::exchange(set.tests, {});
  set.groups = {{.name = "tests",
                 .scoring = {.aggregation = Aggregation::sum,
                             .test_points = 0,
                             .checker_score = CheckerScore::required,
                             .stops_at_failure = false}}};
  for (Test test : tests) {
    const bool is_sample = std::exchange(test.is_sample, false);
    set.insert(test);
    if (!is_sample) continue;
    test.is_sample = true;
    test.name = "sample-" + fs::path(test.name).filename().string();
    set.insert(test);
  }
  settle_points(set);
}

}  // namespace

Content test_file(const fs::path& path) {
  const std::string text = read_file(path);
  return contains(text, "\r\n") ? Content(replace_all(text, "\r\n", "\n")) : Content::of_file(path);
}

void read_tests(Problem& problem, const Descriptor& xml, pugi::xml_node testset) {
  const std::vector<ListedTest> tests = list_tests(xml, testset);
  const bool has_points =
      std::ranges::any_of(tests, [](const ListedTest& each) { return each.points > 0; }) ||
      !testset.select_node("groups/group[@points > 0]").node().empty();
  if (has_points) {
    problem.stored = Grouping(xml, testset, tests).set;
  } else {
    for (const ListedTest& each : tests) problem.stored.tests.push_back(each.test);
    if (problem.jury.points.are_tests_own && problem.jury.has_code_for_points())
      add_up_checkers_points(problem.stored);
  }
  problem.arguments = problem.stored.tests.back().arguments;
}

}  // namespace maze::harness::polygon
