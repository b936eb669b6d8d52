// Seeds are promised to give these boards for good: change nothing that a step depends on.
#include <algorithm>
#include <bit>
#include <utility>

#include "base/remark.hpp"
#include "coach/searches.hpp"
#include "graph/region_graph.hpp"
#include "levels/random.hpp"
#include "levels/rating.hpp"
#include "levels/series.hpp"

namespace floodit::detail {
namespace {

class Climber {
 public:
  Climber(const Series& series, std::uint64_t number, const Options& options)
      : series_(series),
        level_{draw_board(series, number), number, {}},
        open_(open_cells(level_.board)),
        regions_(RegionGraph::of_all_islands(level_.board).size()),
        random_(SplitMix::of_board(~series.recipe.seed, number)),
        searches_(options) {}

  Attempt climb() {
    level_.rating = rating_of(level_.board, searches_.run(level_.board, 1));
    if (!level_.rating.par.proved()) {
      return {level_};
    }
    for (; miss(level_.rating) != Miss(); ++steps_) {
      if (++steps_since_gain_ > most_idle_steps || searches_.are_over() || !step()) {
        return {std::nullopt, failure()};
      }
    }
    return {level_};
  }

 private:
  static constexpr std::uint64_t most_idle_steps = 2'000'000;

  /// In moves: from the par wanted, and then from the difficulty.
  using Miss = std::pair<int, int>;

  [[nodiscard]] Miss miss(const Rating& rating) const {
    const auto& [par, difficulty] = series_.filter;
    const int off = moves_between(rating.par, par.value_or(rating.par));
    const Estimate greedy{rating.greedy, rating.greedy};
    return {off, difficulty && off == 0
                     ? moves_between(greedy, greedy_moves_for(*difficulty, rating.par.at_most))
                     : 0};
  }

  /// 1 while par is too low, -1 while it is too high, and else 0.
  [[nodiscard]] int direction() const {
    const Estimate wanted = series_.filter.par.value_or(level_.rating.par);
    const int par = level_.rating.par.at_most;
    return (par < wanted.at_least ? 1 : 0) - (par > wanted.at_most ? 1 : 0);
  }

  /// The board with one cell in a new colour, which is a neighbour's as often as when it was drawn.
  [[nodiscard]] Board changed() {
    constexpr int million = 1'000'000;
    Board board = level_.board;
    std::vector<Color> cells = board.cells();
    const Cell cell = open_[random_.below(open_.size())];
    const std::size_t colors = board.color_count();
    std::vector<Cell> beside;
    if (static_cast<double>(random_.below(million)) < series_.cluster * million) {
      for_each_neighbor(board, cell, [&](Cell neighbor) { beside.push_back(neighbor); });
      std::sort(beside.begin(), beside.end());
      std::erase_if(beside, [&](Cell neighbor) { return cells[neighbor] == cells[cell]; });
    }
    cells[cell] = beside.empty()
                      ? static_cast<Color>((cells[cell] + 1 + random_.below(colors - 1)) % colors)
                      : cells[random_.take_from(beside)];
    board.set_cells(std::move(cells));
    return board;
  }

  /// Most changes leave par as it is. More regions tend to take more moves, so their number guides
  /// the walk between gains: a change that goes against it is tried one time in eight for each.
  [[nodiscard]] bool is_worth_trying(std::int64_t regions) {
    return (regions_ - regions) * direction() <= std::countr_zero(random_.next()) / 3;
  }

  /// Returns false if a search was cut short.
  bool step() {
    Board board = changed();
    const std::int64_t regions = RegionGraph::of_all_islands(board).size();
    if (!is_worth_trying(regions) || !is_mixed(board.cells())) {
      return true;
    }
    const std::optional<int> too_few =
        direction() > 0 ? std::optional(level_.rating.par.at_most - 1) : std::nullopt;
    Result result = searches_.run(board, 1, too_few);
    if (result.length() <= too_few) {
      return true;
    }
    if (result.stop == Stop::decided) {
      result = searches_.run(board, 1);
    }
    if (!result.optimal()) {
      return false;
    }
    const Rating rating = rating_of(board, result);
    if (miss(rating) <= miss(level_.rating)) {
      steps_since_gain_ = miss(rating) < miss(level_.rating) ? 0 : steps_since_gain_;
      level_.board = std::move(board);
      level_.rating = rating;
      regions_ = regions;
    }
    return true;
  }

  [[nodiscard]] Remark failure() const {
    const Rating& rating = level_.rating;
    Remark remark = says("the best par seen in " + std::to_string(steps_) + " steps was " +
                         std::to_string(rating.par.at_most));
    if (miss(rating).first == 0 && rating.difficulty) {
      remark.push_back({", on a board that is " + std::string(to_string(*rating.difficulty))});
    }
    remark.insert(remark.end(), {{"; ask for that, or try another "}, advice("seed")});
    if (const Stop stop = searches_.stop(false); stop != Stop::proved) {
      remark.insert(remark.end(), {{", or raise "}, limit_advice(stop)});
    }
    return remark;
  }

  const Series& series_;
  Level level_;
  std::vector<Cell> open_;
  std::int64_t regions_;
  SplitMix random_;
  Searches searches_;
  std::uint64_t steps_ = 0;
  std::uint64_t steps_since_gain_ = 0;
};

}  // namespace

Attempt climb(const Series& series, std::uint64_t number, const Options& options) {
  return Climber(series, number, options).climb();
}

}  // namespace floodit::detail
