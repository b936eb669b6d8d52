// Seeds are promised to give these boards for good: change nothing that a step depends on.
#include <algorithm>
#include <bit>
#include <utility>

#include "base/decimal.hpp"
#include "base/remark.hpp"
#include "base/spelling.hpp"
#include "graph/region_graph.hpp"
#include "levels/fit.hpp"
#include "levels/random.hpp"
#include "levels/series.hpp"
#include "levels/symmetry.hpp"

namespace floodit::detail {
namespace {

class Climber {
 public:
  Climber(const Series& series, std::uint64_t number, const Options& options)
      : series_(series),
        number_(number),
        board_(draw_board(series, number)),
        mirrors_(board_, series.symmetry),
        regions_(RegionGraph::of_all_islands(board_).size()),
        random_(SplitMix::of_board(~series.recipe.seed, number)),
        fitter_(series.filter, options) {}

  Attempt climb() {
    fit_ = fitter_.measure(board_, searches_.run(board_, 1), most_answers);
    for (; fit_.rating.stop == Stop::proved && fit_.misses(); ++steps_) {
      if (++steps_since_gain_ > most_idle_steps || searches_.are_over() || !step()) {
        return {std::nullopt, failure()};
      }
    }
    return {Level{board_, number_, fitter_.completed(board_, fit_.rating)}};
  }

 private:
  static constexpr std::uint64_t most_idle_steps = 2'000'000;
  /// Boards with more answers than this are all as far from having few.
  static constexpr int most_answers = 200;

  /// 1 while par is too low, -1 while it is too high, and else 0.
  [[nodiscard]] int direction() const {
    const Estimate wanted = series_.filter.par.value_or(fit_.rating.par);
    const int par = fit_.rating.par.at_most;
    return (par < wanted.at_least ? 1 : 0) - (par > wanted.at_most ? 1 : 0);
  }

  /// The board with one cell and its images in a new colour, which is a neighbour's as often as
  /// when it was drawn.
  [[nodiscard]] Board changed() {
    constexpr int million = 1'000'000;
    Board board = board_;
    std::vector<Color> cells = board.cells();
    const Cell cell = mirrors_.leaders()[random_.below(mirrors_.leaders().size())];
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
    mirrors_.reflect(cells);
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
        direction() > 0 ? std::optional(fit_.rating.par.at_most - 1) : std::nullopt;
    Result result = searches_.run(board, 1, too_few);
    if (result.length() <= too_few) {
      return true;
    }
    if (result.stop == Stop::decided) {
      result = searches_.run(board, 1);
    }
    const Fit fit = fitter_.measure(
        board, result, std::min(fit_.rating.solutions.value_or(most_answers), most_answers));
    if (fit.rating.stop != Stop::proved) {
      return false;
    }
    if (fit.miss <= fit_.miss) {
      steps_since_gain_ = fit.miss < fit_.miss ? 0 : steps_since_gain_;
      board_ = std::move(board);
      fit_ = fit;
      regions_ = regions;
    }
    return true;
  }

  [[nodiscard]] Remark failure() const {
    const Rating& rating = fit_.rating;
    Remark remark = says("the best par seen in " + std::to_string(steps_) + " steps was " +
                         std::to_string(rating.par.at_most));
    if (fit_.miss.front() == 0 && rating.difficulty) {
      remark.push_back({", on a board that is " + std::string(to_string(*rating.difficulty))});
    }
    if (rating.score) {
      remark.push_back({", with a score of " + decimal(*rating.score, 3)});
    }
    if (rating.solutions) {
      remark.push_back({(*rating.solutions > most_answers ? ", with at least " : ", with ") +
                        counted(static_cast<std::size_t>(*rating.solutions), "shortest answer")});
    }
    remark.insert(remark.end(), {{"; ask for that, or try another "}, advice("seed")});
    if (const Stop stop = searches_.stop(false); stop != Stop::proved) {
      remark.insert(remark.end(), {{", or raise "}, limit_advice(stop)});
    }
    return remark;
  }

  const Series& series_;
  std::uint64_t number_;
  Board board_;
  Fit fit_;
  Mirrors mirrors_;
  std::int64_t regions_;
  SplitMix random_;
  Fitter fitter_;
  Searches& searches_ = fitter_.searches();
  std::uint64_t steps_ = 0;
  std::uint64_t steps_since_gain_ = 0;
};

}  // namespace

Attempt climb(const Series& series, std::uint64_t number, const Options& options) {
  return Climber(series, number, options).climb();
}

}  // namespace floodit::detail
