// A fixture that builds and runs small programs, confined or not.
#pragma once

#include "harness/build/builder.hpp"
#include "harness/run/verdict.hpp"
#include "tests/support/support.hpp"

namespace maze::test {

struct Ran {
  std::string_view verdict;  // "AC" here means only that the program ended well.
  std::string reason;
  std::string details;
  std::string out;
  harness::Usage usage;
};

struct Bench : Workspace {
  Ran run_file(const std::string& file, std::string_view input = "") {
    try {
      const harness::Program built = builder.build(runner, file, options);
      const harness::Execution execution = runner.run(built.command, harness::MemoryFile(input));
      notes = texts_of(built.notes);
      const harness::Judgement judgement =
          built.find_fault(execution, built.command.limits).value_or(harness::Judgement{});
      return {code_of(judgement.verdict), judgement.reason, judgement.details,
              execution.output.contents(), execution.usage};
    } catch (const harness::CompileError& error) {
      return {"CE", "", error.what(), "", {}};
    }
  }

  /// Runs C statements, after any `globals`.
  Ran run_c(std::string_view statements, std::string_view globals = "",
            std::string_view input = "") {
    std::string source;
    for (const char* header :
         {"assert", "fcntl", "signal", "stdio", "stdlib", "string", "time", "unistd"}) {
      source += concat("#include <", header, ".h>\n");
    }
    return run_file(
        write("it's a test.c", concat(source, globals, "\nint main(void) {", statements, "}\n")),
        input);
  }

  harness::Cache cache{fs::absolute("cache")};
  harness::Builder builder{cache,
                           harness::Languages({source_file("harness/build/languages.yaml")})};
  std::vector<std::string> notes;  // Of the last build.
  harness::BuildOptions options{
      .limits = {harness::Seconds(1), 64 * harness::mebibyte, 16 * harness::mebibyte}};
};

struct SandboxedBench : Bench {
  SandboxedBench() { options.sandbox = &sandbox; }

  harness::Sandbox sandbox{{}, builder.languages().sandbox_paths()};
};

}  // namespace maze::test
