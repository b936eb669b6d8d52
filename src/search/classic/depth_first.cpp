#include "search/classic/classic.hpp"

namespace floodit::detail {
namespace {

/// Offers every answer of at most `limit()` moves. Returns false if the referee stopped it.
/// The moves made are the stack, so no depth can overflow it.
template <class Limit>
bool walk_from(const RegionGraph& graph, Region start, const Referee& referee, Limit limit) {
  Flood flood(graph, start);
  for (Color next = 0;;) {
    if (flood.solved() && !referee.offer(start, ending_in_goal(graph, start, flood.moves()))) {
      return false;
    }
    // A colour that gains nothing, such as the current one, only makes an answer longer.
    while (next < graph.color_count() && !flood.gains(next)) {
      ++next;
    }
    if (next < graph.color_count() && estimate(graph, start, flood) <= limit()) {
      flood.play(next);
      next = 0;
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
bool walk(const RegionGraph& graph, const Referee& referee, Limit limit) {
  for (Region start = 0; start < graph.start_count(); ++start) {
    if (graph.finishing_moves(start) <= limit() && !walk_from(graph, start, referee, limit)) {
      return false;
    }
  }
  return true;
}

}  // namespace

void search_dfs(const RegionGraph& graph, const Referee& referee) {
  if (walk(graph, referee, [&] { return referee.longest_wanted(); })) {
    referee.rule_out(referee.longest_wanted());
  }
}

void search_ida(const RegionGraph& graph, const Referee& referee) {
  for (int limit = graph.fewest_finishing_moves();
       limit <= referee.longest_wanted() && walk(graph, referee, [&] { return limit; }); ++limit) {
    referee.rule_out(limit);
  }
}

}  // namespace floodit::detail
