#include "harness/formats/write/statement_tools.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <cstdlib>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/toolchain.hpp"
#include "harness/run/search_path.hpp"
#include "harness/run/temporary_folder.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {
namespace {

const char* font_package_for(std::int32_t letter) {
  if (letter >= 0x1F000 && letter < 0x20000) return "fonts-noto-color-emoji";
  if (letter >= 0x1D400 && letter < 0x1D800) return "fonts-lmodern";
  return letter >= 0x2E80 ? "fonts-noto-cjk" : "fonts-noto-core";
}

/// A letter without a font would be printed as an empty box.
void require_fonts(Runner& runner, const std::string& page, Notes& notes) {
  constexpr std::int32_t first_beyond_latin = 0x250;
  constexpr std::int32_t italic_a = 0x1D44E;  // Formulas are set in such letters.
  std::map<std::int32_t, std::int32_t> by_block;
  if (contains(page, "<math")) by_block[italic_a / 256] = italic_a;
  const auto length = static_cast<std::int32_t>(page.size());
  for (std::int32_t at = 0, letter = 0; at < length;) {
    U8_NEXT(page, at, length, letter);
    const bool is_invisible =
        (letter >= 0x2000 && letter < 0x2070) || (letter >= 0xFE00 && letter < 0xFF00);
    if (letter >= first_beyond_latin && !is_invisible) by_block.emplace(letter / 256, letter);
  }
  for (const auto& [block, letter] : by_block) {
    const StatementTool fonts{"fc-list", "fontconfig"};
    if (fonts.run(runner, {fmt::format(":charset={:x}", letter)}).output.size() > 0) continue;
    const std::string cause = fmt::format("no font here has the letter U+{:04X}", letter);
    if (wish_for(font_package_for(letter))) throw MissingTool(cause);
    notes.push_back(doubt(Doubt::Kind::statement, cause,
                          concat("on Debian, install ", font_package_for(letter))));
  }
}

}  // namespace

bool wish_for(const std::string& package) {
  const char* const wish_list = std::getenv(missing_packages_variable);
  if (wish_list != nullptr) write_file(wish_list, package + '\n');
  return wish_list != nullptr;
}

bool has_wished() {
  const char* const wish_list = std::getenv(missing_packages_variable);
  return wish_list != nullptr && !fs::is_empty(wish_list);
}

Execution StatementTool::run(Runner& runner, const Arguments& arguments, const std::string& input,
                             const Arguments& environment) const {
  const auto found = find_program(program, user_search_path());
  if (!found) {
    wish_for(package);
    throw MissingTool(
        concat("the statement needs ", program, "; on Debian, run: apt-get install ", package));
  }
  const Command command{.arguments = {*found},
                        .limits = {.cpu = Seconds(60),
                                   .memory = 3072 * mebibyte,
                                   .output = 256 * mebibyte,
                                   .file = 1024 * mebibyte},
                        .environment = environment};
  Execution execution = runner.run(command.with(arguments), MemoryFile(input));
  if (const auto fault = find_limit_fault(execution, command.limits))
    throw InputError(concat("the statement cannot be converted: ", program, ' ', fault->reason));
  if (!execution.usage.succeeded())
    throw InputError("the statement cannot be converted: " + first_lines(execution.errors, 4));
  return execution;
}

std::vector<std::string> pages_of_pdf(Runner& runner, const std::string& pdf, int most_pages) {
  const TemporaryFolder work;
  StatementTool{"pdftocairo", "poppler-utils"}.run(runner,
                                                   {"-png", "-cropbox", "-scale-to", "1800", "-l",
                                                    concat(most_pages), "-", work.path() / "page"},
                                                   pdf);
  std::vector<std::string> pages;
  for (const fs::path& page : visible_entries(work.path())) pages.push_back(read_file(page));
  return pages;
}

std::string page_as_pdf(Runner& runner, const std::string& page, Notes& notes) {
  const StatementTool browser{"chromium", "chromium"};
  if (!find_program(browser.program, user_search_path())) browser.run(runner, {});
  require_fonts(runner, page, notes);
  const TemporaryFolder work;
  const fs::path pdf = work.path() / "page.pdf";
  write_file(work.path() / "page.html", page);
  // The page's policy forbids scripts and all loading. No name resolves, for the browser's own
  // requests. Its sandbox is off because that cannot start as root, or in most containers.
  browser.run(
      runner,
      {"--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
       "--disable-background-networking", "--disable-extensions", "--no-proxy-server",
       "--host-resolver-rules=MAP * ~NOTFOUND", "--no-pdf-header-footer",
       concat("--user-data-dir=", (work.path() / "profile").string()),
       "--print-to-pdf=" + pdf.string(), work.path() / "page.html"},
      "",
      {"HOME=" + work.path().string(), "XDG_CONFIG_HOME=" + work.path().string(), "TMPDIR=/tmp"});
  if (!fs::exists(pdf))
    throw InputError("the statement cannot be converted: chromium wrote no PDF");
  // The same page must give the same bytes. A date of the same length keeps the file's offsets.
  std::string bytes = read_file(pdf);
  for (const std::string_view key : {"/CreationDate (D:", "/ModDate (D:"}) {
    constexpr std::string_view date = "19700101000000";
    if (const std::size_t at = bytes.find(key); at != std::string::npos)
      bytes.replace(at + key.size(), date.size(), date);
  }
  return bytes;
}

}  // namespace maze::harness
