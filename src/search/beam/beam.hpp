#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "graph/region_graph.hpp"
#include "lanes/instruction_set.hpp"
#include "search/workers.hpp"

namespace floodit::detail {

struct BeamSize {
  std::size_t max_width;
  /// The groups of targets that states are scored by. More are slower, and judge better.
  std::size_t groups;
  std::size_t threads;
};

struct BeamPace {
  /// The width of the layer after that depth, at most `max_width`, or 0 to stop.
  std::function<std::size_t(std::size_t)> width_at;
  /// Says that the time since `width_at` went on new targets, which cost the same at any width.
  std::function<void()> on_measured = [] {};
};

struct BeamResult {
  /// The other moves of an answer; if the search was stopped, those of its best state.
  std::vector<Color> moves;
  bool complete = false;
  /// The states that were scored.
  std::uint64_t states = 0;
  /// An estimate of the time that one thread takes, from counts alone.
  std::uint64_t nanoseconds = 0;
  Region start = RegionGraph::start;
};

/// The most that a beam needs in bytes, if some answer has `length` moves.
std::uint64_t beam_bytes(const RegionGraph& graph, BeamSize size, std::size_t length);

/// Searches layer by layer, keeping only the states nearest to everything. It proves nothing.
/// If the player chooses the start, the first layer has one state for each of the first regions.
/// The result does not depend on the number of threads, or on the instruction set.
BeamResult beam_search(const RegionGraph& graph, BeamSize size, const BeamPace& pace,
                       Workers& workers, InstructionSet set);

}  // namespace floodit::detail
