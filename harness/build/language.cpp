#include "harness/build/language.hpp"

#include <algorithm>
#include <cctype>

#include "common/byte_source.hpp"
#include "common/text.hpp"
#include "harness/run/search_path.hpp"

namespace maze::harness {
namespace {

const std::vector<Language>& source_languages() {
  static const std::vector<Language> table = {
      {.name = "C",
       .extensions = {".c"},
       .package = "gcc",
       .compile = {"gcc", "-std=gnu17", "-O2", "-DONLINE_JUDGE", "-x", "c", "{source}", "-x",
                   "none", "-o", "{build}/program", "-lm"},
       .run = {"{build}/program"},
       .preprocess = {"gcc", "-std=gnu17", "-O2", "-DONLINE_JUDGE", "-E", "-x", "c", "{source}"},
       .sanitizable = true},
      {.name = "C++",
       .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
       .package = "g++",
       .compile = {"g++", "-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-x", "c++", "{source}", "-x",
                   "none", "-o", "{build}/program"},
       .run = {"{build}/program"},
       .preprocess = {"g++", "-std=gnu++20", "-O2", "-DONLINE_JUDGE", "-E", "-x", "c++",
                      "{source}"},
       // C++20 removed `cin >> pointer`, which much contest code uses to read a row.
       .second_try = {"-std=gnu++17"},
       .sanitizable = true,
       .out_of_memory_markers = {"std::bad_alloc"}},
      {.name = "Python",
       .extensions = {".py"},
       .package = "python3",
       .compile = {"python3", "-I", "-c",
                   "import py_compile, sys; sys.exit(not py_compile.compile(*sys.argv[1:3]))",
                   "{source}", "{build}/checked.pyc"},
       .run = {"python3", "-B", "{source}"},
       .locate = {"python3", "-I", "-c", "import sys; print(sys.executable, end='')"},
       .time_factor = 3,
       .memory_allowance_mib = 32,
       .out_of_memory_markers = {"\nMemoryError"},
       .uncaught_exception_marker = "Traceback (most recent call last)"},
      {.name = "Java",
       .extensions = {".java"},
       .package = "default-jdk-headless",
       .compile = {"javac", "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                   "-encoding", "UTF-8", "-proc:none", "-cp", "{build}", "-d", "{build}",
                   "{source}"},
       .run = {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=2",
               "-Xmx{memory}m", "-Xss64m", "-DONLINE_JUDGE=true", "-cp", "{build}", "{entry}"},
       .time_factor = 3,
       .memory_allowance_mib = 128,
       .out_of_memory_markers = {"java.lang.OutOfMemoryError", "java.lang.StackOverflowError"},
       .uncaught_exception_marker = "Exception in thread",
       .name_source = name_java_source}};
  return table;
}

const Language* language_with_extension(std::string_view extension) {
  for (const Language& language : source_languages()) {
    const auto& known = language.extensions;
    if (std::find(known.begin(), known.end(), extension) != known.end()) return &language;
  }
  return nullptr;
}

}  // namespace

const Language* find_language(const std::filesystem::path& file) {
  std::string extension = file.extension();
  if (const Language* const exact = language_with_extension(extension)) return exact;
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  if (const Language* const folded = language_with_extension(extension)) return folded;

  // The permission alone proves nothing: on a Windows drive every file has it.
  static const Language executable{
      .name = "executable", .run = {"{source}"}, .out_of_memory_markers = {"std::bad_alloc"}};
  if (!is_executable_file(file)) return nullptr;
  ByteSource source = ByteSource::open(file);
  const std::string_view head = source.window(4);
  return head.starts_with("\177ELF") || head.starts_with("#!") ? &executable : nullptr;
}

std::string known_extensions() {
  std::string text;
  for (const Language& language : source_languages()) {
    text += concat(text.empty() ? "" : " ", language.extensions.front());
  }
  return text;
}

}  // namespace maze::harness
