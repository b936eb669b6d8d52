// Runs searches within the caller's limits, without the GIL.
#pragma once

#include "module.hpp"
#include "watch.hpp"

namespace floodit::python {

struct Limits {
  Options options;
  py::object cancelled;
  py::object on_progress;
};

/// What the search returns, paired with what Python raised while it ran.
template <class Search>
py::tuple watched(const Limits& limits, Search search) {
  Watch watch(limits.cancelled, limits.on_progress);
  const Options options = watch.attach(limits.options);
  const auto found = without_gil([&] { return search(options); });
  return py::make_tuple(found, watch.raised());
}

/// Searches the boards side by side. One that is never begun has `None`.
template <class Search>
py::tuple watched_batch(const std::vector<const Board*>& boards, const Limits& limits,
                        Search search) {
  return watched(limits, [&](const Options& options) {
    std::vector<std::optional<decltype(search(*boards[0], options))>> all(boards.size());
    std::size_t taken = 0;
    const auto next = [&]() -> std::optional<Batch::Job> {
      if (taken == boards.size()) {
        return std::nullopt;
      }
      return Batch::Job{[&, at = taken++](const Options& share) {
        all[at] = search(*boards[at], share);
        return Batch::Done{[] { return true; }};
      }};
    };
    run_batch({next}, options);
    return all;
  });
}

}  // namespace floodit::python
