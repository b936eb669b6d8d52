#include "output/coach_text.hpp"

#include <fmt/format.h>

namespace floodit::cli {
namespace {

std::string moves_figure(Estimate estimate) {
  return estimate.proved() ? plural(estimate.at_most, "move")
                           : figure(estimate) + " moves (not proved)";
}

/// Of the board's last cell, and of the items' cells, since a node's id has any width.
template <class Items>
std::size_t widest_suffix(const Board& opening, const Items& items) {
  std::size_t widest = cell_suffix(opening, 0, {opening.rows() - 1, opening.columns() - 1}).size();
  for (const auto& item : items) {
    widest = std::max(widest, cell_suffix(opening, 0, item.cell).size());
  }
  return widest;
}

/// The move, as wide as any other in its list.
std::string padded_move(const Board& opening, std::size_t made, Tap tap, const Painter& painter,
                        std::size_t widest) {
  const std::string at = cell_suffix(opening, made, tap.cell);
  return painter.padded_name(tap.color).insert(painter.name(tap.color).size(), at) +
         std::string(widest - at.size(), ' ');
}

std::string grade(const ReviewedMove& move, const std::string& better) {
  if (move.lost.at_most == 0) {
    return "best";
  }
  if (move.lost.at_least == 0) {
    return move.better ? "not proved; " + better + " may be better" : "not proved";
  }
  std::string loss = "lost " + (move.lost.at_most == 1 ? "a move" : moves_figure(move.lost));
  if (!move.better) {
    return loss;
  }
  return loss + "; " + better + (move.game.proved() ? " was better" : " may be better");
}

std::string limit_verdict(const Review& review, int limit, Estimate game) {
  if (review.limit_lost_after == 0) {
    return fmt::format("The limit of {} could never be met.\n", limit);
  }
  if (review.limit_lost_after) {
    return fmt::format("The limit of {} went out of reach at move {}{}.\n", limit,
                       *review.limit_lost_after,
                       review.limit_maybe_lost_earlier ? " or before" : "");
  }
  if (game.at_most > limit) {
    return fmt::format("Whether the limit of {} can be met is not proved.\n", limit);
  }
  return fmt::format("The limit of {} {}.\n", limit,
                     review.finish.empty() ? "was met" : "can still be met");
}

}  // namespace

std::string figure(Estimate estimate) {
  return estimate.proved() ? std::to_string(estimate.at_most)
                           : fmt::format("{} to {}", estimate.at_least, estimate.at_most);
}

std::string hint_text(const Board& position, const Hint& hint, const Painter& painter) {
  if (hint.taps.empty()) {
    return "The board is solved.\n";
  }
  std::string text =
      fmt::format("Play {}{}: {} to go.\n", painter.name(hint.taps.front().color),
                  cell_suffix(position, 0, hint.taps.front().cell), moves_figure(hint.moves_left));
  const char* no_gain = position.rules().free ? ", merges nothing" : ", floods nothing";
  const std::size_t widest = widest_suffix(position, hint.choices);
  for (const Choice& choice : hint.choices) {
    text += fmt::format("  {}  {}{}\n",
                        padded_move(position, 0, {choice.cell, choice.color}, painter, widest),
                        moves_figure(choice.moves), choice.gains ? "" : no_gain);
  }
  return text;
}

std::string limit_in_words(const Game& game, Estimate moves_left) {
  const int limit = game.move_limit().value_or(0);
  const int allowed = limit - static_cast<int>(game.taps().size());
  const std::optional<bool> in_reach = game.limit_in_reach(moves_left);
  const char* doubt = moves_left.proved() ? "" : "at least ";
  const std::string verdict = !in_reach ? "not proved to be in reach or out of it"
                              : *in_reach
                                  ? fmt::format("in reach, with {}{} to spare", doubt,
                                                plural(allowed - moves_left.at_most, "move"))
                                  : fmt::format("out of reach, by {}{}", doubt,
                                                plural(moves_left.at_least - allowed, "move"));
  return fmt::format(
      "the limit of {} is {}, counting {} as used{}", limit, verdict,
      plural(game.taps().size(), "move"),
      game.taps().empty() ? "; if some are, give --limit the moves that are left" : "");
}

std::string limit_text(const Game& game, Estimate moves_left) {
  return game.move_limit() ? limit_in_words(game, moves_left).replace(0, 1, "T") + ".\n" : "";
}

std::string review_text(const Game& game, const Review& review, const Painter& painter,
                        bool mistakes_only) {
  const Board& opening = game.opening();
  std::string text = fmt::format("Par is {}.\n", moves_figure(review.par));
  const std::size_t widest = widest_suffix(opening, review.moves);
  for (std::size_t made = 0; made < review.moves.size(); ++made) {
    const ReviewedMove& move = review.moves[made];
    if (!mistakes_only || move.lost.at_most > 0) {
      const std::string better =
          move.better ? painter.name(*move.better) + cell_suffix(opening, made, move.better_cell)
                      : "";
      text += fmt::format("{:>4}. {}  game in {}: {}\n", made + 1,
                          padded_move(opening, made, {move.cell, move.played}, painter, widest),
                          figure(move.game), grade(move, better));
    }
  }
  const Estimate whole = review.moves.empty() ? review.par : review.moves.back().game;
  if (review.finish.empty()) {
    const Estimate over{whole.at_most - review.par.at_most, whole.at_most - review.par.at_least};
    text += fmt::format("Solved in {}: {}.\n", plural(review.moves.size(), "move"),
                        over.at_most == 0 ? "a perfect game" : figure(over) + " over par");
  } else {
    text += fmt::format("Not solved yet. This finishes it in {} in all:\n{}",
                        plural(whole.at_most, "move"),
                        painter.taps(game.position(), review.finish_taps));
  }
  return game.move_limit() ? text + limit_verdict(review, *game.move_limit(), whole) : text;
}

}  // namespace floodit::cli
