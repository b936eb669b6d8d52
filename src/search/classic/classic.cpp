#include "search/classic/classic.hpp"

#include "search/flood.hpp"

namespace floodit::detail {
namespace {

/// The moves made, plus one for each colour outside the flood: no move removes two colours.
int estimate(const Flood& flood) {
  return static_cast<int>(flood.moves().size()) + flood.colors_left();
}

/// Offers every answer of at most `limit()` moves. Returns false if the referee stopped it.
/// The moves made are the stack, so no depth can overflow it.
template <class Limit>
bool search_depth_first(const RegionGraph& graph, Referee& referee, Limit limit) {
  Flood flood(graph);
  Color next = 0;
  for (;;) {
    // A colour that gains nothing, such as the current one, only makes an answer longer.
    while (next < graph.color_count() && !flood.gains(next)) {
      ++next;
    }
    if (next < graph.color_count() && estimate(flood) <= limit()) {
      flood.play(next);
      next = 0;
      if (flood.solved()) {
        referee.offer(flood.moves());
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

}  // namespace

void search_dfs(const RegionGraph& graph, Referee& referee) {
  referee.raise_bound(estimate(Flood(graph)));
  if (search_depth_first(graph, referee, [&] { return referee.longest_wanted(); })) {
    referee.raise_bound(referee.longest_wanted() + 1);
  }
}

void search_ida(const RegionGraph& graph, Referee& referee) {
  for (int limit = estimate(Flood(graph));; ++limit) {
    // The search below `limit` found nothing.
    referee.raise_bound(limit);
    if (limit > referee.longest_wanted() ||
        !search_depth_first(graph, referee, [&] { return limit; })) {
      return;
    }
  }
}

}  // namespace floodit::detail
