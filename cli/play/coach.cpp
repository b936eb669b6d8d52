#include "play/coach.hpp"

#include <algorithm>

namespace floodit::cli {

Coach::Coach(const Game& game, const Limits& limits) : game_(game), options_(limits.options()) {
  constexpr double brief_seconds = 2;
  // Par is sought at the same time as a hint or a review.
  options_.memory_limit /= 2;
  brief_ = options_;
  if (!limits.time_limit && !limits.exact) {
    brief_.time_limit = brief_seconds;
  }
  par_task_.emplace(options_, [this](Options options) {
    options.on_progress = [this](const Progress& progress) { narrow_par(progress.optimum()); };
    narrow_par(solve(game_.opening(), options).optimum());
  });
  position_changed();
}

void Coach::narrow_par(Estimate found) {
  const std::lock_guard lock(par_mutex_);
  const Estimate known = latest_par_.value_or(found);
  latest_par_ = {std::max(known.at_least, found.at_least), std::min(known.at_most, found.at_most)};
}

void Coach::position_changed() {
  hint_task_.reset();
  review_task_.reset();
  if (is_over(game_)) {
    start_review();
  }
}

void Coach::start_hint() {
  if (hint_task_ || is_over(game_)) {
    return;
  }
  hint_task_.emplace(brief_, [this, position = game_.position()](const Options& options) {
    hint_ = solve(position, options);
  });
}

void Coach::start_review() {
  if (review_task_) {
    return;
  }
  hint_task_.reset();
  review_task_.emplace(
      is_over(game_) ? options_ : brief_, [this, game = game_](const Options& options) {
        review_ = review_taps(game.opening(), game.taps(), game.move_limit(), options);
      });
}

void Coach::collect() {
  for (std::optional<Task>* task : {&par_task_, &hint_task_, &review_task_}) {
    if (*task) {
      (*task)->poll();
    }
  }
  if (const Review* done = review()) {
    narrow_par(done->par);
  }
  const std::lock_guard lock(par_mutex_);
  par_ = latest_par_;
}

}  // namespace floodit::cli
