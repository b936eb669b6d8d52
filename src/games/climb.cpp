// Seeds are promised to give these boards for good: change nothing that a step depends on.
#include "games/climb.hpp"

#include <algorithm>
#include <utility>

#include "board/remark.hpp"
#include "games/generator.hpp"
#include "games/random.hpp"
#include "games/rating.hpp"
#include "games/searches.hpp"

namespace floodit::detail {
namespace {

class Climber {
 public:
  Climber(const Series& series, std::uint64_t number, const Options& options)
      : series_(series),
        level_{draw_board(series, number), number, {}},
        open_(open_cells(level_.board)),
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

  [[nodiscard]] int par_miss(Estimate par) const {
    const Estimate wanted = series_.filter.par.value_or(par);
    return std::max({0, wanted.at_least - par.at_most, par.at_least - wanted.at_most});
  }

  [[nodiscard]] Miss miss(const Rating& rating) const {
    const std::optional<Difficulty> wanted = series_.filter.difficulty;
    const int off = par_miss(rating.par);
    return {off, wanted && off == 0
                     ? moves_from_difficulty(rating.greedy, rating.par.at_most, *wanted)
                     : 0};
  }

  /// Returns false if a search was cut short.
  bool step() {
    Board board = level_.board;
    std::vector<Color> cells = board.cells();
    const std::size_t colors = board.color_count();
    Color& cell = cells[open_[random_.below(open_.size())]];
    cell = static_cast<Color>((cell + 1 + random_.below(colors - 1)) % colors);
    if (!is_mixed(cells)) {
      return true;
    }
    board.set_cells(std::move(cells));
    const Result result = searches_.run(board, 1);
    if (!result.optimal()) {
      return false;
    }
    const Rating rating = rating_of(board, result);
    if (miss(rating) <= miss(level_.rating)) {
      steps_since_gain_ = miss(rating) < miss(level_.rating) ? 0 : steps_since_gain_;
      level_.board = std::move(board);
      level_.rating = rating;
    }
    return true;
  }

  [[nodiscard]] Remark failure() const {
    const Rating& rating = level_.rating;
    Remark remark = says("the best par seen in " + std::to_string(steps_) + " steps was " +
                         std::to_string(rating.par.at_most));
    if (par_miss(rating.par) == 0 && rating.difficulty) {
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
