#include "common/byte_source.hpp"

#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

#include "common/errors.hpp"
#include "common/text.hpp"

namespace maze {
namespace {

[[noreturn]] void fail_to_read(const std::string& name) {
  const std::string cause = std::generic_category().message(errno);
  throw FileError(concat("cannot read ", name, ": ", cause));
}

}  // namespace

void ByteSource::Closer::operator()(std::FILE* file) const {
  // Nothing was written, so a failed close loses nothing.
  if (file != stdin) static_cast<void>(std::fclose(file));
}

ByteSource ByteSource::open(const std::string& path) {
  ByteSource source;
  source.name_ = path == "-" ? "standard input" : printable(path);
  source.file_.reset(path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
  if (!source.file_) fail_to_read(source.name_);
  // Left uninitialised: a small file then touches only the pages that it fills.
  source.buffer_.reset(new Buffer);  // NOLINT(modernize-make-unique)
  source.unread_ = {source.buffer_->data(), 0};
  return source;
}

ByteSource ByteSource::in_memory(std::string name, std::string_view text) {
  ByteSource source;
  source.name_ = std::move(name);
  source.unread_ = text;
  return source;
}

void ByteSource::refill() {
  if (!file_) return;
  const std::size_t kept = unread_.size();
  std::memmove(buffer_->data(), unread_.data(), kept);
  // Whole blocks let stdio read straight into our buffer.
  constexpr std::size_t block = 4096;
  const std::size_t wanted = (buffer_->size() - kept) / block * block;
  const std::size_t got = std::fread(buffer_->data() + kept, 1, wanted, file_.get());
  if (std::ferror(file_.get()) != 0) fail_to_read(name_);
  if (got < wanted) file_.reset();
  unread_ = {buffer_->data(), kept + got};
}

}  // namespace maze
