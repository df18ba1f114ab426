#include "harness/build/precompiled_header.hpp"

#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/includes.hpp"
#include "harness/build/recipe.hpp"

namespace maze::harness {
namespace {

constexpr const char* image_name = "prelude.h.gch";

/// The image is too large to digest on each use, and linking to it changes its ctime.
std::string stamp_of_image(const fs::path& image) {
  return concat(fs::file_size(image), ' ', fs::last_write_time(image).time_since_epoch().count());
}

}  // namespace

bool starts_by_including(std::string_view source, std::string_view header) {
  const auto take = [&source](std::string_view word, std::string_view blanks) {
    source.remove_prefix(std::min(source.find_first_not_of(blanks), source.size()));
    const bool is_there = source.starts_with(word);
    if (is_there) source.remove_prefix(word.size());
    return is_there;
  };
  while (take("/", whitespace)) {
    const bool is_block = take("*", "");
    if (!is_block && !take("/", "")) return false;
    const std::size_t end = source.find(is_block ? "*/" : "\n");
    if (end == std::string_view::npos) return false;
    // A backslash, a trigraph or a lone CR can move the end of a comment.
    const std::string_view comment = trimmed(source.substr(0, end));
    if (contains(comment, "\\") || contains(comment, "?\?/") ||
        (!is_block && contains(comment, "\r"))) {
      return false;
    }
    source.remove_prefix(end + (is_block ? 2 : 1));
  }
  return take("#", whitespace) && take("include", " \t") && take(concat('<', header, '>'), " \t");
}

std::optional<std::string> PrecompiledHeaders::supply(Runner& runner, const Recipe& recipe,
                                                      const fs::path& folder, bool one_of_many) {
  if (!recipe.can_use_precompiled_header()) return std::nullopt;
  const std::string entry = "headers/" + recipe.header_fingerprint();
  const fs::path helpers = folder / Recipe::helpers_folder;
  try {
    fs::create_directories(helpers);
    write_file(helpers / Recipe::prelude_name, recipe.prelude());
    if (auto includes = link(entry, helpers)) return includes;
    {
      // While one thread makes it, the others compile without.
      const std::scoped_lock lock(mutex_);
      if (!considered_.insert(entry).second) return std::nullopt;
    }
    const auto earlier = cache_.fetch(entry);
    if (earlier && earlier->contains("refused")) return std::nullopt;
    if (!earlier && !one_of_many) {
      cache_.store(entry, {{"wanted", {}}});
      return std::nullopt;
    }
    make(runner, recipe, entry);
    return link(entry, helpers);
  } catch (const std::runtime_error&) {
    // A full disk, or one without hard links, costs only the saving.
    return std::nullopt;
  }
}

std::optional<std::string> PrecompiledHeaders::link(const std::string& entry,
                                                    const fs::path& helpers) const {
  const auto records = cache_.fetch(entry);
  if (!records || !records->contains("stamp")) return std::nullopt;
  // Our own link keeps the image alive if the entry is evicted.
  std::error_code missing;
  fs::create_hard_link(cache_.folder() / entry / image_name, helpers / image_name, missing);
  const std::string& includes = records->at("includes").contents;
  if (!missing && stamp_of_image(helpers / image_name) == records->at("stamp").contents &&
      includes_are_unchanged(includes)) {
    return includes;
  }
  fs::remove(helpers / image_name);
  return std::nullopt;
}

void PrecompiledHeaders::make(Runner& runner, const Recipe& recipe,
                              const std::string& entry) const {
  const TemporaryFolder work(cache_.folder());
  write_file(work.path() / Recipe::prelude_name, recipe.prelude());
  const Execution execution = runner.run(recipe.header_command(work.path()));
  if (!execution.usage.succeeded()) {
    cache_.store(entry, {{"refused", {execution.errors}}});
    return;
  }
  const fs::path image = work.path() / image_name;
  cache_.store(entry,
               {{"stamp", {stamp_of_image(image)}},
                {"includes", {record_includes(execution.output.contents(), work.path())}}},
               image);
}

}  // namespace maze::harness
