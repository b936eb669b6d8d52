#include "formats/lines.hpp"

#include <utility>

#include "formats/text.hpp"

namespace floodit::detail {

const Line* Lines::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead) {
    std::optional<std::string> text = decoder_.next_line();
    if (!text) {
      return nullptr;
    }
    // A Markdown fence, pasted along with the board.
    if (text->starts_with("```")) {
      text->clear();
    }
    ahead_.push_back({decoder_.count(), tidied(std::move(*text))});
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

}  // namespace floodit::detail
