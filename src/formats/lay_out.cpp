// How the options and a file's own layout and rules combine.
#include "formats/lay_out.hpp"

#include <algorithm>
#include <floodit/verify.hpp>
#include <utility>

#include "base/spelling.hpp"
#include "formats/format.hpp"
#include "formats/start.hpp"

namespace floodit {
namespace {

using detail::advice;
using detail::mention;
using detail::Refusal;

[[noreturn]] void refuse_start() {
  throw Refusal({mention("the free game", "free", "true"),
                 {" has no start, so "},
                 advice("start"),
                 {" cannot be given"}});
}

/// Asking for the free game or for the best start replaces the board's own game. A start cell does
/// not, lest one meant for other boards drop this one's rule.
Rules rules_with(const Board& board, const ReadOptions& options) {
  Rules rules = board.rules();
  const bool best = options.start == detail::best_start_name;
  rules.free = options.free.value_or(rules.free && !best);
  if (rules.free && !options.start.empty()) {
    refuse_start();
  }
  rules.best_start = best || (rules.best_start && !rules.free && options.start.empty());
  if (!options.goal.empty()) {
    rules.goal = detail::find_goal(board, options.goal);
  }
  return rules;
}

void require_no_islands(const Board& board) {
  try {
    board.require_playable();
  } catch (const std::invalid_argument& error) {
    Remark remark = remark_of(error);
    // Only the message about an island opens with a cell.
    if (remark.front().cells.empty()) {
      throw;
    }
    remark.insert(remark.end(), {{"; islands need "}, advice("free", "true")});
    throw Refusal(remark);
  }
}

/// A parser knows a wall only as the file spells it, and some know none.
void add_walls(Board& board, const ReadOptions& options) {
  const std::string& name = options.wall;
  if (name.empty() || name == ReadOptions().wall) {
    return;
  }
  const auto key_of = options.match_case.value_or(detail::is_one_character(name))
                          ? detail::color_key_with_case
                          : detail::color_key;
  const std::optional<Color> color = board.find_color(name);
  if (color &&
      (key_of(board.color_name(*color)) == key_of(name) ||
       (!board.color_labels().empty() && key_of(board.color_labels()[*color]) == key_of(name)))) {
    std::vector<Color> cells = board.cells();
    std::replace(cells.begin(), cells.end(), *color, wall);
    board.set_cells(std::move(cells));
  }
}

/// What helps to read a picture cannot change a text, and so must be true of it already.
void require_as_described(const Board& board, const ScreenshotOptions& given) {
  const auto refuse = [](const std::string& option, const std::string& fact) {
    throw Refusal({advice(option), {" is for pictures, and this text has " + fact}});
  };
  if (given.rows.value_or(board.rows()) != board.rows() ||
      given.columns.value_or(board.columns()) != board.columns()) {
    refuse("size", detail::size_of(board).text());
  }
  if (const auto& crop = given.crop;
      crop && (crop->x != 0 || crop->y != 0 || crop->width < board.columns() ||
               crop->height < board.rows())) {
    refuse("crop", "no pixels");
  }
  if (given.colors && std::cmp_greater(detail::colors_in_use(board), *given.colors)) {
    refuse("colors", detail::counted(detail::colors_in_use(board), "colour"));
  }
}

void require_known_to_format(const std::string& format, const ReadOptions& options) {
  const bool skips_rows = options.skip_rows > 0 && format == detail::image_format.name;
  const bool splits_rows = options.skip_columns > 0 || !options.cells.empty();
  if (skips_rows ||
      (splits_rows && format != detail::grid_format.name && format != detail::csv_format.name)) {
    throw Refusal({advice(skips_rows              ? "skip_rows"
                          : options.cells.empty() ? "skip_columns"
                                                  : "cells"),
                   {" is for grid and csv, and this is " + format}});
  }
}

/// The saved moves with their cells. Those that have none were made on `start`.
std::vector<Tap> saved_taps(const Puzzle& puzzle, Position start) {
  std::vector<Tap> taps = puzzle.played_taps;
  for (std::size_t move = taps.size(); move < puzzle.played.size(); ++move) {
    taps.push_back({start, puzzle.played[move]});
  }
  return taps;
}

/// `own` is the board as its file has it, and `puzzle.board` has had the moves under the options.
void require_saved_position(const Board& own, const Puzzle& puzzle) {
  try {
    if (replay(own, saved_taps(puzzle, own.start())).board.cells() == puzzle.board.cells()) {
      return;
    }
  } catch (const std::invalid_argument&) {
    // They cannot have been made so, and the options say what the file left out.
    return;
  }
  const Board& board = puzzle.board;
  const bool same_neighbors = board.neighbors() == own.neighbors();
  const char* option = !same_neighbors                ? "neighbors"
                       : board.wraps() != own.wraps() ? "wrap"
                                                      : "start";
  throw Refusal({{"the saved moves would give another position with "},
                 advice(option),
                 {": leave it out or, if they were made with it, put it in the saved game"}});
}

}  // namespace

Color detail::find_goal(const Board& board, std::string_view name) {
  if (const std::optional<Color> color = board.find_color(as_whole_number(trim(name)))) {
    return *color;
  }
  constexpr std::size_t most_listed = 30;
  std::string known;
  for (Color color = 0; color < std::min(board.color_count(), most_listed); ++color) {
    const std::string& own = board.color_name(color);
    const std::string& label = board.color_labels().empty() ? own : board.color_labels()[color];
    known += (color == 0 ? "" : ", ") + own + (label == own ? "" : " (" + label + ")");
  }
  throw Refusal({mention("the goal", "goal"),
                 {" " + in_quotes(name) + " is not a colour of this board, which has " + known +
                  (board.color_count() > most_listed ? " and more" : "")}});
}

void detail::check_layout_options(const ReadOptions& options, std::string_view format) {
  // Any text may be the id of a graph's node.
  const bool may_be_graph = format == "auto" || format == "json";
  if (!options.start.empty() && options.start != best_start_name && !may_be_graph) {
    find_start(options.start, 1, 1);
  }
  if (!options.start.empty() && options.free == true) {
    refuse_start();
  }
}

void lay_out(Board& board, const ReadOptions& options) {
  board.set_rules(rules_with(board, options));
  if (board.needs_taps()) {
    // A start that plays no part must not make one game look like two.
    board.set_start({});
  } else if (!options.start.empty()) {
    board.set_start(detail::find_start(options.start, board));
  }
  board.set_neighbors(options.neighbors.value_or(board.neighbors()),
                      options.wrap.value_or(board.wraps()));
  require_no_islands(board);
}

void detail::lay_out_and_play(Puzzle& puzzle, const ReadOptions& options) {
  Board& board = puzzle.board;
  if (puzzle.format != image_format.name) {
    require_as_described(board, options.screenshot);
  }
  require_known_to_format(puzzle.format, options);
  add_walls(board, options);
  const Rules own_rules = board.rules();
  const std::optional<Board> own = puzzle.played.empty() ? std::nullopt : std::optional(board);
  lay_out(board, options);
  if (board.rules() != own_rules) {
    puzzle.known_optimum.reset();
  }
  if (!own) {
    return;
  }
  if (board.rules().best_start && !own_rules.best_start) {
    throw Refusal({{"moves have been played, so "},
                   mention("the start", "start", "best"),
                   {" can no longer be chosen"}});
  }
  // Moves with no cells were made on the start, even if the game now goes on freely.
  std::vector<Tap> taps = saved_taps(puzzle, board.rules().free ? own->start() : board.start());
  puzzle.before_played = board;
  board = replay(board, taps).board;
  if (*puzzle.before_played != *own) {
    require_saved_position(*own, puzzle);
  }
  puzzle.played_taps = std::move(taps);
}

}  // namespace floodit
