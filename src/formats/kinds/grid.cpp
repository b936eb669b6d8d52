// One row a line, as `grid` (words, or characters run together) or `csv` (between delimiters).
#include <algorithm>
#include <numeric>
#include <sstream>

#include "board/color_name.hpp"
#include "board/remark.hpp"
#include "formats/board_builder.hpp"
#include "formats/detect/sheet_labels.hpp"
#include "formats/detect/title.hpp"
#include "formats/format.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {
namespace {

/// The heights of the blocks between blank rows, if all the rest of the input has one width.
/// A square block is a whole board, so that ends the look-ahead.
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
    } else if (heights.back() == width) {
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
    if (std::string doubt = splits_ ? skip_title(lines, options) : ""; !doubt.empty()) {
      doubts.push_back(says(std::move(doubt)));
    }
    if (lines.peek_filled() == nullptr) {
      return std::nullopt;
    }
    const std::size_t first_line = lines.peek()->number;
    const RowStyle style = style_of(lines);
    if (!splits_) {
      splits_ = true;
      splits_ = options.split_at_blank_rows ? *options.split_at_blank_rows
                                            : guess_split(lines, style, doubts);
    }
    const std::size_t skipped = Delimited ? skip_sheet_labels(lines, style, doubts) : 0;
    BoardBuilder builder(options);
    std::size_t columns = 0;
    while (has_row(lines)) {
      const Line line = lines.take();
      if (style.kind == RowStyle::characters && RowStyle::of(line.text).kind != style.kind) {
        throw InputError(line.number,
                         "this row has separators between its cells, but the first has none");
      }
      const std::vector<std::string> cells = style.split(line.text);
      const Tokens row(cells.begin() + static_cast<std::ptrdiff_t>(std::min(skipped, cells.size())),
                       cells.end());
      columns = columns == 0 ? std::max<std::size_t>(row.size(), 1) : columns;
      builder.add_row(row, columns, line.number);
    }
    return Puzzle{
        .board = builder.build(columns), .line = first_line, .remarks = std::move(doubts)};
  }

  void recover(Lines& lines) override {
    while (has_row(lines)) {
      lines.take();
    }
  }

 private:
  static RowStyle style_of(Lines& lines) {
    const RowStyle style = RowStyle::of(lines.peek()->text);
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
  skip_title(lines, {.format = Delimited ? "csv" : "grid"});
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
