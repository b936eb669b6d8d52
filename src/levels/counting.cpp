// Walks the positions that lie on shortest answers. A search says whether a move leads to one.
#include "levels/counting.hpp"

#include <algorithm>
#include <floodit/verify.hpp>
#include <map>
#include <tuple>

#include "board/replay.hpp"
#include "graph/merges.hpp"

namespace floodit::detail {
namespace {

/// Every move that can begin a shortest answer, of which `known` is one. It comes last.
std::vector<Tap> worthwhile_taps(const Board& board, Tap known) {
  const RegionGraph graph = RegionGraph::of_all_islands(board);
  const auto cell_of = [&](Region region) {
    return board.needs_taps() ? position_of(board, graph.first_cell(region)) : board.start();
  };
  const Region tapped = graph.region_of(cell_at(board, known.cell));
  std::vector<Tap> taps;
  if (board.rules().free) {
    // A free move that merges nothing may prepare a later one.
    for (Region region = 0; region < graph.size(); ++region) {
      for (Color color = 0; color < board.color_count(); ++color) {
        if (color != graph.color(region)) {
          taps.push_back({cell_of(region), color});
        }
      }
    }
  } else {
    // A move that floods nothing can be left out, unless it turns the whole board to the goal.
    // Then it is the only one that helps, and so is the known one.
    for_each_merge(graph, [&](const Merge& merge) {
      if (board.needs_taps() || merge.region == tapped) {
        taps.push_back({cell_of(merge.region), merge.color});
      }
    });
  }
  known.cell = cell_of(tapped);
  std::erase(taps, known);
  taps.push_back(known);
  return taps;
}

class AnswerCounter {
 public:
  AnswerCounter(Searches& searches, std::size_t memory) : searches_(searches), memory_(memory) {}

  Count count(const Board& board, const std::vector<Tap>& shortest, std::int64_t enough) {
    enter(board, {}, shortest);
    while (!path_.empty() && found_ < enough) {
      if (bytes_ > memory_) {
        return {found_, Stop::memory};
      }
      if (path_.back().untried.empty()) {
        leave();
      } else if (searches_.are_over() || !try_next_move()) {
        return {found_, searches_.stop(false)};
      }
    }
    return {found_};
  }

 private:
  /// The moves left, and the position: the flood or, in the free game, every cell. The flood's
  /// colour matters only to a goal once all is flooded, and then the moves left imply it.
  using Key = std::tuple<std::size_t, std::vector<bool>, std::vector<Color>>;

  struct Step {
    Board board;
    Key key;
    std::vector<Tap> answer;
    std::vector<Tap> untried;
    std::int64_t found_before;
    /// Whether the first move of `answer` has been followed.
    bool begun = false;
    std::size_t bytes = 0;
  };

  void enter(Board board, Key key, std::vector<Tap> answer) {
    if (answer.empty()) {
      ++found_;
      return;
    }
    std::vector<Tap> untried = worthwhile_taps(board, answer.front());
    const std::size_t bytes =
        sizeof(Color) * board.cells().size() + sizeof(Tap) * (answer.size() + untried.size());
    bytes_ += bytes;
    path_.push_back({std::move(board), std::move(key), std::move(answer), std::move(untried),
                     found_, false, bytes});
  }

  void leave() {
    Step& step = path_.back();
    bytes_ -= step.bytes;
    remember(std::move(step.key), found_ - step.found_before);
    path_.pop_back();
  }

  void remember(Key key, std::int64_t answers) {
    constexpr std::size_t overhead = 160;
    bytes_ += overhead + std::get<1>(key).size() / 8 + sizeof(Color) * std::get<2>(key).size();
    answers_from_.emplace(std::move(key), answers);
  }

  /// Returns false if a search was cut short.
  bool try_next_move() {
    Step& step = path_.back();
    const Tap tap = step.untried.back();
    step.untried.pop_back();
    const std::size_t left = step.answer.size() - 1;
    Board after = replay(step.board, {tap}).board;
    Key key = after.rules().free ? Key(left, {}, after.cells())
                                 : Key(left, region_cells(after, tap.cell), {});
    const bool is_known = !std::exchange(step.begun, true);
    if (const auto seen = answers_from_.find(key); seen != answers_from_.end()) {
      found_ += seen->second;
    } else if (is_known) {
      enter(std::move(after), std::move(key), {step.answer.begin() + 1, step.answer.end()});
    } else {
      Result rest = searches_.run(after, 1, static_cast<int>(left));
      const std::optional<bool> is_enough = rest.solvable_in(static_cast<int>(left));
      if (!is_enough) {
        return false;
      }
      if (*is_enough) {
        enter(std::move(after), std::move(key), std::move(rest.taps));
      } else if (left > 0) {
        remember(std::move(key), 0);
      }
    }
    return true;
  }

  Searches& searches_;
  std::size_t memory_;
  std::size_t bytes_ = 0;
  std::vector<Step> path_;
  std::map<Key, std::int64_t> answers_from_;
  std::int64_t found_ = 0;
};

}  // namespace

Count count_answers(const Board& board, const std::vector<Tap>& shortest, std::int64_t enough,
                    Searches& searches, std::size_t memory) {
  return AnswerCounter(searches, memory).count(board, shortest, enough);
}

}  // namespace floodit::detail
