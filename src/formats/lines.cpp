#include "formats/lines.hpp"

#include <floodit/error.hpp>
#include <istream>
#include <utility>

#include "formats/kinds/link_text.hpp"
#include "formats/text.hpp"

namespace floodit::detail {

Lines::Lines(std::istream& input) : input_(input.rdbuf()), decoder_(input) { begin_board(); }

void Lines::begin_board() {
  allowed_ = {4 * max_cells, 64 * max_cells, "a board may take at most "};
  used_ = {};
}

void Lines::begin_recovery() {
  allowed_ = {max_cells / 2, 8 * max_cells, "reading stops, as no other board begins within "};
  used_ = {};
}

bool Lines::read_line() {
  // Twice the rows of a spreadsheet, which may save them all.
  constexpr std::size_t most_blanks = std::size_t{1} << 21U;
  constexpr std::size_t blanks_kept = 4;
  if (error_) {
    std::rethrow_exception(std::exchange(error_, nullptr));
  }
  std::optional<std::string> text = decoder_.next_line();
  if (!text) {
    return false;
  }
  used_.bytes += text->size();
  if (++used_.lines > allowed_.lines || used_.bytes > allowed_.bytes) {
    decoder_.give_up_at(decoder_.count(), allowed_.purpose + std::to_string(allowed_.lines) +
                                              " lines and " + std::to_string(allowed_.bytes) +
                                              " bytes");
  }
  // A Markdown fence, pasted along with the board.
  if (text->starts_with("```") && !find_link(*text)) {
    text->clear();
  }
  Line line{decoder_.count(), tidied(std::move(*text))};
  blanks_in_a_row_ = line.blank() ? blanks_in_a_row_ + 1 : 0;
  if (blanks_in_a_row_ > most_blanks) {
    decoder_.give_up_at(decoder_.count(), "there are more than " + std::to_string(most_blanks) +
                                              " blank lines in a row");
  }
  if (blanks_in_a_row_ <= blanks_kept) {
    ahead_.push_back(std::move(line));
  }
  return true;
}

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
  last_taken_ = line.number;
  return line;
}

const Line* Lines::peek_filled() {
  while (peek() != nullptr && peek()->blank()) {
    take();
  }
  return peek();
}

const Line* Lines::peek_arrived() {
  try {
    while (ahead_.empty() || ahead_.front().blank()) {
      if (!ahead_.empty()) {
        take();
      } else if (input_->in_avail() <= 0 || !read_line()) {
        return nullptr;
      }
    }
    return &ahead_.front();
  } catch (const InputError&) {
    error_ = std::current_exception();
    return nullptr;
  }
}

}  // namespace floodit::detail
