#include "proof/lines.hpp"

#include <algorithm>
#include <charconv>
#include <istream>
#include <utility>

namespace floodit::checker {

std::string_view Lines::next_line(const char* too_long) {
  if (ahead_) {
    return *std::exchange(ahead_, std::nullopt);
  }
  ++line_number_;
  proof_.getline(line_.data(), static_cast<std::streamsize>(line_.size()));
  const auto count = static_cast<std::size_t>(proof_.gcount());
  require(!proof_.fail() || count + 1 < line_.size(), too_long);
  rest_ = std::string_view(line_).substr(0, proof_.good() ? count - 1 : count);
  require(proof_.good() || rest_ == "end", "the proof is cut short");
  rest_.remove_suffix(rest_.ends_with('\r') ? 1 : 0);
  return next_word();
}

bool Lines::next_line_is(std::string_view word) {
  ahead_ = next_line();
  return ahead_ == word;
}

std::string_view Lines::next_word() {
  const std::string_view word = rest_.substr(0, rest_.find(' '));
  rest_.remove_prefix(std::min(rest_.size(), word.size() + 1));
  return word;
}

std::size_t Lines::number(std::string_view word) const {
  std::size_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  require(error == std::errc() && end == word.data() + word.size(), "expected a number");
  return value;
}

}  // namespace floodit::checker
