// A dialogue as the ICPC format writes it: < before the jury's lines, > before the solution's, and
// a line --- between passes.
#pragma once

#include <string>
#include <string_view>

namespace maze::harness {

enum class Speaker : char { jury = '<', solution = '>' };

class Transcript {
 public:
  /// A longer one keeps its start and its end.
  static constexpr std::size_t largest = std::size_t{8} << 20U;

  /// A line may arrive in pieces.
  void add(Speaker speaker, std::string_view words);
  void start_next_pass();
  [[nodiscard]] std::string text() const;

 private:
  void end_line();

  std::string text_;
  Speaker speaker_ = Speaker::jury;
  bool has_lost_middle_ = false;
};

}  // namespace maze::harness
