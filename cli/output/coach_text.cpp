#include "output/coach_text.hpp"

#include <fmt/format.h>

namespace floodit::cli {
namespace {

std::string moves_figure(Estimate estimate) {
  return estimate.proved() ? plural(estimate.at_most, "move")
                           : figure(estimate) + " moves (not proved)";
}

std::string grade(const ReviewedMove& move, const Painter& painter) {
  const std::string better = move.better ? painter.name(*move.better) : "";
  if (!move.lost.proved()) {
    return move.better ? "not proved; " + better + " may be better" : "not proved";
  }
  if (move.lost.at_most == 0) {
    return "best";
  }
  if (!move.better) {
    return "lost a move";
  }
  return "lost a move; " + better + (move.game.proved() ? " was better" : " may be better");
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

std::string hint_text(const Hint& hint, const Painter& painter) {
  if (hint.moves.empty()) {
    return "The board is solved.\n";
  }
  std::string text = fmt::format("Play {}: {} to go.\n", painter.name(hint.moves.front()),
                                 moves_figure(hint.moves_left));
  for (const Choice& choice : hint.choices) {
    text += fmt::format("  {}  {}{}\n", painter.padded_name(choice.color),
                        moves_figure(choice.moves), choice.gains ? "" : ", floods nothing");
  }
  return text;
}

std::string review_text(const Review& review, std::optional<int> move_limit, const Painter& painter,
                        bool mistakes_only) {
  std::string text = fmt::format("Par is {}.\n", moves_figure(review.par));
  for (std::size_t number = 1; number <= review.moves.size(); ++number) {
    const ReviewedMove& move = review.moves[number - 1];
    if (!mistakes_only || move.lost.at_most > 0) {
      text += fmt::format("{:>4}. {}  game in {}: {}\n", number, painter.padded_name(move.played),
                          figure(move.game), grade(move, painter));
    }
  }
  const Estimate game = review.moves.empty() ? review.par : review.moves.back().game;
  if (review.finish.empty()) {
    const Estimate over{game.at_most - review.par.at_most, game.at_most - review.par.at_least};
    text += fmt::format("Solved in {}: {}.\n", plural(review.moves.size(), "move"),
                        over.at_most == 0 ? "a perfect game" : figure(over) + " over par");
  } else {
    text += fmt::format("Not solved yet. This finishes it in {} in all:\n{}",
                        plural(game.at_most, "move"), painter.moves(review.finish));
  }
  return move_limit ? text + limit_verdict(review, *move_limit, game) : text;
}

}  // namespace floodit::cli
