#include "harness/run/supervisor/capture.hpp"

#include <fcntl.h>

#include <cerrno>
#include <system_error>

namespace maze::harness {
namespace {

constexpr std::size_t kept_at_each_end = std::size_t{1} << 14;

}  // namespace

Capture::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "pipe");
  }
  read = Descriptor(ends[0]);
  write = Descriptor(ends[1]);
  ::fcntl(read.get(), F_SETFL, O_NONBLOCK);
}

std::string_view Capture::Pipe::read_some() {
  static std::array<char, std::size_t{1} << 16> buffer;
  const ssize_t got = ::read(read.get(), buffer.data(), buffer.size());
  if (got <= 0) return {};
  total += got;
  return {buffer.data(), static_cast<std::size_t>(got)};
}

Capture::Capture(int output, std::uint64_t output_limit)
    : output_(output), room_(output_limit + 1) {}

std::size_t Capture::drain() {
  const std::uint64_t before = out_.total + err_.total;
  for (std::string_view text = out_.read_some().substr(0, room_); !text.empty();) {
    const ssize_t written = ::write(output_, text.data(), text.size());
    if (written < 0)
      throw std::system_error(errno, std::generic_category(), "cannot keep the output");
    text.remove_prefix(written);
    room_ -= written;
  }
  errors_ += err_.read_some();
  if (errors_.size() > 2 * kept_at_each_end) {
    errors_.erase(kept_at_each_end, errors_.size() - 2 * kept_at_each_end);
  }
  return out_.total + err_.total - before;
}

std::string Capture::errors() const {
  std::string text = errors_;
  return err_.total > text.size() ? text.insert(kept_at_each_end, "\n[...]\n") : text;
}

}  // namespace maze::harness
