#pragma once

#include <floodit/floodit.hpp>
#include <mutex>
#include <optional>

#include "batch/limits.hpp"
#include "play/task.hpp"

namespace floodit::cli {

/// In the terminal, no move may be made past the limit.
inline bool is_over(const Game& game) { return game.solved() || game.over_limit(); }

/// The searches for one game. All run in the background, so that keys never wait for them.
class Coach {
 public:
  /// Starts the search for par. `game` must outlive the coach.
  Coach(const Game& game, const Limits& limits);

  /// Drops the hint and the review, and starts a new review if the game is over.
  void position_changed();
  void start_hint();
  /// Reviews the game as it stands, unless that is under way.
  void start_review();
  /// Takes in what the searches have found. Only this shows a search's progress to the members
  /// below, so all parts of one frame agree.
  void collect();

  /// Empty until there is a first answer.
  [[nodiscard]] std::optional<Estimate> par() const { return par_; }
  [[nodiscard]] bool seeks_par() const { return !par_task_->is_done(); }
  [[nodiscard]] bool seeks_hint() const { return hint_task_ && !hint_task_->is_done(); }
  /// The best way found to finish; null unless it was asked for and is ready.
  [[nodiscard]] const Result* hint() const {
    return hint_task_ && hint_task_->is_done() ? &hint_ : nullptr;
  }
  /// Null until it is ready.
  [[nodiscard]] const Review* review() const {
    return review_task_ && review_task_->is_done() ? &review_ : nullptr;
  }

 private:
  void narrow_par(Estimate found);

  const Game& game_;
  Options options_;
  /// For a search that the player is waiting for.
  Options brief_;
  std::optional<Estimate> par_;
  std::mutex par_mutex_;
  /// What the search has found of par, which may be more than was collected.
  std::optional<Estimate> latest_par_;
  Result hint_;
  Review review_;
  // Last, because they write to the members above.
  std::optional<Task> par_task_;
  std::optional<Task> hint_task_;
  std::optional<Task> review_task_;
};

}  // namespace floodit::cli
