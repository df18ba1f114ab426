#include "harness/build/toolchain.hpp"

#include <fmt/format.h>

#include "harness/run/search_path.hpp"

namespace maze::harness {
namespace {

std::string ask(Runner& runner, const fs::path& tool, const std::vector<std::string>& arguments) {
  const Command command{
      .arguments = {tool},
      .limits = {.cpu = Seconds(30), .memory = 1024 * mebibyte, .output = mebibyte}};
  return runner.run(command.with(arguments)).output.contents();
}

}  // namespace

fs::path locate_tool(const Language& language, const std::string& name, const Sandbox* sandbox) {
  const auto path =
      find_program(name, sandbox != nullptr ? Sandbox::search_path : user_search_path());
  if (!path || (sandbox != nullptr && !sandbox->shows(*path))) {
    if (const auto own =
            sandbox != nullptr ? find_program(name, user_search_path()) : std::nullopt) {
      throw MissingTool(fmt::format(
          "{} needs {} under /usr, where the sandbox looks{}; --no-sandbox would use {}",
          language.name, name,
          language.package.empty() ? "" : " (Debian package: " + language.package + ")",
          own->string()));
    }
    throw MissingTool(
        fmt::format("{} needs {}, which is not installed{}{}", language.name, name,
                    sandbox != nullptr ? " under /usr, where the sandbox looks" : "",
                    language.package.empty() ? "" : " (Debian package: " + language.package + ")"));
  }
  return *path;
}

const Tool& Toolchain::find(Runner& runner, const Language& language, const std::string& name,
                            const Sandbox* sandbox) {
  const std::scoped_lock lock(mutex_);
  if (const auto known = found_.find({name, sandbox}); known != found_.end()) return known->second;

  fs::path path = locate_tool(language, name, sandbox);
  if (sandbox == nullptr && !language.locate.empty() && language.run.front() == name) {
    const fs::path real = ask(runner, path, language.locate);
    if (is_executable_file(real)) path = real;
  }
  // The version catches a new compiler behind an unchanged wrapper such as ccache or rustup. Other
  // tools may take seconds to tell it.
  const bool is_often_wrapped = !language.checking_flags.empty() || name == "rustc";
  const std::string identity =
      fmt::format("{} {} {} {}", fs::canonical(path).string(), fs::file_size(path),
                  fs::last_write_time(path).time_since_epoch().count(),
                  is_often_wrapped ? ask(runner, path, {"--version"}) : "");
  return found_[{name, sandbox}] = {path, identity};
}

}  // namespace maze::harness
