#include "engine/budget.hpp"

#include <limits>

namespace floodit::detail {

template <class Call>
void Budget::call_back(Call call) {
  try {
    call();
  } catch (...) {
    thrown_ = std::current_exception();
    throw;
  }
}

void Budget::run_out_of_memory() {
  if (thrown_) {
    std::rethrow_exception(thrown_);
  }
  stop(Stop::memory);
}

bool Budget::poll() {
  if (!running()) {
    return false;
  }
  report();
  bool cancelled = false;
  call_back([&] {
    if (log_ != nullptr) {
      log_->flush();
    }
    cancelled = options_.cancelled && options_.cancelled();
  });
  if (cancelled) {
    stop(Stop::interrupted);
  } else if (seconds_left() <= 0) {
    stop(Stop::time);
  }
  return running();
}

void Budget::stop(Stop reason) {
  if (running_.exchange(false)) {
    reason_ = reason;
  }
}

double Budget::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

double Budget::seconds_left() const {
  return options_.time_limit ? *options_.time_limit - reserved_ - seconds()
                             : std::numeric_limits<double>::infinity();
}

void Budget::report() {
  constexpr double interval = 0.1;
  if (!options_.on_progress || !best_.has_answer()) {
    return;
  }
  const Progress now = best_.progress(seconds());
  if (now.optimum() != reported_.optimum() || now.seconds >= reported_.seconds + interval) {
    reported_ = now;
    call_back([&] { options_.on_progress(now); });
  }
}

Result conclude(Best& best, Budget& budget, const Counters& counters) {
  budget.report();
  const Stop stop = best.optimal()   ? Stop::proved
                    : best.settled() ? Stop::decided
                                     : budget.reason();
  return best.take(stop, budget.seconds(), counters);
}

}  // namespace floodit::detail
