#include "harness/run/channel.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <system_error>

namespace maze::harness {
namespace {

constexpr std::size_t max_descriptors = 3;

struct alignas(cmsghdr) ControlBuffer {
  std::array<char, CMSG_SPACE(max_descriptors * sizeof(int))> bytes{};
};

/// Followed by the folder, the arguments, the warm start and the environment, each ended by a NUL.
struct OrderHeader {
  Limits limits;
  std::size_t argument_count = 0;
  bool inherits_environment = true;
  bool is_paired = false;
  std::size_t warm_start_count = 0;
  std::size_t first_own_argument = 0;
};

template <typename Plain>
std::string bytes_of(const Plain& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <typename Plain>
Plain from_bytes(const std::string& bytes) {
  Plain value;
  if (bytes.size() < sizeof value) throw std::runtime_error("a supervisor message is cut short");
  std::memcpy(&value, bytes.data(), sizeof value);
  return value;
}

}  // namespace

std::string encode(const Order& order) {
  std::string bytes =
      bytes_of(OrderHeader{order.limits, order.arguments.size(), order.inherits_environment,
                           order.is_paired, order.warm_start.size(), order.first_own_argument});
  bytes += order.folder + '\0';
  for (const std::string& argument : order.arguments) bytes += argument + '\0';
  for (const std::string& argument : order.warm_start) bytes += argument + '\0';
  for (const std::string& variable : order.environment) bytes += variable + '\0';
  return bytes;
}

Order decode_order(const std::string& bytes) {
  const auto header = from_bytes<OrderHeader>(bytes);
  std::size_t at = sizeof header;
  const auto next_text = [&] {
    std::string text(&bytes.at(at));
    at += text.size() + 1;
    return text;
  };
  Order order{header.limits, next_text(), {}, {}, header.inherits_environment, header.is_paired};
  while (order.arguments.size() < header.argument_count) order.arguments.push_back(next_text());
  while (order.warm_start.size() < header.warm_start_count) order.warm_start.push_back(next_text());
  order.first_own_argument = header.first_own_argument;
  while (at < bytes.size()) order.environment.push_back(next_text());
  return order;
}

std::string encode(const Report& report) {
  return bytes_of(report.usage) + report.errors;
}

Report decode_report(const std::string& bytes) {
  return {from_bytes<Usage>(bytes), bytes.substr(sizeof(Usage))};
}

std::string encode(const Pulse& pulse) {
  return bytes_of(pulse);
}

std::optional<Pulse> decode_pulse(const std::string& bytes) {
  static_assert(sizeof(Pulse) < sizeof(Usage), "the size tells a pulse from a report");
  return bytes.size() == sizeof(Pulse) ? std::optional(from_bytes<Pulse>(bytes)) : std::nullopt;
}

bool send_message(int socket, std::string bytes, const std::vector<int>& descriptors) {
  iovec data{bytes.data(), bytes.size()};
  msghdr header{};
  header.msg_iov = &data;
  header.msg_iovlen = 1;
  ControlBuffer control;
  if (!descriptors.empty()) {
    const std::size_t length = descriptors.size() * sizeof(int);
    header.msg_control = control.bytes.data();
    header.msg_controllen = CMSG_SPACE(length);
    cmsghdr* const rights = CMSG_FIRSTHDR(&header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(length);
    std::memcpy(CMSG_DATA(rights), descriptors.data(), length);
  }
  if (::sendmsg(socket, &header, MSG_NOSIGNAL) >= 0) return true;
  if (errno == EPIPE || errno == ECONNRESET) return false;
  throw std::system_error(errno, std::generic_category(), "cannot message the supervisor");
}

std::optional<Message> receive_message(int socket) {
  const ssize_t length = ::recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC);
  if (length <= 0) return std::nullopt;

  Message message{std::string(length, '\0'), {}};
  iovec data{message.bytes.data(), message.bytes.size()};
  ControlBuffer control;
  msghdr header{};
  header.msg_iov = &data;
  header.msg_iovlen = 1;
  header.msg_control = control.bytes.data();
  header.msg_controllen = control.bytes.size();
  if (::recvmsg(socket, &header, MSG_CMSG_CLOEXEC) != length) return std::nullopt;

  if (const cmsghdr* const rights = CMSG_FIRSTHDR(&header)) {
    for (std::size_t at = 0; at < rights->cmsg_len - CMSG_LEN(0); at += sizeof(int)) {
      int number = -1;
      std::memcpy(&number, CMSG_DATA(rights) + at, sizeof number);
      message.descriptors.emplace_back(number);
    }
  }
  return message;
}

}  // namespace maze::harness
