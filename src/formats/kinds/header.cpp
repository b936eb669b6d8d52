// `ROWS COLS COLOURS`, the cells in any line layout, and perhaps the known optimum.
#include <algorithm>

#include "board/color_name.hpp"
#include "board/remark.hpp"
#include "formats/board_builder.hpp"
#include "formats/format.hpp"

namespace floodit::detail {
namespace {

Tokens words_of(const Line& line) {
  return split_fields(std::string_view(line.text).substr(0, line.text.find('#')));
}

bool is_empty(const Line& line) {
  const std::size_t first = line.text.find_first_not_of(" \t,;\"");
  return first == std::string::npos || line.text[first] == '#';
}

/// Skips comments and blank lines, then peeks.
const Line* peek_content(Lines& lines) {
  while (lines.peek() != nullptr && is_empty(*lines.peek())) {
    lines.take();
  }
  return lines.peek();
}

/// The words of one board, which may begin and end on any line but never shares one.
class Numbers {
 public:
  explicit Numbers(Lines& lines) : lines_(lines) {}

  /// Empty at the end of the input.
  std::string_view next() {
    if (left_on_line() == 0) {
      if (peek_content(lines_) == nullptr) {
        return {};
      }
      line_ = lines_.take();
      words_ = words_of(line_);
      used_ = 0;
    }
    const std::string_view word = words_[used_++];
    if (!to_number(word)) {
      throw InputError(line(), "expected a number, found " + in_quotes(word));
    }
    return word;
  }

  [[nodiscard]] std::size_t left_on_line() const { return words_.size() - used_; }
  [[nodiscard]] std::size_t line() const { return line_.number; }

 private:
  Lines& lines_;
  Line line_;
  Tokens words_;
  std::size_t used_ = 0;
};

class HeaderParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    if (peek_content(lines) == nullptr) {
      return std::nullopt;
    }
    Numbers numbers(lines);
    const std::size_t first_line = lines.peek()->number;
    const std::string rows(numbers.next());
    const std::string columns(numbers.next());
    const auto colors = to_number(numbers.next());
    if (!colors) {
      throw InputError(first_line, "expected the numbers of rows, columns and colours");
    }
    const Size size = read_size(rows, columns, first_line);
    if (*colors > max_colors) {
      throw InputError(first_line, "too many colours: the limit is " + std::to_string(max_colors));
    }
    std::vector<Remark> doubts;
    Board board = read_cells(numbers, size, static_cast<std::size_t>(*colors), doubts);
    Puzzle puzzle{.board = std::move(board), .line = first_line, .remarks = std::move(doubts)};
    puzzle.known_optimum = read_optimum(numbers, lines, size);
    return puzzle;
  }

  /// Rows of three cells look like headers, so a header must also declare another width.
  void recover(Lines& lines) override {
    for (; peek_content(lines) != nullptr; lines.take()) {
      const Tokens words = words_of(*lines.peek());
      if (words.size() == 3 && all_numbers(words) && lines.peek(1) != nullptr &&
          words_of(*lines.peek(1)).size() > 3) {
        return;
      }
    }
  }

 private:
  Board read_cells(Numbers& numbers, Size size, std::size_t colors,
                   std::vector<Remark>& doubts) const {
    BoardBuilder builder(options);
    bool turned = size.rows != size.columns && size.columns > 1 && size.rows > 1;
    for (std::size_t seen = 0; builder.cell_count() < size.cells(); seen = builder.color_count()) {
      turned = turned && (numbers.left_on_line() == 0) == (builder.cell_count() % size.rows == 0);
      const std::string_view cell = numbers.next();
      if (cell.empty()) {
        throw InputError(numbers.line(), "the board ends after " +
                                             std::to_string(builder.cell_count()) + " of its " +
                                             counted(size.cells(), "cell"));
      }
      builder.add(cell, numbers.line());
      // Some give the highest colour of 0 to K as the count. More than that is another format.
      if (builder.color_count() > std::max(seen, colors)) {
        const std::string cause = "the header declares " + counted(colors, "colour") + ", and " +
                                  in_quotes(cell) + (seen > colors ? " makes two" : " is one") +
                                  " more";
        if (seen > colors) {
          throw InputError(numbers.line(), cause);
        }
        doubts.push_back(says(cause));
      }
    }
    if (turned) {
      doubts.push_back(says("the header declares " + counted(size.rows, "row") + " of " +
                            std::to_string(size.columns) + " and was followed, but the cells are " +
                            "written as " + std::to_string(size.columns) + " of " +
                            std::to_string(size.rows)));
    }
    builder.declare_numbers(builder.knows("0") ? 0 : 1, colors);
    return builder.build(size.columns);
  }

  static std::optional<int> read_optimum(Numbers& numbers, Lines& lines, Size size) {
    if (numbers.left_on_line() > 1) {
      throw InputError(numbers.line(), "there are more than the " + counted(size.cells(), "cell") +
                                           " that the header declares");
    }
    if (numbers.left_on_line() == 0 &&
        (peek_content(lines) == nullptr || words_of(*lines.peek()).size() != 1)) {
      return std::nullopt;
    }
    const std::optional<int> optimum = to_int(numbers.next());
    return optimum == 0 ? std::nullopt : optimum;
  }
};

std::string write_header(const Spelled& spelled) {
  // Readers of this format take the count as the highest colour.
  std::uint64_t colors = spelled.names.size();
  for (const std::string& name : spelled.names) {
    colors = std::max(colors, std::min<std::uint64_t>(to_number(name).value_or(0), max_colors));
  }
  const std::optional<int>& optimum = spelled.puzzle.known_optimum;
  return std::to_string(spelled.board.rows()) + " " + std::to_string(spelled.board.columns()) +
         " " + std::to_string(colors) + "\n" + spelled.rows(" ") +
         (optimum && spelled.puzzle.played.empty() ? std::to_string(*optimum) + "\n" : "");
}

}  // namespace

const Format header_format{"header", make_parser<HeaderParser>, write_header,
                           oblongs | spare_colors, is_number};

}  // namespace floodit::detail
