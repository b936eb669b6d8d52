// `;ColorFill;W;H;K;START;CELLS;STEP;STEPS;`, with white space anywhere.
#include <algorithm>
#include <array>

#include "formats/board_builder.hpp"
#include "formats/format.hpp"
#include "formats/start.hpp"

namespace floodit::detail {
namespace {

enum Field : std::size_t { tag = 1, width, height, colors, start, cells, step, steps, field_count };

/// The starts -1 to -5.
constexpr std::array<std::string_view, 5> named_starts = {"top-left", "top-right", "bottom-left",
                                                          "bottom-right", "center"};

Position read_start(std::string_view text, const Board& board, std::size_t line) {
  const bool named = text.starts_with('-');
  const int number = to_int(text.substr(named ? 1 : 0)).value_or(-1);
  if (number < 0 || (named && (number < 1 || number > 5))) {
    throw InputError(line,
                     "expected a cell's index or -1 to -5 as the start, found " + in_quotes(text));
  }
  return named ? find_start(named_starts[static_cast<std::size_t>(number - 1)], board.rows(),
                            board.columns())
               : Position{number / board.columns(), number % board.columns()};
}

class ColorFillParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    if (lines.peek_filled() == nullptr) {
      return std::nullopt;
    }
    const std::size_t line = lines.peek()->number;
    const std::string id = take_id(lines);
    const Tokens fields = split_at(id, ';');
    if (fields.size() < field_count || !fields[0].empty() || fields[tag] != "ColorFill" ||
        id.find_first_not_of(';',
                             static_cast<std::size_t>(fields[steps].end() - fields[0].begin())) !=
            std::string::npos) {
      throw InputError(line, "expected ;ColorFill;W;H;K;START;CELLS;STEP;STEPS;");
    }
    const Size size = read_size(fields[height], fields[width], line);
    if (fields[cells].size() != size.cells() || !to_number(fields[cells])) {
      throw InputError(line, "expected " + counted(size.cells(), "digit") +
                                 " for the cells, found " +
                                 counted(fields[cells].size(), "character"));
    }
    // The steps open with the start's own colour, and may go on with moves that were undone.
    const auto played = static_cast<std::size_t>(to_int(fields[step]).value_or(-1));
    if (played != 0 && played >= fields[steps].size()) {
      throw InputError(line,
                       "the step, " + in_quotes(fields[step]) + ", is not among the steps listed");
    }
    const Tokens moves = played == 0 ? Tokens() : split_characters(fields[steps].substr(1, played));
    BoardBuilder builder(options);
    builder.add_row(split_characters(fields[cells]), size.cells(), line);
    Puzzle puzzle = with_moves(builder, size.columns, moves, line);
    puzzle.board.set_start(read_start(fields[start], puzzle.board, line));
    return puzzle;
  }

  void recover(Lines& lines) override {
    while (lines.peek() != nullptr && lines.peek()->text.find("ColorFill") == std::string::npos) {
      lines.take();
    }
  }

 private:
  static std::string take_id(Lines& lines) {
    std::string id;
    std::size_t separators = 0;
    do {
      const Line line = lines.take();
      std::copy_if(line.text.begin(), line.text.end(), std::back_inserter(id),
                   [](char c) { return c != ' ' && c != '\t' && c != '"'; });
      separators += static_cast<std::size_t>(std::count(line.text.begin(), line.text.end(), ';'));
    } while (separators < field_count && lines.peek() != nullptr &&
             (separators < 2 || lines.peek()->text.find("ColorFill") == std::string::npos));
    return id;
  }
};

std::string write_colorfill(const Spelled& spelled) {
  const Board& board = spelled.board;
  // The game itself offers only the named starts.
  int start_code = board.start().row * board.columns() + board.start().column;
  std::string played = spelled.names[board.at(board.start())];
  for (std::size_t named = named_starts.size(); named-- > 0;) {
    if (find_start(named_starts[named], board.rows(), board.columns()) == board.start()) {
      start_code = -1 - static_cast<int>(named);
    }
  }
  for (const Color color : spelled.puzzle.played) {
    played += spelled.names[color];
  }
  const std::string highest =
      std::max<std::string>("2", *std::max_element(spelled.names.begin(), spelled.names.end()));
  return ";ColorFill;" + std::to_string(board.columns()) + ";" + std::to_string(board.rows()) +
         ";" + highest + ";" + std::to_string(start_code) + ";" + spelled.rows("", "") + ";" +
         std::to_string(played.size() - 1) + ";" + played + ";\n";
}

bool is_colorfill_name(std::string_view name) { return is_digit_name(name) && name != "0"; }

}  // namespace

const Format colorfill_format{"colorfill",       make_parser<ColorFillParser>,
                              write_colorfill,   oblongs | any_start | played_moves,
                              is_colorfill_name, "123456789"};

}  // namespace floodit::detail
