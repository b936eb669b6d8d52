#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "graph/region_graph.hpp"
#include "lanes/bands.hpp"

namespace floodit::detail {

struct Tail;

/// A colour's lane, counted on through the groups.
using Move = std::uint32_t;

/// Gives each region of a tail a *slot*, which is a bit of a band. Each colour has one lane, the
/// same in every band, and its regions lie there from the farthest to the nearest. If the colours
/// are too many or too uneven for that, they form *groups*, each with bands of its own.
struct Layout {
  /// The shapes that have a prover of their own, in which whole sets stay in registers.
  struct Small {
    std::uint32_t lane_bits;
    std::uint32_t bands;
  };
  static constexpr std::array<Small, 4> small = {{{16, 1}, {32, 1}, {32, 2}, {64, 2}}};

  /// The slot of a region that is not in the tail.
  static constexpr std::uint32_t dropped = ~0U;

  Layout() = default;
  explicit Layout(const Tail& tail);

  [[nodiscard]] std::uint32_t bands() const { return groups.back().end; }
  [[nodiscard]] Move move_at(std::uint32_t slot) const;
  /// The least memory in which a prover is of use.
  [[nodiscard]] std::uint64_t least_memory() const;

  /// Visits the slots of a region's neighbours.
  template <class Visit>
  void for_each_neighbor(const RegionGraph& graph, Region region, Visit visit) const {
    const std::uint32_t* const slots = slot_of.data();
    for (const Region neighbor : graph.neighbors(region)) {
      if (slots[neighbor] != dropped) {
        visit(slots[neighbor]);
      }
    }
  }

  std::uint32_t lane_bits = 0;
  std::vector<Bands> groups;
  /// For each move, its colour on the board.
  std::vector<Color> colors;
  /// For each region of the graph, and the reverse.
  std::vector<std::uint32_t> slot_of;
  std::vector<Region> region_at;
  /// For each band, those that hold its regions and their neighbours.
  std::vector<Bands> reach;
};

}  // namespace floodit::detail
