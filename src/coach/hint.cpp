#include <algorithm>
#include <floodit/coach.hpp>
#include <tuple>

#include "board/replay.hpp"
#include "coach/searches.hpp"
#include "graph/merges.hpp"

namespace floodit {
namespace {

/// The choices that are not proved yet. The best move's comes last, as it has had its search.
std::vector<Choice*> open_choices(Hint& hint) {
  std::vector<Choice*> open;
  for (Choice& choice : hint.choices) {
    if (!choice.moves.proved()) {
      open.push_back(&choice);
    }
  }
  std::stable_partition(open.begin(), open.end(), [&](const Choice* choice) {
    return choice->color != hint.taps.front().color;
  });
  return open;
}

/// Searches the position after each open choice that `may_help`, for as long as there is time.
template <class MayHelp>
void weigh(const Board& board, Hint& hint, detail::Searches& searches, MayHelp may_help) {
  do {
    std::vector<Choice*> open = open_choices(hint);
    std::erase_if(open, [&](const Choice* choice) { return !may_help(choice->color); });
    for (std::size_t next = 0; next < open.size() && !searches.are_over(); ++next) {
      Choice& choice = *open[next];
      const Tap tap{choice.cell, choice.color};
      // The old answer need not work after a free move, so that takes a whole search.
      const int to_beat = std::min(choice.moves.at_most, hint.moves_left.at_most + 1);
      const Result rest =
          searches.run(replay(board, {tap}).board, open.size() - next,
                       board.rules().free ? std::nullopt : std::optional(to_beat - 2));
      const auto [least, most] = rest.optimum() + 1;
      choice.moves = {std::max(choice.moves.at_least, least), std::min(choice.moves.at_most, most)};
      if (most < hint.moves_left.at_most) {
        hint.moves_left.at_most = most;
        hint.taps = rest.taps;
        hint.taps.insert(hint.taps.begin(), tap);
      }
    }
  } while (searches.deserve_another_round());
}

/// For each colour, whether playing it on that cell floods anything.
std::vector<bool> gaining_colors(const Board& board, Position start) {
  const detail::RegionGraph graph(board, detail::cell_at(board, start));
  std::vector<bool> gains(board.color_count());
  for (const detail::Region beside : graph.neighbors(detail::RegionGraph::start)) {
    gains[graph.color(beside)] = true;
  }
  return gains;
}

// Flooding more never hurts, so after any move the old answer still works, and still ends in the
// goal. A move therefore leaves either one move fewer to make or just as many, and one yes-or-no
// search tells which. Returns the fewest moves that are proved to be needed from the best move's
// cell.
int weigh_colors(const Board& board, Hint& hint, detail::Searches& searches) {
  const Position start = hint.taps.front().cell;
  const std::vector<bool> gains = gaining_colors(board, start);
  // A shortest answer begins with a colour that gains or, once all is flooded, with the goal.
  const bool all_flooded = std::find(gains.begin(), gains.end(), true) == gains.end();
  const auto may_help = [&](Color color) {
    return all_flooded ? color == board.rules().goal : gains[color];
  };
  for (Color color = 0; color < board.color_count(); ++color) {
    const Estimate moves{std::max(1, hint.moves_left.at_least) + (may_help(color) ? 0 : 1),
                         hint.moves_left.at_most + (color == hint.taps.front().color ? 0 : 1)};
    hint.choices.push_back({color, moves, gains[color], start});
  }
  weigh(board, hint, searches, may_help);

  int least = hint.moves_left.at_most;
  for (const Choice& choice : hint.choices) {
    least = may_help(choice.color) ? std::min(least, choice.moves.at_least) : least;
  }
  for (Choice& choice : hint.choices) {
    choice.moves = {may_help(choice.color) ? choice.moves.at_least : least + 1,
                    std::min(choice.moves.at_most, hint.moves_left.at_most + 1)};
  }
  return least;
}

/// The best tap, then the most tempting of the others: in each colour, the one that merges the
/// most regions. No tap gains more than a move, but what it may lose is not known yet.
std::vector<Choice> tempting_taps(const Board& board, const Hint& hint) {
  using detail::Merge;
  constexpr std::size_t most_choices = 10;
  const auto graph = detail::RegionGraph::of_all_islands(board);
  const Tap best = hint.taps.front();
  const detail::Region tapped = graph.region_of(detail::cell_at(board, best.cell));
  std::vector<Choice> choices = {{best.color, hint.moves_left, false, best.cell}};
  std::vector<Merge> largest(board.color_count());
  for_each_merge(graph, [&](const Merge& merge) {
    if (merge.color == best.color) {
      choices.front().gains |= merge.region == tapped;
    } else if (merge.regions > largest[merge.color].regions) {
      largest[merge.color] = merge;
    }
  });
  std::stable_sort(largest.begin(), largest.end(),
                   [](const Merge& a, const Merge& b) { return a.regions > b.regions; });
  for (const Merge& merge : largest) {
    if (merge.regions > 0 && choices.size() < most_choices) {
      choices.push_back({merge.color,
                         {hint.moves_left.at_least, detail::no_answer_yet},
                         true,
                         detail::position_of(board, graph.first_cell(merge.region))});
    }
  }
  return choices;
}

}  // namespace

Hint hint(const Board& board, const Options& options) {
  detail::Searches searches(options);
  // This may take all the time: until it is proved, little can be proved of any colour.
  const Result best = searches.run(board, 1);
  Hint result{.moves = {}, .moves_left = best.optimum(), .choices = {}, .taps = best.taps};
  if (best.taps.empty()) {
    return result;
  }
  if (board.rules().free) {
    result.choices = tempting_taps(board, result);
    weigh(board, result, searches, [](Color /*color*/) { return true; });
  } else if (const int least = weigh_colors(board, result, searches); !board.rules().best_start) {
    // What is proved from one start is no bound for the others.
    result.moves_left.at_least = least;
  }
  result.moves = colors_of(result.taps);
  result.stop = searches.stop(result.moves_left.proved() && open_choices(result).empty());
  std::erase_if(result.choices,
                [](const Choice& choice) { return choice.moves.at_most == detail::no_answer_yet; });
  std::stable_sort(result.choices.begin(), result.choices.end(),
                   [&](const Choice& a, const Choice& b) {
                     return std::tuple(a.moves.at_most, a.color != result.moves.front(), !a.gains) <
                            std::tuple(b.moves.at_most, b.color != result.moves.front(), !b.gains);
                   });
  return result;
}

}  // namespace floodit
