#pragma once

#include <array>
#include <floodit/generate.hpp>

#include "coach/searches.hpp"

namespace floodit::detail {

/// How near a board comes to what a filter wants.
struct Fit {
  /// How far it is from the par, the difficulty, the score and the number of answers wanted. Each
  /// is measured only if those before it are 0.
  using Miss = std::array<double, 4>;

  /// Unless its `stop` is `Stop::proved`, the miss may be too small.
  Rating rating;
  Miss miss = {};

  [[nodiscard]] bool misses() const { return miss != Miss(); }
};

/// Measures boards against a filter, within one time limit.
class Fitter {
 public:
  /// Both must outlive it.
  Fitter(const LevelFilter& filter, const Options& options);

  [[nodiscard]] Searches& searches() { return searches_; }
  /// Answers are counted until they are more than the filter wants, and more than `most_answers`.
  [[nodiscard]] Fit measure(const Board& board, const Result& result, int most_answers = 0);
  /// Adds the difficulty of a free game, which is too slow to find for every board that is tried.
  [[nodiscard]] Rating completed(const Board& board, Rating rating) const;

 private:
  /// Returns false if a limit stopped the players.
  bool add_score(const Board& board, Rating& rating) const;

  const LevelFilter& filter_;
  const Options& options_;
  Searches searches_;
};

}  // namespace floodit::detail
