#include <algorithm>
#include <floodit/assess.hpp>
#include <map>
#include <tuple>

#include "base/remark.hpp"
#include "board/replay.hpp"
#include "coach/searches.hpp"
#include "graph/merges.hpp"
#include "levels/playtest.hpp"
#include "levels/rating.hpp"

namespace floodit {
namespace detail {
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

struct Count {
  /// All of them, or else as many as were found.
  std::int64_t answers = 0;
  /// `Stop::proved` if it counted all or enough.
  Stop stop = Stop::proved;
};

/// Walks the positions that lie on shortest answers. A search says whether a move leads to one.
class AnswerCounter {
 public:
  /// `memory` is for what it remembers.
  AnswerCounter(Searches& searches, std::size_t memory) : searches_(searches), memory_(memory) {}

  /// Counts the distinct lists of moves that are as short as `shortest`, which must be proved,
  /// until there are `enough`. Taps on one region are one move.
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
}  // namespace detail

Assessment assess(const Board& board, const Options& options, int max_solutions) {
  if (max_solutions < 1) {
    throw detail::Refusal({detail::advice("max_solutions"), {" must be 1 or more"}});
  }
  board.require_playable();
  // One half is for the positions that counting remembers.
  Options halved = options;
  halved.memory_limit /= 2;
  detail::Searches searches(halved);
  const auto is_cancelled = [&] { return options.cancelled && options.cancelled(); };
  // The games come first, as a par that cannot be proved takes all the time that is left. Like the
  // first answer, they are completed even with no time, unless the board is huge.
  constexpr double least_seconds = 2;
  const std::vector<int> lengths = detail::simulate_games(board, [&] {
    return !is_cancelled() &&
           (!options.time_limit ||
            searches.seconds() < std::max(least_seconds, *options.time_limit / 2));
  });
  const Result best = searches.run(board, 1);
  Assessment assessment{.rating = detail::rating_of(board, best), .stop = best.stop};
  if (best.optimal()) {
    const detail::Count count = detail::AnswerCounter(searches, halved.memory_limit)
                                    .count(board, best.taps, std::int64_t{max_solutions} + 1);
    assessment.solutions =
        static_cast<int>(std::clamp<std::int64_t>(count.answers, 1, max_solutions));
    assessment.all_solutions = count.stop == Stop::proved && count.answers <= max_solutions;
    assessment.stop = count.stop;
  }
  if (!lengths.empty()) {
    assessment.playtest = detail::playtest_of(lengths, best.length());
  } else if (assessment.stop == Stop::proved) {
    assessment.stop = is_cancelled() ? Stop::interrupted : Stop::time;
  }
  return assessment;
}

}  // namespace floodit
