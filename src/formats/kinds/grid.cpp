// One row a line, as `grid` (words, or characters run together) or `csv` (between delimiters).
#include <algorithm>
#include <numeric>
#include <sstream>
#include <utility>

#include "board/color_name.hpp"
#include "board/remark.hpp"
#include "formats/board_builder.hpp"
#include "formats/detect/plausible.hpp"
#include "formats/detect/printed.hpp"
#include "formats/detect/sheet_labels.hpp"
#include "formats/detect/size_line.hpp"
#include "formats/detect/title.hpp"
#include "formats/format.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {
namespace {

/// The heights of the blocks between blank rows, if all the rest of the input has one width.
/// A square first block is a whole board, so that ends the look-ahead.
std::vector<std::size_t> even_blocks(Lines& lines, RowStyle style, std::size_t width) {
  constexpr std::size_t most_rows = 1024;
  std::vector<std::size_t> heights = {0};
  for (std::size_t ahead = 0; ahead < most_rows; ++ahead) {
    const Line* line = lines.peek(ahead);
    if (line != nullptr && !line->blank()) {
      if (style.split(line->text).size() != width) {
        break;
      }
      ++heights.back();
    } else if (heights.size() == 1 && heights.back() == width) {
      break;
    } else if (line == nullptr) {
      std::erase(heights, 0);
      return heights;
    } else if (heights.back() > 0) {
      heights.push_back(0);
    }
  }
  return {};
}

template <bool Delimited>
class RowsParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    std::vector<Remark> doubts;
    const std::size_t next_line = lines.peek_filled() == nullptr ? 0 : lines.peek()->number;
    if (splits_) {
      skip_title(lines, options, doubts);
    }
    if (lines.peek_filled() == nullptr) {
      return std::nullopt;
    }
    const std::size_t first_line = lines.peek()->number;
    const std::optional<std::size_t> height = take_size_line(lines, options, doubts);
    const bool headed = height || first_line != next_line;
    const RowStyle style = style_of(lines);
    if (!splits_) {
      splits_ = true;
      splits_ = options.split_at_blank_rows ? *options.split_at_blank_rows
                                            : height || guess_split(lines, style, doubts);
    }
    Puzzle puzzle{.board = read_rows(lines, style, height, doubts), .line = first_line};
    doubt_split(puzzle.board, headed, doubts);
    puzzle.remarks = std::move(doubts);
    judge_guess(puzzle, options, Delimited ? "csv" : "grid");
    return puzzle;
  }

  void recover(Lines& lines) override {
    while (has_row(lines)) {
      lines.take();
    }
  }

 private:
  Board read_rows(Lines& lines, RowStyle style, std::optional<std::size_t> height,
                  std::vector<Remark>& doubts) {
    const std::size_t skipped = Delimited && !height ? skip_sheet_labels(lines, style, doubts) : 0;
    BoardBuilder builder(options);
    Printed printed;
    std::size_t columns = 0;
    for (std::size_t rows = 0;
         height ? rows < *height && lines.peek_filled() != nullptr : has_row(lines); ++rows) {
      if (builder.has_start() && printed.take_ending(lines, builder, doubts)) {
        break;
      }
      const Line line = lines.take();
      if (style.kind == RowStyle::characters && RowStyle::of(line.text).kind != style.kind) {
        throw InputError(line.number,
                         "this row has separators between its cells, but the first has none");
      }
      const std::vector<std::string> cells = style.split(line.text);
      const Tokens row(cells.begin() + static_cast<std::ptrdiff_t>(std::min(skipped, cells.size())),
                       cells.end());
      columns = columns == 0 ? std::max<std::size_t>(row.size(), 1) : columns;
      if (const auto marked = style.marked_cell(line.text); marked && *marked >= skipped) {
        builder.mark_start(builder.cell_count() + *marked - skipped, line.number);
      }
      builder.add_row(row, columns, line.number);
      printed.note_row(line.text);
    }
    if (height && has_row(lines) && !find_size_line(lines)) {
      throw InputError(lines.peek()->number, in_quotes(trim(lines.peek()->text)) + " follows the " +
                                                 counted(*height, "row") +
                                                 " that the size above them declares");
    }
    if (printed.looks_hexagonal(builder) && !options.neighbors) {
      doubts.push_back({{"every other row is shifted, but the cells were taken as squares; "},
                        advice("neighbors", "hex"),
                        {" takes them as hexagons"}});
    }
    Board board = builder.build(columns);
    printed.label(board);
    return board;
  }

  /// Boards of one width and different heights are more often one board with a stray blank row.
  /// A lone line below a board may be its goal, or its answer.
  void doubt_split(const Board& board, bool headed, std::vector<Remark>& doubts) {
    const Size size{static_cast<std::size_t>(board.rows()),
                    static_cast<std::size_t>(board.columns())};
    const Size before = std::exchange(last_, size);
    if (headed || options.split_at_blank_rows || before.rows == size.rows) {
      return;
    }
    if (before.columns == size.columns) {
      doubts.push_back({{"a blank row was taken to part this board from one of the same width; "},
                        advice("split_at_blank_rows", "false"),
                        {" joins them"}});
    } else if (size.rows == 1 && before.rows > 1) {
      doubts.push_back(says("this line was taken as a board, not as part of the one above"));
    }
  }

  static RowStyle style_of(Lines& lines) {
    RowStyle style = RowStyle::of(lines.peek_filled()->text);
    // The brackets of a start and a printed wall take the place of blanks.
    constexpr std::size_t most_rows = 64;
    for (std::size_t ahead = 0; style.kind == RowStyle::characters && ahead < most_rows &&
                                lines.peek(ahead)->text.find_first_of("[#") != std::string::npos &&
                                lines.peek(ahead + 1) != nullptr &&
                                !lines.peek(ahead + 1)->blank();) {
      const RowStyle below = RowStyle::of(lines.peek(++ahead)->text);
      style = below.kind == RowStyle::words ? below : style;
    }
    if (Delimited) {
      return style.kind == RowStyle::delimited ? style : RowStyle{RowStyle::delimited};
    }
    if (style.kind == RowStyle::delimited) {
      return style.delimiter == '\t' ? RowStyle{RowStyle::words} : style;
    }
    return style;
  }

  bool has_row(Lines& lines) const {
    return splits_ == false ? lines.peek_filled() != nullptr
                            : lines.peek() != nullptr && !lines.peek()->blank();
  }

  /// Blank rows separate boards, unless the pieces only make sense together.
  bool guess_split(Lines& lines, RowStyle style, std::vector<Remark>& doubts) {
    const std::size_t width = style.split(lines.peek()->text).size();
    const std::vector<std::size_t> heights = options.format == "auto" || Delimited
                                                 ? even_blocks(lines, style, width)
                                                 : std::vector<std::size_t>();
    if (heights.size() < 2) {
      return true;
    }
    const std::size_t rows = std::accumulate(heights.begin(), heights.end(), std::size_t{0});
    if (rows == width || (rows == heights.size() && rows > 2)) {
      doubts.push_back({{"blank rows were ignored to make one board; "},
                        advice("split_at_blank_rows", "true"),
                        {" makes " + std::to_string(heights.size())}});
      return false;
    }
    if (heights.size() == 2 && (Delimited || heights[0] != heights[1])) {
      splits_ = false;
      throw Remarked<InputError>({{"this could be one board with a blank row ("},
                                  advice("split_at_blank_rows", "false"),
                                  {") or two boards ("},
                                  advice("split_at_blank_rows", "true"),
                                  {")"}},
                                 lines.take().number);
    }
    return true;
  }

  /// Unset until the first board.
  std::optional<bool> splits_;
  /// Of the board before.
  Size last_;
};

std::string write_grid(const Spelled& spelled) {
  const bool single = std::all_of(spelled.names.begin(), spelled.names.end(), is_one_character);
  if (!single && spelled.board.columns() == 1) {
    throw std::invalid_argument("a word alone on a line would be read as a row of letters");
  }
  // Rows of 36, 49 and so on characters would pass for a board each.
  const auto columns = static_cast<std::size_t>(spelled.board.columns());
  const bool like_lines = square_side(columns) && (columns > 25 || spelled.board.rows() == 1);
  return spelled.rows(single && !like_lines ? "" : " ");
}

std::string write_csv(const Spelled& spelled) { return spelled.rows(","); }

bool is_csv_name(std::string_view name) {
  const Tokens words = split_at(name, ' ');
  return std::all_of(words.begin(), words.end(), is_plain_name);
}

/// Whether a reader would take the board's first row for a title above it.
template <bool Delimited>
bool passes_for_titled(const Spelled& spelled) {
  if (std::none_of(spelled.names.begin(), spelled.names.end(), has_letter)) {
    return false;
  }
  std::istringstream text(Delimited ? write_csv(spelled) : write_grid(spelled));
  Lines lines(text);
  try {
    std::vector<Remark> doubts;
    skip_title(lines, {.format = Delimited ? "csv" : "grid"}, doubts);
  } catch (const InputError&) {
    return true;
  }
  return lines.last_taken() > 0;
}

}  // namespace

const Format grid_format{.name = "grid",
                         .make = make_parser<RowsParser<false>>,
                         .write = write_grid,
                         .holds = oblongs | walls,
                         .can_spell = is_plain_name,
                         .between_boards = "\n",
                         .misreads = passes_for_titled<false>};
const Format csv_format{.name = "csv",
                        .make = make_parser<RowsParser<true>>,
                        .write = write_csv,
                        .holds = oblongs | walls,
                        .can_spell = is_csv_name,
                        .between_boards = "\n",
                        .misreads = passes_for_titled<true>};

}  // namespace floodit::detail
