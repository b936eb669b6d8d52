#include "play/round.hpp"

#include <fmt/format.h>

#include <utility>

#include "output/coach_text.hpp"
#include "output/records.hpp"

namespace floodit::cli {

Round::Round(Item item, std::optional<int> move_limit, const Limits& limits)
    : item_(std::move(item)),
      game_(Game::of(*item_.puzzle, move_limit)),
      keys_(palette(item_.puzzle->board)),
      screen_(*item_.puzzle, game_, keys_),
      coach_(game_, limits),
      notice_(printable(item_.doubts)) {}

std::optional<Command> Round::press(int key) {
  notice_.clear();
  const std::optional<Command> command = keys_.command(key);
  if (key >= arrow_up) {
    screen_.press(static_cast<SpecialKey>(key));
  } else if (const std::optional<Color> color = keys_.color(key)) {
    play(*color);
  } else if (command == Command::undo) {
    after_change(game_.undo(), "There is no move to undo.");
  } else if (command == Command::redo) {
    after_change(game_.redo(), "There is no move to redo.");
  } else if (command == Command::restart) {
    after_change(game_.restart(), "");
  } else if (command == Command::hint) {
    coach_.start_hint();
    wants_hint_ = true;
  } else {
    return command;
  }
  return std::nullopt;
}

void Round::play(Color color) {
  if (is_over(game_)) {
    return;
  }
  const Position cell = screen_.cell_to_play();
  const Color present = game_.position().at(cell);
  if (present == wall) {
    notice_ = "A wall cannot be played.";
  } else if (present == color) {
    notice_ = fmt::format("{} has that colour already.",
                          game_.position().needs_taps() ? "This region" : "The flood");
  } else {
    game_.tap({{cell, color}});
    coach_.position_changed();
  }
}

void Round::after_change(bool changed, std::string refusal) {
  if (changed) {
    coach_.position_changed();
  } else {
    notice_ = std::move(refusal);
  }
}

std::string Round::title() const {
  const Board& board = game_.opening();
  return fmt::format("{}: {}x{}{}{}{}{}", printable(item_.place), board.columns(), board.rows(),
                     look_of(board.neighbors()).in_title, board.wraps() ? ", edges wrap" : "",
                     board.rules().free ? ", free game" : "",
                     board.rules().best_start ? ", any start" : "");
}

std::string Round::par_text() const {
  const std::optional<Estimate> par = coach_.par();
  if (!par) {
    return "Par: searching";
  }
  if (par->proved()) {
    return "Par " + figure(*par);
  }
  return fmt::format("Par {} (not proved{})", figure(*par), coach_.seeks_par() ? " yet" : "");
}

std::vector<std::string> Round::figures() const {
  const std::optional<int> limit = game_.move_limit();
  std::vector<std::string> parts = {
      fmt::format("Moves {}{}", game_.taps().size(), limit ? fmt::format(" of {}", *limit) : ""),
      plural(game_.cells_left(), "cell") + " left", par_text()};
  if (const std::optional<Color> goal = game_.opening().rules().goal) {
    parts.push_back("Goal " + screen_.label(*goal));
  }
  if (game_.position().needs_taps() && !is_over(game_)) {
    parts.push_back("Cell " + cell_name(game_.position(), screen_.cell_to_play()));
  }
  return parts;
}

std::string Round::outcome() const {
  const std::string moves = plural(game_.taps().size(), "move");
  if (game_.solved()) {
    return fmt::format("Solved in {}{}", moves, game_.over_limit() ? ", over the limit." : "!");
  }
  return fmt::format("{} after {}, with {} left.", is_over(game_) ? "Out of moves" : "Stopped",
                     moves, plural(game_.cells_left(), "cell"));
}

std::string Round::hint_message(const Result& hint) const {
  const std::optional<int> limit = game_.move_limit();
  const bool lost = limit && static_cast<int>(game_.taps().size()) + hint.lower_bound > *limit;
  const auto [cell, color] = hint.taps.front();
  const Board& board = game_.position();
  return fmt::format("Hint: play {}{}; {} to go{}.{}", screen_.label(color),
                     board.needs_taps() ? " at " + cell_name(board, cell) : "",
                     plural(hint.length(), "move"), hint.optimal() ? "" : ", not proved best",
                     lost ? " The limit is out of reach." : "");
}

std::string Round::message() const {
  if (!notice_.empty()) {
    return notice_;
  }
  if (is_over(game_)) {
    return outcome() + (coach_.review() == nullptr ? " Reviewing..." : "");
  }
  if (coach_.seeks_hint()) {
    return "Looking for a hint...";
  }
  const Result* hint = coach_.hint();
  return hint == nullptr ? "" : hint_message(*hint);
}

std::vector<std::string> Round::lines(WindowSize window) {
  coach_.collect();
  // The cursor goes to the hint's cell, once for each time that a hint is asked for.
  if (const Result* hint = coach_.hint(); wants_hint_ && hint != nullptr) {
    screen_.put_cursor(hint->taps.front().cell);
    wants_hint_ = false;
  }
  const Review* review = is_over(game_) ? coach_.review() : nullptr;
  return screen_.lines(
      {.title = "Flood-It   " + title(),
       .figures = figures(),
       .message = message(),
       .review = review == nullptr ? "" : review_text(game_, *review, screen_.painter(), true)},
      window);
}

bool Round::awaits_review() {
  coach_.start_review();
  coach_.collect();
  return coach_.review() == nullptr;
}

std::string Round::record(bool in_color) {
  coach_.collect();
  const Review* review = coach_.review();
  return title() + "\n" +
         (review == nullptr ? outcome() + "\n"
                            : review_text(game_, *review, Painter(*item_.puzzle, in_color)));
}

std::string Round::json_record() {
  coach_.collect();
  JsonObject members = played_json(game_);
  if (const Review* review = coach_.review()) {
    members.merge(review_json(game_, *review));
  }
  return board_line(item_, std::move(members), "");
}

}  // namespace floodit::cli
