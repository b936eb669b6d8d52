#include "levels/counting.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "board/replay.hpp"
#include "graph/merges.hpp"

namespace floodit::detail {
namespace {

/// The same game with one node for each region.
Board contracted(const Board& board, const RegionGraph& graph) {
  std::vector<Color> colors;
  std::vector<Edge> edges;
  for (Region region = 0; region < graph.size(); ++region) {
    colors.push_back(graph.color(region));
    for (const Region neighbor : graph.neighbors(region)) {
      edges.emplace_back(region, neighbor);
    }
  }
  std::vector<std::string> names(board.color_count());
  for (Color color = 0; color < board.color_count(); ++color) {
    names[color] = board.color_name(color);
  }
  Board nodes = Board::graph(colors, edges, names);
  nodes.set_rules(board.rules());
  if (!board.needs_taps()) {
    nodes.set_start(position_of(nodes, graph.region_of(start_cell(board))));
  }
  return nodes;
}

bool comes_before(const Tap& one, const Tap& other) {
  return std::tie(one.cell.row, one.cell.column, one.color) <
         std::tie(other.cell.row, other.cell.column, other.color);
}

/// A position on a shortest answer, with its moves sorted into those that stay on one and those
/// that do not. A tap names its region's first cell.
struct Fork {
  /// The moves left, and the flood or, in the free game, every colour. The flood's colour matters
  /// only to a goal once all is flooded, and then the moves left imply it.
  using Key = std::tuple<std::size_t, std::vector<bool>, std::vector<Color>>;

  Board board;
  RegionGraph graph;
  Key key;
  std::int64_t found_before;
  std::vector<Tap> untried = {};
  /// Shortest answers, each with another first move, that are still to be followed.
  std::vector<std::vector<Tap>> answers = {};
  std::vector<Tap> wasteful = {};
  std::size_t bytes = 0;

  [[nodiscard]] Region region_of(Tap tap) const {
    return graph.region_of(cell_at(board, tap.cell));
  }

  [[nodiscard]] Tap tap_on(Region region, Color color) const {
    return {board.needs_taps() ? position_of(board, graph.first_cell(region)) : board.start(),
            color};
  }

  /// Lists every move that can begin a shortest answer, but for the known one.
  void list_untried(Tap known) {
    std::sort(wasteful.begin(), wasteful.end(), comes_before);
    const auto add = [&](Region region, Color color) {
      const Tap tap = tap_on(region, color);
      if (tap != tap_on(region_of(known), known.color) &&
          !std::binary_search(wasteful.begin(), wasteful.end(), tap, comes_before)) {
        untried.push_back(tap);
      }
    };
    if (!board.rules().free) {
      // A move that floods nothing can be left out, unless it turns the whole board to the goal.
      // Then it is the only one that helps, and so is the known one.
      for_each_merge(graph, [&](const Merge& merge) {
        if (board.needs_taps() || merge.region == region_of(known)) {
          add(merge.region, merge.color);
        }
      });
      return;
    }
    // A free move that merges nothing may prepare a later one.
    for (Region region = 0; region < graph.size(); ++region) {
      for (Color color = 0; color < board.color_count(); ++color) {
        if (color != graph.color(region)) {
          add(region, color);
        }
      }
    }
  }

  /// If neither of two free moves merges the other's region, both orders give one position. Were
  /// the second a best move after the first, which is one, that position would be two moves nearer
  /// the end, and so the second would be a best move now. Hence a wasteful move stays so.
  [[nodiscard]] std::vector<Tap> still_wasteful_after(Tap played) const {
    std::vector<Tap> kept = board.rules().free ? wasteful : std::vector<Tap>();
    const Region changed = region_of(played);
    std::vector<bool> is_beside(graph.size());
    for (const Region neighbor : graph.neighbors(changed)) {
      is_beside[neighbor] = true;
    }
    std::erase_if(kept, [&](Tap tap) {
      const Region region = region_of(tap);
      return region == changed || (is_beside[region] && (graph.color(region) == played.color ||
                                                         graph.color(changed) == tap.color));
    });
    return kept;
  }
};

/// Walks the positions that lie on shortest answers. A search says whether a move leads to one.
class AnswerCounter {
 public:
  explicit AnswerCounter(Searches& searches) : searches_(searches) {}

  Count count(Board board, std::vector<Tap> shortest, std::int64_t enough) {
    Fork::Key key(shortest.size(), {}, {});
    enter(std::move(board), std::move(key), std::move(shortest), {});
    while (!path_.empty() && found_ < enough) {
      if (bytes_ > searches_.memory_limit()) {
        return {found_, Stop::memory};
      }
      // In the free game a fork's moves are all tried before any is followed, so that later forks
      // inherit the wasteful ones. Only the first answer is followed at once, as the forks near its
      // end are cheap and often give enough.
      Fork& fork = path_.back();
      if (!fork.untried.empty() &&
          (fork.answers.empty() || (fork.board.rules().free && found_ > 0))) {
        if (searches_.are_over() || !try_next_move(fork)) {
          return {found_, searches_.stop(false)};
        }
      } else if (!fork.answers.empty()) {
        follow_next_answer(fork);
      } else {
        bytes_ -= fork.bytes;
        remember(std::move(fork.key), found_ - fork.found_before);
        path_.pop_back();
      }
    }
    return {found_};
  }

 private:
  static Fork::Key key_of(const Board& after, Tap tap, std::size_t left) {
    return after.rules().free ? Fork::Key(left, {}, after.cells())
                              : Fork::Key(left, region_cells(after, tap.cell), {});
  }

  void enter(Board board, Fork::Key key, std::vector<Tap> answer, std::vector<Tap> wasteful) {
    if (answer.empty()) {
      ++found_;
      return;
    }
    RegionGraph graph = RegionGraph::of_all_islands(board);
    Fork fork{std::move(board), std::move(graph), std::move(key), found_};
    fork.wasteful = std::move(wasteful);
    fork.list_untried(answer.front());
    // The board is no larger than the graph.
    fork.bytes =
        2 * fork.graph.bytes() + sizeof(Tap) * (fork.untried.size() + fork.wasteful.size());
    bytes_ += fork.bytes + sizeof(Tap) * answer.size();
    fork.answers.push_back(std::move(answer));
    path_.push_back(std::move(fork));
  }

  void follow_next_answer(Fork& fork) {
    std::vector<Tap> answer = std::move(fork.answers.back());
    fork.answers.pop_back();
    bytes_ -= sizeof(Tap) * answer.size();
    const Tap tap = answer.front();
    answer.erase(answer.begin());
    Board after = replay(fork.board, {tap}).board;
    Fork::Key key = key_of(after, tap, answer.size());
    if (const auto seen = answers_from_.find(key); seen != answers_from_.end()) {
      found_ += seen->second;
    } else {
      enter(std::move(after), std::move(key), std::move(answer), fork.still_wasteful_after(tap));
    }
  }

  void remember(Fork::Key key, std::int64_t answers) {
    constexpr std::size_t overhead = 160;
    bytes_ += overhead + std::get<1>(key).size() / 8 + sizeof(Color) * std::get<2>(key).size();
    answers_from_.emplace(std::move(key), answers);
  }

  /// Returns false if a search was cut short.
  bool try_next_move(Fork& fork) {
    const Tap tap = fork.untried.back();
    fork.untried.pop_back();
    const std::size_t left = std::get<0>(fork.key) - 1;
    const Board after = replay(fork.board, {tap}).board;
    Fork::Key key = key_of(after, tap, left);
    if (const auto seen = answers_from_.find(key); seen != answers_from_.end()) {
      found_ += seen->second;
      if (seen->second == 0) {
        fork.wasteful.push_back(tap);
      }
      return true;
    }
    Result rest = searches_.run(after, 1, static_cast<int>(left));
    const std::optional<bool> is_enough = rest.solvable_in(static_cast<int>(left));
    if (is_enough == true) {
      rest.taps.insert(rest.taps.begin(), tap);
      bytes_ += sizeof(Tap) * rest.taps.size();
      fork.answers.push_back(std::move(rest.taps));
    } else if (is_enough == false) {
      fork.wasteful.push_back(tap);
      if (left > 0) {
        remember(std::move(key), 0);
      }
    }
    return is_enough.has_value();
  }

  Searches& searches_;
  std::size_t bytes_ = 0;
  std::vector<Fork> path_;
  std::map<Fork::Key, std::int64_t> answers_from_;
  std::int64_t found_ = 0;
};

}  // namespace

Count count_answers(const Board& board, const std::vector<Tap>& shortest, std::int64_t enough,
                    Searches& searches) {
  const RegionGraph graph = RegionGraph::of_all_islands(board);
  // A node of a graph takes longer to replay than a cell of a grid.
  if (2 * std::size_t{graph.size()} > board.cells().size()) {
    return AnswerCounter(searches).count(board, shortest, enough);
  }
  Board nodes = contracted(board, graph);
  std::vector<Tap> answer = shortest;
  for (Tap& tap : answer) {
    tap.cell = position_of(nodes, graph.region_of(cell_at(board, tap.cell)));
  }
  return AnswerCounter(searches).count(std::move(nodes), std::move(answer), enough);
}

}  // namespace floodit::detail
