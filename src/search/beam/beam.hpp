#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "graph/region_graph.hpp"
#include "lanes/instruction_set.hpp"
#include "search/workers.hpp"

namespace floodit::detail {

struct BeamResult {
  /// The other moves of an answer; if the search was stopped, those of its best state.
  std::vector<Color> moves;
  bool complete = false;
  std::uint64_t states = 0;
};

/// What a beam needs in bytes: so much for each thread and so much for each state of its width.
struct BeamMemory {
  BeamMemory(const RegionGraph& graph, std::size_t depth);

  [[nodiscard]] std::size_t bytes_per_state(std::size_t threads) const;

  std::size_t per_thread;
  std::size_t per_state;
};

/// Searches layer by layer, keeping only the states nearest to everything. It proves nothing.
/// `width_at(depth)` gives each layer's width, at most `max_width`, or 0 to stop.
/// The result does not depend on the number of threads.
BeamResult beam_search(const RegionGraph& graph, std::size_t max_width,
                       const std::function<std::size_t(std::size_t)>& width_at, Workers& workers,
                       std::size_t threads, InstructionSet set);

}  // namespace floodit::detail
