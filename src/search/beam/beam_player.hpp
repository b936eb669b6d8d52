#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// Plays moves on the beam's states, which are plain bit sets so that any size of board fits.
/// A state is its touched set followed by its front: the touched regions not yet flooded.
class BeamPlayer {
 public:
  using Word = std::uint64_t;

  explicit BeamPlayer(const RegionGraph& graph);

  /// Writes the state before the first other move.
  void start(Word* state);

  /// Sorts the state's front by colour, for the calls below. The state must outlive them.
  void load(const Word* state);
  /// The colours on the loaded front.
  [[nodiscard]] const std::vector<Color>& moves() const { return moves_; }

  /// Writes the touched set after a move and its finishing moves. Returns a hash of the regions
  /// gained; such hashes add up along a game. Returns nothing if the move touches nothing new.
  std::optional<std::uint64_t> touch(Color color, Word* touched);
  /// Writes the whole state after a move. It needs no `load`.
  void play(const Word* state, Color color, Word* child);

 private:
  static constexpr Region end_of_list = ~Region{0};

  template <class Visit>
  void for_each_on_front(const Word* state, Visit visit) const;
  void touch_around(Region region, Word* touched);
  void finish_colors(Word* touched);

  const RegionGraph& graph_;
  std::size_t words_;
  const Word* loaded_ = nullptr;
  std::vector<Color> moves_;
  // The loaded front, as one linked list for each colour.
  struct Link {
    Region region;
    Region next;
  };
  std::vector<Region> first_link_;
  std::vector<Link> links_;
  std::vector<Region> gained_;
  std::size_t gained_count_ = 0;
  std::vector<std::uint64_t> finished_in_;
  std::uint64_t finish_calls_ = 0;
};

}  // namespace floodit::detail
