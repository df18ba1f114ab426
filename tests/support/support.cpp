#include "tests/support/support.hpp"

#include <algorithm>
#include <mutex>

#include "common/errors.hpp"
#include "generator/generator.hpp"
#include "harness/build/cache.hpp"
#include "harness/run/search_path.hpp"
#include "maze/maze_reader.hpp"

namespace maze::test {
namespace {

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string changed;
  for (const char letter : text) changed += letter == '\n' ? std::string(line_end) : concat(letter);
  return changed;
}

/// From Latin-1.
std::string as_utf16(std::string_view text, bool big_endian) {
  std::string wide = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : text) wide += big_endian ? concat('\0', letter) : concat(letter, '\0');
  return wide;
}

/// The homes lie here too, because the cache renames its entries, which needs one file system.
fs::path shared_cache() {
  fs::path folder = MAZE_BINARY_DIR "/test-cache";
  // The kit does not evict through links, so this keeps the folder from growing with every run.
  static std::once_flag evicted;
  std::call_once(evicted, [&folder] { harness::Cache(folder).evict(); });
  return folder;
}

/// Tests share what compilers made, which saves minutes. All else that the kit keeps starts empty.
void move_home(const fs::path& home) {
  // A rustc that rustup installed looks for its toolchain in the real home.
  if (const char* const real_home = std::getenv("HOME"))
    ::setenv("RUSTUP_HOME", concat(real_home, "/.rustup").c_str(), 0);
  ::setenv("HOME", home.c_str(), 1);
  ::setenv("XDG_CACHE_HOME", (home / ".cache").c_str(), 1);
  ::setenv("XDG_STATE_HOME", (home / ".local/state").c_str(), 1);
  const fs::path cache = harness::Cache::users_folder();
  fs::create_directories(cache);
  for (const char* kind : {"programs", "headers"}) {
    fs::create_directories(shared_cache() / kind);
    fs::create_directory_symlink(shared_cache() / kind, cache / kind);
  }
}

}  // namespace

Maze maze_of(std::string_view rows) {
  std::string text(rows);
  std::replace(text.begin(), text.end(), '/', '\n');
  return mazes_in(concat("1\n", std::count(rows.begin(), rows.end(), '/') + 1, '\n', text)).front();
}

std::vector<Maze> mazes_in(std::string_view input) {
  return read_mazes(ByteSource::in_memory("test.in", input));
}

std::vector<Maze> generate(std::string_view shape, int size, int count, std::uint64_t seed) {
  generator::Generator generator(
      {.seed = seed, .sizes = {{size, size}}, .shape = std::string(shape)});
  std::vector<Maze> mazes(count);
  for (Maze& maze : mazes) maze = generator.next();
  return mazes;
}

std::vector<std::pair<std::string, std::string>> saved_forms(std::string_view clean) {
  const std::string windows = with_line_ends(clean, "\r\n");
  return {{"CRLF", windows},
          {"CR", with_line_ends(clean, "\r")},
          {"UTF-8 BOM", concat("\xEF\xBB\xBF", clean)},
          {"UTF-16LE", as_utf16(windows, false)},
          {"UTF-16BE", as_utf16(windows, true)},
          {"UTF-16 with no-break spaces", as_utf16(with_line_ends(clean, "\xA0\n"), false)},
          {"blank lines", "\n \n" + with_line_ends(clean, "\n\n\t\n")},
          {"leading and trailing blanks", "  " + with_line_ends(clean, " \t\n\t ")},
          {"no final newline", std::string(clean.substr(0, clean.size() - 1))},
          {"no-break spaces", with_line_ends(clean, "\xC2\xA0\n\xE2\x80\xAF")},
          {"Windows-1252 no-break spaces", with_line_ends(clean, "\xA0\n")},
          {"Ctrl-Z", windows + "\x1A"},
          {"Ctrl-Z and a newline", windows + "\x1A\r\n"}};
}

fs::path source_file(std::string_view relative_path) {
  return fs::path(MAZE_SOURCE_DIR) / relative_path;
}

fs::path program(std::string_view name) {
  return fs::path(MAZE_BINARY_DIR) / "bin" / name;
}

fs::path supervisor() {
  return fs::path(MAZE_BINARY_DIR) / "libexec/maze-judge-kit/maze-supervisor";
}

bool is_running(std::string_view marker) {
  const fs::directory_iterator processes("/proc");
  return std::any_of(begin(processes), end(processes), [marker](const fs::path& process) {
    try {
      return contains(read_file(process / "cmdline"), marker);
    } catch (const FileError&) {
      return false;
    }
  });
}

Workspace::Workspace() : home_(shared_cache()) {
  fs::create_directory(folder_.path() / "it's here");
  fs::current_path(folder_.path() / "it's here");
  move_home(home_.path());
  // Otherwise grading would draw other tests on each run.
  write(home_.path() / ".local/state/maze-judge-kit/seed.txt", "1\n");
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::current_path(previous_, ignored);
}

std::string Workspace::write(const std::string& name, std::string_view text) {
  fs::create_directories(fs::absolute(name).parent_path());
  write_file(name, text);
  if (text.starts_with("#!")) fs::permissions(name, fs::perms(0755));
  return name;
}

Outcome Workspace::run(std::vector<std::string> words, std::string_view input) {
  const std::string path = concat(program("").string(), ':', harness::user_search_path());
  words.front() = harness::find_program(words.front(), path).value_or(words.front());
  const harness::Execution execution =
      runner.run({.arguments = words,
                  .limits = {harness::Seconds(1800), 8192 * harness::mebibyte,
                             1024 * harness::mebibyte, 1024 * harness::mebibyte},
                  .environment = {"PATH=" + path, "TMPDIR=" + temporary_.path().string()}},
                 harness::MemoryFile(input));
  BOOST_REQUIRE_MESSAGE(execution.usage.ending != harness::Ending::not_started, words.front());
  const int offset = execution.usage.ending == harness::Ending::signalled ? 128 : 0;
  return {offset + execution.usage.code, execution.output.contents(), execution.errors};
}

Outcome Workspace::shell(const std::string& script) {
  return run({"bash", "-c", script});
}

}  // namespace maze::test
