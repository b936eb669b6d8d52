// `ROWS COLS COLOURS`, the cells in any line layout, and perhaps the known optimum.
#include <algorithm>

#include "base/spelling.hpp"
#include "formats/detect/opening.hpp"
#include "formats/format.hpp"

namespace floodit::detail {
namespace {

Tokens words_of(const Line& line) {
  return split_fields(std::string_view(line.text).substr(0, line.text.find('#')));
}

/// Skips comments and blank lines, then peeks.
const Line* peek_content(Lines& lines) {
  while (lines.peek_filled() != nullptr &&
         lines.peek()->text[lines.peek()->text.find_first_not_of(" \t,;\"")] == '#') {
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
    if (!is_number(word)) {
      throw unexpected_text(line(), "a number", word);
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
    Puzzle puzzle = read_cells(numbers, size, static_cast<std::size_t>(*colors));
    puzzle.line = first_line;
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
  Puzzle read_cells(Numbers& numbers, Size size, std::size_t colors) const {
    BoardBuilder builder(options);
    std::string excess;
    bool turned = size.can_turn();
    for (std::size_t seen = 0; builder.cell_count() < size.cells(); seen = builder.color_count()) {
      turned = turned && (numbers.left_on_line() == 0) == (builder.cell_count() % size.rows == 0);
      const std::string_view cell = numbers.next();
      if (cell.empty()) {
        throw ends_early(numbers.line(), builder.cell_count(), size.cells(), "cell");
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
        excess = cause;
      }
    }
    std::vector<Remark> doubts;
    if (!excess.empty() && !(builder.knows("0") && builder.knows(std::to_string(colors)))) {
      doubts.push_back(says(excess));
    }
    if (turned) {
      doubts.push_back(doubt_swapped_sides(size, options.format == "auto"));
    }
    builder.declare_numbers(builder.knows("0") ? 0 : 1, colors);
    return {.board = builder.build(size.columns), .remarks = std::move(doubts)};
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

/// Three numbers over rows of three are a header, or a first row. So may be those of later boards.
Claim claim_rows_of_three(Opening& opening) {
  const Block run = opening.run_of_width(3);
  Block cells;
  std::size_t at = 0;
  Bits headers = 0;
  for (; at < run.size(); headers += 4) {
    auto header = opening.numbers(at++, 3);
    // The parser asks about sides that are swapped.
    if (!header.empty() && header[0] == 3 && header[1] + 1 == run.size()) {
      std::swap(header[0], header[1]);
    }
    if (!header.empty() && at == run.size() && !cells.empty() && !opening.text(at).empty()) {
      return {impossible};
    }
    if (header.empty() || header[1] != 3 || header[0] == 0 || header[0] > run.size() - at) {
      return {};
    }
    for (const std::size_t end = at + static_cast<std::size_t>(header[0]); at < end; ++at) {
      const auto row = opening.numbers(at, 3);
      if (row.empty() || *std::max_element(row.begin(), row.end()) > header[2]) {
        return {};
      }
      cells.push_back(run[at]);
    }
  }
  // Its optimum follows, or a board of another width.
  if (!opening.ends_block(at - 1)) {
    return {impossible};
  }
  return {board_cost(run) - board_cost(cells) - headers,
          "a header and " + counted(cells.size(), "row"),
          "a board of " + counted(run.size(), "row")};
}

Claim claim_header(Opening& opening) {
  const Tokens words = opening.words(0);
  const auto first =
      words.size() < 3 ? std::vector<std::uint64_t>() : opening.numbers(0, words.size());
  if (first.empty()) {
    return {};
  }
  const std::uint64_t cells = first[0] * first[1];
  const Tokens next = opening.words(1);
  if (first.size() > 3) {
    const bool fits = next.size() <= 1 && first[0] > 1 && first[1] > 1 &&
                      (first.size() - 3 == cells || first.size() - 3 == cells + 1);
    const auto is_cell = [&](std::uint64_t number) {
      return std::count(first.begin() + 3, first.end(), number) > 0;
    };
    return fits && next.empty() && is_cell(first[0]) && is_cell(first[1]) && is_cell(first[2])
               ? Claim{1, "a header and its cells", "a board of one row"}
               : Claim::sure_if(fits);
  }
  if (next.empty() && first[0] < 10 && first[1] < 10 && cells > 0) {
    return {0, "a header without its cells", "a board of one row"};
  }
  const bool in_sheet = RowStyle::of(opening.text(0)).kind == RowStyle::delimited;
  if (next.size() == 3) {
    return in_sheet ? Claim() : claim_rows_of_three(opening);
  }
  // A second row that is one cell short or long is a ragged grid, unless the header foretells it.
  const bool ragged =
      (next.size() == 2 || next.size() == 4) && cells < 81 &&
      ((in_sheet && cells != 4) || (next.size() != first[1] && next.size() != cells &&
                                    (next.size() != first[0] || first[1] == 3)));
  const bool is_heading = next.size() == 1 && next[0].size() == 3 &&
                          labels_cost({words.begin(), words.end()}) != impossible;
  return Claim::sure_if(!ragged && !is_heading && !has_marked_cell(opening.text(1)) &&
                        (cells > 0 || !next.empty()));
}

std::string write_header(const Spelled& spelled) {
  // Readers of this format take the count as the highest colour.
  std::uint64_t colors = spelled.names.size();
  for (const std::string& name : spelled.names) {
    colors = std::max(colors, std::min<std::uint64_t>(to_number(name).value_or(0), max_colors));
  }
  const std::optional<int>& optimum = spelled.puzzle.known_optimum;
  const Board& board = spelled.board;
  const std::string text = std::to_string(board.rows()) + " " + std::to_string(board.columns()) +
                           " " + std::to_string(colors) + "\n" + spelled.rows(" ");
  if (optimum && spelled.puzzle.played.empty()) {
    return text + std::to_string(*optimum) + "\n";
  }
  // An unknown optimum tells the header from a first row of three.
  return board.columns() == 3 && !reads_back(text, board) ? text + "0\n" : text;
}

}  // namespace

const Format header_format{.name = "header",
                           .make = make_parser<HeaderParser>,
                           .write = write_header,
                           .holds = oblongs | spare_colors,
                           .can_spell = is_number,
                           .claims = claim_header};

}  // namespace floodit::detail
