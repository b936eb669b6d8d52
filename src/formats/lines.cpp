#include "formats/lines.hpp"

#include <floodit/formats.hpp>
#include <istream>
#include <utility>

namespace floodit::detail {
namespace {

/// Room for the largest board on one line.
constexpr std::size_t longest_line = 16 * max_cells;

}  // namespace

Lines::Lines(std::istream& input) : input_(input.rdbuf()), ended_(!input) {}

const Line* Lines::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead) {
    if (!read_line()) {
      return nullptr;
    }
  }
  return &ahead_[ahead];
}

Line Lines::take() {
  Line line = std::move(ahead_.front());
  ahead_.pop_front();
  return line;
}

const Line* Lines::peek_filled() {
  while (peek() != nullptr && peek()->blank()) {
    take();
  }
  return peek();
}

bool Lines::read_line() {
  std::string text;
  while (!ended_) {
    const int next = input_->sbumpc();
    const bool ends_windows_line = std::exchange(after_return_, next == '\r') && next == '\n';
    ended_ = next == std::streambuf::traits_type::eof();
    if (ends_windows_line) {
      continue;
    }
    if (ended_ || next == '\n' || next == '\r') {
      break;
    }
    if (next == 0) {
      give_up("this is not a text file: it has a NUL byte");
    }
    if (text.size() == longest_line) {
      give_up("the line is longer than " + std::to_string(longest_line) + " bytes");
    }
    text.push_back(static_cast<char>(next));
  }
  if (ended_ && text.empty()) {
    return false;
  }
  ahead_.push_back({++count_, std::move(text)});
  return true;
}

void Lines::give_up(const std::string& cause) {
  ended_ = true;
  throw InputError(count_ + 1, cause);
}

}  // namespace floodit::detail
