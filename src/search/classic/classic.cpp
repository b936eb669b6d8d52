#include "search/classic/classic.hpp"

#include "search/flood.hpp"

namespace floodit::detail {
namespace {

/// The moves made, plus one for each colour outside the flood: no move removes two colours. While
/// there is one, the goal is still to be played, whether or not it is among them.
int estimate(const RegionGraph& graph, const Flood& flood) {
  const std::optional<Color> goal = graph.goal();
  return static_cast<int>(flood.moves().size()) + flood.colors_left() +
         (goal && !flood.lacks(*goal) ? 1 : 0);
}

/// Offers every answer of at most `limit()` moves. Returns false if the referee stopped it.
/// The moves made are the stack, so no depth can overflow it.
template <class Limit>
bool search_from(const RegionGraph& graph, Region start, const Referee& referee, Limit limit) {
  Flood flood(graph, start);
  Color next = 0;
  for (;;) {
    // A colour that gains nothing, such as the current one, only makes an answer longer.
    while (next < graph.color_count() && !flood.gains(next)) {
      ++next;
    }
    if (next < graph.color_count() && estimate(graph, flood) <= limit()) {
      flood.play(next);
      next = 0;
      if (flood.solved()) {
        referee.offer(start, ending_in_goal(graph, start, flood.moves()));
      }
      if (!referee.visit()) {
        return false;
      }
    } else if (flood.moves().empty()) {
      return true;
    } else {
      next = flood.moves().back() + 1;
      flood.undo();
    }
  }
}

template <class Limit>
bool search_depth_first(const RegionGraph& graph, const Referee& referee, Limit limit) {
  for (Region start = 0; start < graph.start_count(); ++start) {
    if (graph.finishing_moves(start) <= limit() && !search_from(graph, start, referee, limit)) {
      return false;
    }
  }
  return true;
}

}  // namespace

void search_dfs(const RegionGraph& graph, const Referee& referee) {
  referee.raise_bound(graph.fewest_finishing_moves());
  if (search_depth_first(graph, referee, [&] { return referee.longest_wanted(); })) {
    referee.raise_bound(referee.longest_wanted() + 1);
  }
}

void search_ida(const RegionGraph& graph, const Referee& referee) {
  for (int limit = graph.fewest_finishing_moves();; ++limit) {
    // The search below `limit` found nothing.
    referee.raise_bound(limit);
    if (limit > referee.longest_wanted() ||
        !search_depth_first(graph, referee, [&] { return limit; })) {
      return;
    }
  }
}

}  // namespace floodit::detail
