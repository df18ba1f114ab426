#include "harness/build/precompiled_header.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/program_files.hpp"
#include "harness/build/recipe.hpp"

namespace maze::harness {
namespace {

constexpr const char* image_name = "prelude.h.gch";

Descriptor open_image(const fs::path& image) {
  return Descriptor(::open(image.c_str(), O_RDONLY | O_CLOEXEC));
}

/// The image is too large to digest on each use, and moving it into the cache changes its ctime.
std::string stamp_of_image(const Descriptor& image) {
  struct stat status {};
  if (::fstat(image.get(), &status) != 0) return "missing";
  return concat(status.st_size, ' ', status.st_mtim.tv_sec, ' ', status.st_mtim.tv_nsec);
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

std::optional<QuickCompilation> PrecompiledHeaders::compile(Runner& runner, const Recipe& recipe,
                                                            const fs::path& folder,
                                                            bool one_of_many) {
  if (!recipe.can_use_precompiled_header()) return std::nullopt;
  const Command command = recipe.compile_command_with_header();
  std::optional<Image> image;
  try {
    image = obtain(runner, recipe, one_of_many);
    if (image && command.sandbox != nullptr) image->file = sealed_copy(*image);
  } catch (const std::runtime_error&) {
    // A full disk costs only the saving.
    return std::nullopt;
  }
  if (!image) return std::nullopt;

  // The image arrives as the compiler's stdin, so no sandbox needs its own 120 MiB of it.
  const fs::path helpers = folder / Recipe::helpers_folder;
  write_tree({{Recipe::prelude_name, {recipe.prelude()}}}, helpers);
  fs::create_symlink("/proc/self/fd/0", helpers / image_name);
  Execution execution = runner.run(command, image->file);
  fs::remove_all(helpers);
  if (!execution.usage.succeeded()) return std::nullopt;
  return QuickCompilation{std::move(execution), image->includes};
}

auto PrecompiledHeaders::obtain(Runner& runner, const Recipe& recipe, bool one_of_many)
    -> std::optional<Image> {
  const std::string entry = "headers/" + recipe.header_fingerprint();
  if (auto image = open(entry)) return image;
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
  print_error(
      "Precompiling the standard header, to speed up later runs; this happens only once.\n");
  make(runner, recipe, entry);
  return open(entry);
}

auto PrecompiledHeaders::open(const std::string& entry) const -> std::optional<Image> {
  const auto records = cache_.fetch(entry);
  if (!records || !records->contains("stamp")) return std::nullopt;
  Image image{open_image(cache_.folder() / entry / image_name), records->at("stamp").contents,
              records->at("includes").contents};
  if (stamp_of_image(image.file) != image.stamp || !includes_are_unchanged(image.includes))
    return std::nullopt;
  return image;
}

void PrecompiledHeaders::make(Runner& runner, const Recipe& recipe,
                              const std::string& entry) const {
  const TemporaryFolder work(cache_.folder());
  write_file(work.path() / Recipe::prelude_name, recipe.prelude());
  const fs::path image = work.path() / image_name;
  const Execution execution = runner.run(recipe.header_command(work.path()));
  std::error_code no_image;
  fs::rename(work.path() / "program", image, no_image);
  if (!execution.usage.succeeded() || no_image) {
    cache_.store(entry, {{"refused", {execution.errors}}});
    return;
  }
  cache_.store(entry,
               {{"stamp", {stamp_of_image(open_image(image))}},
                {"includes", {record_includes(execution.output.contents(), work.path())}}},
               image);
}

/// Even a compiler that a submission has taken over cannot change this for the next submission.
Descriptor PrecompiledHeaders::sealed_copy(const Image& image) {
  const std::scoped_lock lock(mutex_);
  if (!sealed_.contains(image.stamp)) sealed_.emplace(image.stamp, MemoryFile(image.file));
  return sealed_.at(image.stamp).open_for_reading();
}

}  // namespace maze::harness
