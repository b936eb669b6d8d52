// How the options and a file's own layout and rules combine.
#include "formats/lay_out.hpp"

#include <algorithm>
#include <floodit/verify.hpp>

#include "board/remark.hpp"
#include "formats/start.hpp"
#include "formats/text.hpp"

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

void detail::check_layout_options(const ReadOptions& options) {
  if (!options.start.empty() && options.start != best_start_name) {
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
    board.set_start(detail::find_start(options.start, board.rows(), board.columns()));
  }
  board.set_neighbors(options.neighbors.value_or(board.neighbors()),
                      options.wrap.value_or(board.wraps()));
  require_no_islands(board);
}

void detail::lay_out_and_play(Puzzle& puzzle, const ReadOptions& options) {
  Board& board = puzzle.board;
  const Position own_start = board.start();
  const Rules own_rules = board.rules();
  lay_out(board, options);
  if (board.rules() != own_rules) {
    puzzle.known_optimum.reset();
  }
  if (puzzle.played.empty()) {
    return;
  }
  std::vector<Tap>& taps = puzzle.played_taps;
  if (taps.empty() && board.rules().best_start) {
    throw Refusal({{"moves have been played, so "},
                   mention("the start", "start", "best"),
                   {" can no longer be chosen"}});
  }
  // Moves with no cells were made on the start, even if the game now goes on freely.
  for (std::size_t move = taps.size(); move < puzzle.played.size(); ++move) {
    taps.push_back({board.rules().free ? own_start : board.start(), puzzle.played[move]});
  }
  puzzle.before_played = board;
  board = replay(board, taps).board;
  if (!puzzle.before_played->needs_taps()) {
    taps = {};
  }
}

}  // namespace floodit
