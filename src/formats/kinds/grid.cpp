// One row a line, as `grid` (words, or characters run together) or `csv` (between delimiters).
#include <algorithm>
#include <utility>

#include "base/spelling.hpp"
#include "formats/detect/blocks.hpp"
#include "formats/detect/odd_cells.hpp"
#include "formats/detect/title.hpp"
#include "formats/format.hpp"
#include "formats/kinds/printed.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {
namespace {

/// Notices rows that are set in by turns, or ever further, as hexagons are drawn.
class Indents {
 public:
  /// Cells may be aligned at either end, so a row is set in only if both ends of its first are.
  void add(std::string_view text, RowStyle style) {
    std::size_t begin = 0;
    std::size_t end = 0;
    for (std::size_t field = 0; field <= (style.kind == RowStyle::words ? style.skipped : 0);
         ++field) {
      begin = std::min(text.size(),
                       text.find_first_not_of(style.kind == RowStyle::words ? " [" : " ", end));
      end = std::min(text.size(), text.find_first_of(" ],;\t", begin));
    }
    // A printed wall is as wide as a cell in brackets.
    const bool is_words = style.kind == RowStyle::words && !style.in_groups;
    begin += is_words && text.substr(begin).starts_with("###") ? 1U : 0U;
    end =
        style.kind == RowStyle::characters || text.substr(begin).starts_with('#') ? begin + 1 : end;
    if (rows_++ > 0) {
      const bool further = begin > begin_ && end > end_;
      const bool nearer = begin < begin_ && end < end_;
      odd_ = odd_ && (rows_ % 2 == 0 ? further : nearer);
      other_ = other_ && (further || nearer);
      is_slight_ = further && begin <= begin_ + 2;
    }
    begin_ = begin;
    end_ = end;
  }

  void doubt(Puzzle& puzzle, const ReadOptions& options) const {
    // Of two rows, pasting often loses the first one's indentation.
    if (rows_ < (is_slight_ ? 2 : 3) || !other_ ||
        (options.neighbors && (odd_ || to_string(*options.neighbors) != "hex"))) {
      return;
    }
    const Choice hexagons =
        odd_ ? Choice{"hexagons", "neighbors", "hex"}
             : Choice{"hexagons, of which only the second row, the fourth and so on may be set in"};
    puzzle.remarks.push_back(
        question("the cells of these shifted rows", {{"squares", "neighbors", "4"}, hexagons}));
  }

 private:
  std::size_t rows_ = 0;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool odd_ = true;
  bool other_ = true;
  /// Whether the last row is set in by no more than half a cell would be.
  bool is_slight_ = false;
};

/// Whether the last line is built like another of the block, or like the line below the block.
bool ends_in_a_row(const Block& block, const Line& below) {
  const auto width_of = [](const Line* line) { return RowStyle::of(line->text).width(line->text); };
  const Tokens last = split_fields(block.back()->text);
  const Tokens next = split_fields(below.text);
  const bool is_like_next = last.size() > 1 && std::equal(last.begin(), last.end(), next.begin(),
                                                          next.end(), [](auto one, auto other) {
                                                            return one.size() == other.size();
                                                          });
  return is_like_next || std::any_of(block.begin(), block.end() - 1, [&](const Line* line) {
           return width_of(line) == width_of(block.back());
         });
}

class RowsParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    Title title;
    const std::size_t taken = take_title(lines, title);
    if (lines.peek_filled() == nullptr) {
      return std::nullopt;
    }
    if (is_printed_heading(lines.peek()->text)) {
      return read_printed(lines, options);
    }
    std::vector<Remark> doubts;
    NextBlock block = next_block(lines, options, joins_.value_or(false));
    Table table = weigh_rows(block.lines, options, taken);
    if (!joins_ && may_join_blocks(lines, block, table)) {
      NextBlock all = next_block(lines, options, true);
      Table joined = weigh_rows(all.lines, options, taken);
      if (*joins_ ||
          joins_blocks(lines, block, table, joining_saving(all.lines, joined), taken, doubts)) {
        block = std::move(all);
        table = std::move(joined);
      }
    }
    if (!table.doubt.empty()) {
      doubts.push_back(table.doubt);
    }
    for (const bool is_title : table.is_title) {
      lines.peek_filled();
      const Line line = lines.take();
      is_title ? title.add(line) : title.pass();
    }
    Puzzle puzzle =
        read_rows(lines, table.style, block.is_sized ? block.lines.size() - table.lead : 0);
    puzzle.remarks.insert(puzzle.remarks.begin(), doubts.begin(), doubts.end());
    const bool has_lead = taken + table.lead > 0;
    doubt_split(puzzle, has_lead);
    if (has_lead) {
      title_ = std::move(title);
    }
    title_.doubt(puzzle, options);
    doubt_cells(puzzle, options, puzzle.format);
    return puzzle;
  }

  void recover(Lines& lines) override {
    while (has_row(lines)) {
      lines.take();
    }
  }

 private:
  /// Takes the lines to skip, or else any prose that stands apart above a board. Counts them.
  std::size_t take_title(Lines& lines, Title& title) const {
    constexpr std::size_t most_lines = 8;
    std::size_t taken = 0;
    for (; std::cmp_less(taken, options.skip_rows.value_or(0)) && lines.peek_filled() != nullptr;
         ++taken) {
      if (lines.take(); lines.peek_filled() == nullptr) {
        throw InputError(lines.last_taken(), "no board is left below the lines to skip");
      }
    }
    while (!options.skip_rows && options.split_at_blank_rows != true &&
           lines.peek_filled() != nullptr) {
      Block block;
      while (taken + block.size() <= most_lines && lines.is_filled(block.size())) {
        block.push_back(lines.peek(block.size()));
      }
      std::size_t below = block.size();
      if (taken + block.size() > most_lines || is_printed_heading(block[0]->text) ||
          title_saving(block) < margin || filled_from(lines, below) == nullptr ||
          ends_in_a_row(block, *lines.peek(below))) {
        break;
      }
      for (taken += block.size(); !lines.peek()->blank();) {
        title.add(lines.take());
      }
    }
    return taken;
  }

  /// Whether blank rows are, or may be, within the first board. A square is a whole board, so its
  /// answer need not wait for more input.
  bool may_join_blocks(Lines& lines, const NextBlock& block, const Table& table) {
    const std::size_t rows = block.lines.size() - table.lead;
    joins_ = options.split_at_blank_rows == false;
    if (options.split_at_blank_rows || options.format == "grid" || block.is_sized ||
        (rows == table.columns && rows > 1)) {
      return *joins_;
    }
    std::size_t below = block.lines.size();
    return !lines.is_filled(below) && filled_from(lines, below) != nullptr;
  }

  /// Decides that by what joining would save on the first block as a board of its own.
  bool joins_blocks(Lines& lines, const NextBlock& block, const Table& table, Bits saving,
                    std::size_t taken, std::vector<Remark>& doubts) {
    const std::size_t rows = block.lines.size() - table.lead;
    std::size_t below = block.lines.size();
    filled_from(lines, below);
    joins_ = saving > 0;
    if (std::abs(saving) < margin) {
      doubts.push_back(which_of({"one board with blank rows", "split_at_blank_rows", "false"},
                                {"several boards", "split_at_blank_rows", "true"}, saving));
    } else if (!*joins_ && rows == 1 && (lines.is_filled(below + 1) || table.columns == 1)) {
      doubts.push_back(
          question(in_quotes(trim(block.lines.back()->text)) + " stands alone, and",
                   {{"a board", "split_at_blank_rows", "true"},
                    {"a title", "skip_rows", std::to_string(taken + block.lines.size())}}));
    }
    if (!doubts.empty() && !options.guess) {
      // The question is about all the input, so none of it is read.
      joins_ = true;
      ask(doubts.front(), lines.take().number);
    }
    return *joins_;
  }

  /// `height` is 0 unless a size gave it.
  Puzzle read_rows(Lines& lines, RowStyle style, std::size_t height) const {
    const std::size_t first_line = lines.peek_filled()->number;
    const std::size_t columns = std::max<std::size_t>(style.width(lines.peek()->text), 1);
    BoardBuilder builder(options);
    Indents indents;
    bool is_printed = false;
    for (std::size_t rows = 0;
         height > 0 ? rows < height && lines.peek_filled() != nullptr : has_row(lines); ++rows) {
      is_printed = builder.has_start() && ends_printed_rows(lines.peek()->text);
      if (is_printed) {
        break;
      }
      Line line = lines.take();
      if (style.kind == RowStyle::characters && RowStyle::of(line.text).kind != style.kind) {
        throw InputError(line.number,
                         "this row has separators between its cells, but the first has none");
      }
      indents.add(line.text, style);
      add_row(builder, style, std::move(line), columns);
    }
    if (height > 0 && has_row(lines) && !next_block(lines, options, false).is_sized) {
      throw InputError(lines.peek()->number, in_quotes(trim(lines.peek()->text)) + " follows the " +
                                                 counted(height, "row") +
                                                 " that the size above them declares");
    }
    const bool is_sheet =
        options.format == "auto" ? style.kind == RowStyle::delimited : options.format == "csv";
    const bool is_marked = builder.has_start();
    Puzzle puzzle{
        .board = is_printed ? finish_printed(lines, builder, columns) : builder.build(columns),
        .format = is_sheet ? "csv" : "grid",
        .line = first_line};
    indents.doubt(puzzle, options);
    // The command numbers the rows only where its brackets show moves.
    if (is_marked && style.skipped > 0 && !is_sheet && !options.free && options.start.empty()) {
      const Position start = puzzle.board.start();
      puzzle.remarks.push_back(question(
          "the cell in brackets",
          {{"the start", "start", std::to_string(start.row) + "," + std::to_string(start.column)},
           {"a move of the free game", "free", "true"}}));
    }
    return puzzle;
  }

  /// Among boards of one size, a lower one is more often a piece that a stray blank row cut off. A
  /// lone line below a board may be its goal, or its answer.
  void doubt_split(Puzzle& puzzle, bool has_lead) {
    const Size size = size_of(puzzle.board);
    first_ = first_.rows == 0 ? size : first_;
    const bool is_lone_line = size.rows == 1 && first_.rows > 1 && !sizes_vary_;
    sizes_vary_ = sizes_vary_ || (size.columns != first_.columns && !is_lone_line);
    if (options.format != "grid" && !options.split_at_blank_rows && !sizes_vary_ && !has_lead &&
        size.rows < first_.rows) {
      puzzle.remarks.push_back(
          question("this", {{"a board of its own", "split_at_blank_rows", "true"},
                            is_lone_line && size.columns != first_.columns
                                ? Choice{"a note on the board above, which must be removed"}
                                : Choice{"a part of another", "split_at_blank_rows", "false"}}));
    }
  }

  bool has_row(Lines& lines) const {
    return joins_ == true ? lines.peek_filled() != nullptr : lines.is_filled();
  }

  /// Whether blank rows are passed over. Unset until the first board.
  std::optional<bool> joins_;
  /// The last one met, whose rules may be meant for all the boards below it.
  Title title_;
  Size first_;
  bool sizes_vary_ = false;
};

/// Where the rows alone would be read as another board, such as a heading and the rest, their size
/// stands above them.
std::string with_size_if_needed(const std::string& rows, const Board& board) {
  const std::string size = std::to_string(board.columns()) + "x" + std::to_string(board.rows());
  return reads_back(rows, board) ? rows : size + "\n" + rows;
}

std::string write_grid(const Spelled& spelled) {
  const bool single = all_of(spelled.names, is_one_character);
  if (!single && spelled.board.columns() == 1) {
    throw std::invalid_argument("a word alone on a line would be read as a row of letters");
  }
  // Rows of 36, 49 and so on characters would pass for a board each.
  const auto columns = static_cast<std::size_t>(spelled.board.columns());
  const bool like_lines = square_side(columns) && (columns > 25 || spelled.board.rows() == 1);
  return with_size_if_needed(spelled.rows(single && !like_lines ? "" : " "), spelled.board);
}

std::string write_csv(const Spelled& spelled) {
  return with_size_if_needed(spelled.rows(","), spelled.board);
}

bool is_csv_name(std::string_view name) {
  const Tokens words = split_at(name, ' ');
  return all_of(words, is_plain_name);
}

/// Whether a reader would doubt the names, as walls, slips or prose.
bool has_odd_names(const Spelled& spelled) {
  Puzzle puzzle{.board = spelled.board};
  try {
    doubt_cells(puzzle, {}, "grid");
    doubt_slips(puzzle);
  } catch (const InputError&) {
    return true;
  }
  return !puzzle.remarks.empty() && !all_of(spelled.names, is_number);
}

}  // namespace

const Format grid_format{.name = "grid",
                         .make = make_parser<RowsParser>,
                         .write = write_grid,
                         .holds = oblongs | walls,
                         .can_spell = is_plain_name,
                         .between_boards = "\n",
                         .misreads = has_odd_names};
const Format csv_format{.name = "csv",
                        .make = make_parser<RowsParser>,
                        .write = write_csv,
                        .holds = oblongs | walls,
                        .can_spell = is_csv_name,
                        .between_boards = "\n",
                        .misreads = has_odd_names};

}  // namespace floodit::detail
