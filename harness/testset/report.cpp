#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/testset/testset.hpp"

namespace maze::harness {
namespace {

std::string format_strengthening(const TestsetResult& result) {
  if (result.strengthenings.empty()) return "No wrong solution survives, so no test was added.\n";
  std::string text;
  for (const auto& [survivor, test, rounds] : result.strengthenings) {
    text += printable(survivor) + " survived; ";
    if (!test) {
      text += concat("found no valid test that catches it in ", with_commas(rounds), " rounds.\n");
    } else if (test->catches != survivor) {
      text += concat("the new test ", test->name, " catches it too.\n");
    } else {
      text += concat("added the test ", test->name, ": ",
                     result.extras->describe(test->input.text()), ".\n");
    }
  }
  return text;
}

}  // namespace

std::string format_report(const CommonOptions& options, const TestsetResult& result) {
  const std::size_t tests = result.audit.set.tests.size();
  const EvidenceReport& evidence = result.audit.evidence;
  const std::string ending = headline_ending(result.doubts) + ".\n";
  const char* const noun = result.doubts.empty() ? "verified test" : "test";
  std::string text = result.choice;
  if (options.has("verify")) {
    text += printable(options.path("verify")->string()) + " matches its manifest" +
            (result.verified_by.empty() ? "; no validator or reference rechecked its tests" + ending
                                        : concat(", and ", counted(tests, "test"), " passed ",
                                                 result.verified_by, ending));
  }
  if (options.has("strengthen")) text += format_strengthening(result);
  if (options.has("audit")) {
    text += format_audit(result.audit, result.doubts);
  } else {
    text += (result.audit.mutants ? format_mutants(*result.audit.mutants) : "") +
            format_evidence(evidence) + format_untested(evidence) +
            doubt_lines(result.doubts, true);
  }
  if (result.written_back)
    text += concat("Wrote ", counted(*result.written_back, noun), " into ",
                   printable(result.package.string()), ending);
  if (!result.written) return text;
  return concat(text, "Wrote ", counted(result.written->tests, noun), " (",
                with_commas(result.written->bytes), " bytes, seed ", result.seed, ") to ",
                printable(options.path("set").value().string()), " in the ",
                options.text("format").value_or("plain"), " format", ending);
}

int report_testset(const CommonOptions& options, const TestsetResult& result) {
  const int status = options.has("audit") ? result.audit.exit_status() : exit_status::success;
  if (status != exit_status::success && options.has_any("set write-back"))
    print_error("The set was not written.\n");
  deliver({[&] {
             if (result.write_error) std::rethrow_exception(result.write_error);
           },
           [&] {
             if (const auto file = options.path("json"))
               write_file(*file, format_json(result.audit, result.notes, result.doubts));
           },
           [&] { print(format_report(options, result)); }});
  return status;
}

}  // namespace maze::harness
