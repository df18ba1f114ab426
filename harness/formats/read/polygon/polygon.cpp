#include "harness/formats/read/polygon/polygon.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/source_code.hpp"

namespace maze::harness::polygon {
namespace {

/// Others, such as pretests, give no final mark.
pugi::xml_node choose_testset(const Descriptor& xml, Notes& notes) {
  const pugi::xml_node judging = xml.root().child("judging");
  pugi::xml_node chosen = judging.find_child_by_attribute("testset", "name", "tests");
  if (chosen.empty()) chosen = judging.child("testset");
  if (chosen.empty()) xml.fail(xml.root(), "there is no <judging> with a <testset>");
  for (const pugi::xml_node other : judging.children("testset")) {
    if (other == chosen) continue;
    if (std::string_view(chosen.attribute("name").value()) != "tests")
      xml.fail(other, "of several testsets, one must be named \"tests\"");
    notes.push_back({concat("the testset ", excerpt(other.attribute("name").value()),
                            " is not run; only \"tests\" counts")});
  }
  return chosen;
}

void read_judging(Problem& problem, const Descriptor& xml, pugi::xml_node testset) {
  const auto limit = [&](const char* name, double least, double most) {
    if (testset.child(name).empty()) xml.fail(testset, concat("<testset> has no <", name, '>'));
    return xml.number(testset.child(name), testset.child_value(name), least, most);
  };
  problem.limits = {
      .cpu = Seconds(limit("time-limit", 10, 3'600'000) / 1000),
      .memory = static_cast<std::uint64_t>(limit("memory-limit", mebibyte, 65536.0 * mebibyte)),
      .output = 64 * mebibyte};
  problem.stated_limits = problem.limits;
  problem.exact_time = true;
  const pugi::xml_node judging = testset.parent();
  // Packages from before run-count have a tag.
  const bool is_tagged =
      !xml.root().child("tags").find_child_by_attribute("value", "run-twice").empty();
  if (std::string_view(judging.attribute("run-count").as_string(is_tagged ? "2" : "1")) != "1")
    xml.fail(judging, "a problem whose solutions run more than once on a test is not supported");
  const auto file_name = [&](const char* attribute, std::string_view stream) {
    const std::string name = judging.attribute(attribute).value();
    if (!name.empty() && !is_plain_file_name(name))
      xml.fail(judging, concat(attribute, " must be a plain file name"));
    return name == stream ? "" : name;
  };
  problem.files = {file_name("input-file", "stdin"), file_name("output-file", "stdout")};
  PointRules& points = problem.jury.points;
  if (judging.attribute("treat-points-from-checker-as-percent").as_bool()) points.full_points = 100;
  points.are_tests_own = !points.full_points;
}

/// A source is linked with the jury's programs that its <assets> name.
void link_with_jury(SourceRules& rules, const Descriptor& xml, pugi::xml_node resource,
                    const fs::path& path) {
  if (!has_item(Arguments{".cpp", ".cc", ".cxx", ".c", ".java"}, path.extension())) return;
  for (const pugi::xpath_node& found :
       xml.root().select_nodes("assets/checker | assets/interactor | assets//validator")) {
    if (resource.child("assets").find_child_by_attribute("name", found.node().name()).empty())
      continue;
    if (!fs::is_regular_file(path)) xml.fail(resource, "the package lacks this file");
    const fs::path program = xml.source_of(found.node());
    if ((program.extension() == ".java") == (path.extension() == ".java") &&
        program.extension() != ".py")
      rules.declarations[real_path(program)].linked_files.push_back(path);
  }
}

/// A resource that is built with each solution is a grader.
void read_resources(Problem& problem, const Descriptor& xml) {
  for (const pugi::xml_node file : xml.root().child("files").child("resources").children("file")) {
    const fs::path path = xml.inside(file, file.attribute("path").value());
    // Polygon has the headers on its include path. They lie beside the programs, where quotes find
    // them.
    if (const std::string name = path.filename(); path.extension().string().starts_with(".h")) {
      const std::string location = file.attribute("location").as_string(name.c_str());
      for (const std::string& written : {concat('<', location, '>'), concat('"', location, '"')})
        problem.jury.rules.rewrites[written] = concat('"', name, '"');
    }
    link_with_jury(problem.jury.rules, xml, file, path);
    if (file.child("assets").find_child_by_attribute("name", "solution").empty()) continue;
    if (!file.child("stages").find_child_by_attribute("name", "run").empty())
      xml.fail(file, "a file that solutions get while they run is not supported");
    if (!fs::is_regular_file(path)) xml.fail(file, "the package lacks this file");
    problem.jury.rules.graders.push_back(path);
  }
}

void read_jury_tests(Problem& problem, const Descriptor& xml, pugi::xml_node program) {
  using enum JuryTest::Kind;
  static const std::map<std::string, JuryTest::Kind> kinds = {
      {"validator valid", valid_input},
      {"validator invalid", invalid_input},
      {"checker ok", valid_output},
      {"checker wrong-answer", invalid_output},
      {"checker presentation-error", invalid_output},
      {"checker crashed", jury_fault}};
  const pugi::xml_node testset = program.child("testset");
  std::size_t number = 0;
  for (const pugi::xml_node node : testset.child("tests").children("test")) {
    ++number;
    const std::string verdict =
        replace_all(lower_case(node.attribute("verdict").value()), "_", "-");
    const auto kind = kinds.find(concat(program.name(), ' ', verdict));
    if (kind == kinds.end()) xml.fail(node, "unknown verdict " + excerpt(verdict));
    const auto file = [&](const char* pattern) {
      const fs::path path = xml.numbered_file(testset, pattern, number);
      if (!fs::is_regular_file(path)) xml.fail(node, "the package lacks " + shown_path(path));
      return test_file(path);
    };
    JuryTest each{
        kind->second,
        {.name = concat(program.name(), " test ", number), .input = file("input-path-pattern")}};
    if (std::string_view(program.name()) == "checker") {
      each.output = file("output-path-pattern");
      each.test.answer = file("answer-path-pattern");
      each.validates_input = false;
    }
    for (const char* const option : {"testset", "group"}) {
      if (const std::string value = node.attribute(option).value(); !value.empty())
        append(each.test.arguments.validators[""], {concat("--", option), value});
    }
    problem.jury_tests.push_back(each);
  }
}

JuryProgram read_judge(const Descriptor& xml, pugi::xml_node node) {
  if (std::string_view(node.attribute("type").as_string("testlib")) != "testlib")
    xml.fail(node, "only a checker of the type \"testlib\" is supported");
  const fs::path source = xml.source_of(node);
  // An older testlib refuses --group, so only a checker whose code asks for it is told.
  std::string text;
  for (const auto& [name, file] : files_of_grader(source))
    text += name == "testlib.h" ? "" : file.contents + '\n';
  const SourceCode code(text, Syntax::cpp);
  JuryProgram program{source, Protocol::testlib};
  for (std::size_t i = 0; i < code.size(); ++i)
    program.asks_for_group |=
        code[i].text == "checker" && code.is(i + 1, ".") && code.is(i + 2, "group testset");
  return program;
}

void read_jury(Problem& problem, const Descriptor& xml) {
  const pugi::xml_node assets = xml.root().child("assets");
  JurySources& jury = problem.jury;
  // Old packages have their one validator directly among the assets.
  for (const pugi::xpath_node& found : assets.select_nodes("validator | validators/validator")) {
    jury.inputs.validators.push_back({xml.source_of(found.node()), Protocol::testlib});
    read_jury_tests(problem, xml, found.node());
  }
  std::vector<JuryProgram> checkers;
  for (const pugi::xml_node checker : assets.children("checker")) {
    checkers.push_back(read_judge(xml, checker));
    read_jury_tests(problem, xml, checker);
  }
  if (const pugi::xml_node interactor = assets.child("interactor"); !interactor.empty()) {
    jury.judging = ByDialogue{read_judge(xml, interactor), checkers};
  } else if (!checkers.empty()) {
    jury.judging = ByCheckers{checkers};
  } else {
    xml.fail(xml.root(), "there is no <checker>, so nothing says how an output is judged");
  }
}

}  // namespace

void read_problem(Problem& problem, const Builder& builder) {
  const Descriptor xml(problem.folder);
  xml.name_unread_settings(problem.notes);
  const pugi::xml_node testset = choose_testset(xml, problem.notes);
  problem.jury.limits.cpu = Seconds(60);
  problem.jury.rules.package = problem.folder;
  problem.jury.rules.rewrites["%I64"] = "%ll";  // Polygon builds on Windows.
  read_judging(problem, xml, testset);
  read_resources(problem, xml);
  read_jury(problem, xml);
  read_tests(problem, xml, testset);
  read_solutions(problem, xml, builder);
  read_statements(problem, xml);
}

}  // namespace maze::harness::polygon
