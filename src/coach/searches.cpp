#include "coach/searches.hpp"

#include <algorithm>
#include <utility>

namespace floodit::detail {

Searches::Searches(const Options& options)
    : options_{.algorithm = options.algorithm,
               .time_limit = options.time_limit,
               .memory_limit = options.memory_limit,
               .threads = options.threads,
               .cancelled = options.cancelled} {}

Result Searches::run(const Board& board, std::size_t shares, std::optional<int> max_moves) {
  Options options = options_;
  options.max_moves = max_moves;
  if (options.time_limit) {
    // A bad limit is passed on, for `solve` to refuse.
    const double left =
        *options.time_limit > 0 ? std::max(0.0, seconds_left()) : *options.time_limit;
    options.time_limit = left / static_cast<double>(shares);
  }
  options.on_progress = [this, answered = false](const Progress& progress) mutable {
    least_seconds_ = std::exchange(answered, true) ? least_seconds_ : progress.seconds;
  };
  Result result = solve(board, options);
  if (result.stop != Stop::proved && result.stop != Stop::decided && stop_ != Stop::interrupted) {
    stop_ = result.stop;
  }
  share_ran_out_ |= result.stop == Stop::time;
  return result;
}

bool Searches::are_over() {
  if (stop_ == Stop::interrupted || (options_.cancelled && options_.cancelled())) {
    stop_ = Stop::interrupted;
    return true;
  }
  if (options_.time_limit && seconds_left() <= least_seconds_) {
    stop_ = stop_ == Stop::proved ? Stop::time : stop_;
    return true;
  }
  return false;
}

bool Searches::deserve_another_round() {
  return std::exchange(share_ran_out_, false) && options_.time_limit && !are_over();
}

double Searches::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace floodit::detail
