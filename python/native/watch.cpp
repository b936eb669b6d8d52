#include "watch.hpp"

namespace floodit::python {

template <class Call>
void Watch::in_python(Call call) {
  if (stopped_) {
    return;
  }
  const RetakenGil held(thread_);
  try {
    if (PyErr_CheckSignals() != 0) {
      throw py::error_already_set();
    }
    call();
  } catch (const py::error_already_set& error) {
    raised_ = error.value();
    if (error.trace()) {
      PyException_SetTraceback(raised_.ptr(), error.trace().ptr());
    }
    stopped_ = true;
  }
}

bool Watch::poll() {
  // Beside a busy Python thread, taking the GIL costs 5 ms.
  constexpr std::chrono::milliseconds interval(50);
  const auto now = std::chrono::steady_clock::now();
  if (!cancelled_.is_none() || now - last_poll_ >= interval) {
    last_poll_ = now;
    in_python([&] { stopped_ = !cancelled_.is_none() && py::bool_(call_python(cancelled_)); });
  }
  return stopped_;
}

Options Watch::attach(Options options) {
  options.cancelled = [this] { return poll(); };
  if (!on_progress_.is_none()) {
    options.on_progress = [this](const Progress& progress) {
      in_python([&] {
        call_python(on_progress_, std::vector(progress.moves.begin(), progress.moves.end()),
                    std::vector(progress.taps.begin(), progress.taps.end()), progress.lower_bound,
                    progress.seconds);
      });
    };
  }
  return options;
}

}  // namespace floodit::python
