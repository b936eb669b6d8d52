#include <algorithm>
#include <floodit/coach.hpp>
#include <floodit/verify.hpp>
#include <tuple>

#include "board/gains.hpp"
#include "games/searches.hpp"

namespace floodit {
namespace {

// Flooding more never hurts, so after any move the old answer still works. A move therefore
// leaves either one move fewer to make or just as many, and one yes-or-no search tells which.
void weigh_open_choices(const Board& board, Hint& hint, detail::Searches& searches) {
  std::vector<Choice*> open;
  for (Choice& choice : hint.choices) {
    if (choice.gains && !choice.moves.proved()) {
      open.push_back(&choice);
    }
  }
  std::stable_partition(open.begin(), open.end(),
                        [&](const Choice* choice) { return choice->color != hint.moves.front(); });
  for (std::size_t next = 0; next < open.size() && !searches.are_over(); ++next) {
    Choice& choice = *open[next];
    const int to_beat = std::min(choice.moves.at_most, hint.moves_left.at_most + 1);
    const Result rest = searches.run(play(board, {choice.color}), open.size() - next, to_beat - 2);
    choice.moves = {std::max(choice.moves.at_least, rest.lower_bound + 1),
                    std::min(to_beat, rest.length() + 1)};
    if (rest.length() + 1 < hint.moves_left.at_most) {
      hint.moves_left.at_most = rest.length() + 1;
      hint.moves = rest.moves;
      hint.moves.insert(hint.moves.begin(), choice.color);
    }
  }
}

}  // namespace

Hint hint(const Board& board, const Options& options) {
  detail::Searches searches(options);
  // This may take all the time: until it is proved, little can be proved of any colour.
  const Result best = searches.run(board, 1);
  Hint result{.moves = best.moves, .moves_left = {best.lower_bound, best.length()}, .choices = {}};
  if (best.moves.empty()) {
    return result;
  }
  const std::vector<bool> gains = detail::gaining_colors(board);
  for (Color color = 0; color < board.color_count(); ++color) {
    const Estimate moves{best.lower_bound + (gains[color] ? 0 : 1),
                         best.length() + (color == best.moves.front() ? 0 : 1)};
    result.choices.push_back({color, moves, gains[color]});
  }
  do {
    weigh_open_choices(board, result, searches);
  } while (searches.deserve_another_round());

  // A shortest answer begins with some colour that gains.
  int least = result.moves_left.at_most;
  for (const Choice& choice : result.choices) {
    least = choice.gains ? std::min(least, choice.moves.at_least) : least;
  }
  result.moves_left.at_least = least;
  for (Choice& choice : result.choices) {
    choice.moves = {choice.gains ? choice.moves.at_least : least + 1,
                    std::min(choice.moves.at_most, result.moves_left.at_most + 1)};
  }
  std::stable_sort(result.choices.begin(), result.choices.end(),
                   [&](const Choice& a, const Choice& b) {
                     return std::tuple(a.moves.at_most, a.color != result.moves.front(), !a.gains) <
                            std::tuple(b.moves.at_most, b.color != result.moves.front(), !b.gains);
                   });
  result.stop =
      searches.stop(std::all_of(result.choices.begin(), result.choices.end(),
                                [](const Choice& choice) { return choice.moves.proved(); }));
  return result;
}

}  // namespace floodit
