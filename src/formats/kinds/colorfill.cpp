// `;ColorFill;W;H;K;START;CELLS;STEP;STEPS;`, with white space anywhere.
#include <algorithm>
#include <array>
#include <set>

#include "base/spelling.hpp"
#include "board/replay.hpp"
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
    throw unexpected_text(line, "a cell's index or -1 to -5 as the start", text);
  }
  return named ? find_start(named_starts[static_cast<std::size_t>(number - 1)], board.rows(),
                            board.columns())
               : Position{number / board.columns(), number % board.columns()};
}

/// A step is its colour's rank among the digits on the board, which is also how colours are
/// numbered.
void read_steps(std::string_view ranks, Puzzle& puzzle) {
  const Board& board = puzzle.board;
  for (const char& rank : ranks.substr(1)) {
    if (rank < '1' || static_cast<std::size_t>(rank - '0') > board.color_count()) {
      throw InputError(puzzle.line, "a step is a colour's rank, from 1 to " +
                                        std::to_string(board.color_count()) + ", not " +
                                        in_quotes({&rank, 1}));
    }
    puzzle.played.push_back(static_cast<Color>(rank - '1'));
  }
  if (static_cast<Color>(ranks[0] - '1') != board.at(board.start())) {
    puzzle.remarks.push_back(
        says("the steps were taken as ranks among the digits, but the first is not the start's"));
  }
}

bool begins_colorfill(Lines& lines) { return has_part(lines.peek()->text, "ColorFill"); }

std::string take_colorfill_id(Lines& lines) {
  std::string id;
  std::size_t separators = 0;
  do {
    const Line line = lines.take();
    std::copy_if(line.text.begin(), line.text.end(), std::back_inserter(id),
                 [](char c) { return c != ' ' && c != '\t' && c != '"'; });
    if (id.size() > 3 * max_cells) {
      throw InputError(line.number,
                       "an ID may have at most " + counted(3 * max_cells, "character"));
    }
    separators += count_of(line.text, ';');
  } while (separators < field_count && lines.peek() != nullptr &&
           (separators < 2 || !begins_colorfill(lines)));
  return id;
}

Puzzle read_colorfill(Lines& lines, const ReadOptions& options) {
  const std::size_t line = lines.peek()->number;
  const std::string id = take_colorfill_id(lines);
  const Tokens fields = split_at(id, ';');
  if (fields.size() < field_count || !fields[0].empty() || fields[tag] != "ColorFill" ||
      id.find_first_not_of(';', static_cast<std::size_t>(fields[steps].end() -
                                                         fields[0].begin())) != std::string::npos) {
    throw InputError(line, "expected ;ColorFill;W;H;K;START;CELLS;STEP;STEPS;");
  }
  const Size size = read_size(fields[height], fields[width], line);
  BoardBuilder builder(options);
  builder.add_digits(fields[cells], size, line);
  // The steps open with the start's own colour, and may go on with moves that were undone.
  const auto played = static_cast<std::size_t>(to_int(fields[step]).value_or(-1));
  if (played != 0 && played >= fields[steps].size()) {
    throw InputError(line,
                     "the step, " + in_quotes(fields[step]) + ", is not among the steps listed");
  }
  Puzzle puzzle{.board = builder.build(size.columns), .line = line};
  puzzle.board.set_start(read_start(fields[start], puzzle.board, line));
  if (played > 0) {
    read_steps(fields[steps].substr(0, played + 1), puzzle);
  }
  return puzzle;
}

/// The start's colour and then each move, as ranks. The game fails on a move that gains nothing.
std::string write_steps(const Spelled& spelled) {
  const Board& board = spelled.board;
  std::set<std::string_view> digits;
  for (const Color color : board.cells()) {
    digits.insert(spelled.names[color]);
  }
  const std::vector<Color>& played = spelled.puzzle.played;
  std::vector<Color> moves = colors_of(only_gaining(board, taps_of(board, played)));
  if (const std::size_t idle = played.size() - moves.size(); idle > 0) {
    spelled.notes.push_back("written without " + counted(idle, "move") +
                            " that flooded nothing, which the game would not take");
  }
  moves.insert(moves.begin(), board.at(board.start()));
  std::string ranks;
  for (const Color color : moves) {
    ranks +=
        static_cast<char>('1' + std::distance(digits.begin(), digits.find(spelled.names[color])));
  }
  return ranks;
}

std::string write_colorfill(const Spelled& spelled) {
  const Board& board = spelled.board;
  // The game itself offers only the named starts.
  int start_code = board.start().row * board.columns() + board.start().column;
  for (std::size_t named = named_starts.size(); named-- > 0;) {
    if (find_start(named_starts[named], board.rows(), board.columns()) == board.start()) {
      start_code = -1 - static_cast<int>(named);
    }
  }
  const std::string played = write_steps(spelled);
  const std::string highest =
      std::max<std::string>("2", *std::max_element(spelled.names.begin(), spelled.names.end()));
  return ";ColorFill;" + std::to_string(board.columns()) + ";" + std::to_string(board.rows()) +
         ";" + highest + ";" + std::to_string(start_code) + ";" + spelled.rows("", "") + ";" +
         std::to_string(played.size() - 1) + ";" + played + ";\n";
}

bool announces_colorfill(std::string_view text) {
  return color_key(text.substr(0, 16)).find("colorfill") != std::string::npos &&
         split_fields(text).size() + (text.starts_with(';') ? 4 : 0) > 4;
}

bool is_colorfill_name(std::string_view name) {
  return is_digit_name(name) && name >= "1" && name <= "6";
}

}  // namespace

const Format colorfill_format{.name = "colorfill",
                              .make = make_parser<PlainParser, read_colorfill, begins_colorfill>,
                              .write = write_colorfill,
                              .holds = oblongs | any_start | played_moves,
                              .can_spell = is_colorfill_name,
                              .alphabet = "123456",
                              .announces = announces_colorfill};

}  // namespace floodit::detail
