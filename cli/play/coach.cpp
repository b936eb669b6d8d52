#include "play/coach.hpp"

#include <algorithm>

namespace floodit::cli {

Coach::Coach(const Game& game, const Limits& limits)
    : game_(game), limits_(limits), options_(limits.options()) {
  // Par is sought at the same time as a hint or a review.
  options_.memory_limit /= 2;
  par_task_.emplace([this, options = search_options(false)](auto cancelled) mutable {
    options.cancelled = std::move(cancelled);
    options.on_progress = [this](const Progress& progress) { narrow_par(progress.optimum()); };
    Result result = solve(game_.opening(), options);
    narrow_par(result.optimum());
    return result;
  });
  position_changed();
}

// A brief search is one that the player is waiting for.
Options Coach::search_options(bool brief) const {
  constexpr double brief_seconds = 2;
  Options options = options_;
  if (brief && !limits_.time_limit && !limits_.exact) {
    options.time_limit = brief_seconds;
  }
  return options;
}

void Coach::narrow_par(Estimate found) {
  const std::lock_guard lock(par_mutex_);
  const Estimate known = par_.value_or(found);
  par_ = {std::max(known.at_least, found.at_least), std::min(known.at_most, found.at_most)};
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
  hint_task_.emplace(
      [position = game_.position(), options = search_options(true)](auto cancelled) mutable {
        options.cancelled = std::move(cancelled);
        return solve(position, options);
      });
}

void Coach::start_review() {
  if (review_task_) {
    return;
  }
  hint_task_.reset();
  review_task_.emplace(
      [game = game_, options = search_options(!is_over(game_))](auto cancelled) mutable {
        options.cancelled = std::move(cancelled);
        return review_taps(game.opening(), game.taps(), game.move_limit(), options);
      });
}

std::optional<Estimate> Coach::par() {
  if (const Review* done = review()) {
    narrow_par(done->par);
  }
  const std::lock_guard lock(par_mutex_);
  return par_;
}

const Result* Coach::hint() {
  return hint_task_ && hint_task_->result() ? &*hint_task_->result() : nullptr;
}

const Review* Coach::review() {
  return review_task_ && review_task_->result() ? &*review_task_->result() : nullptr;
}

}  // namespace floodit::cli
