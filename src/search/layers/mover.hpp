#pragma once

#include <span>
#include <vector>

#include "search/layers/arms.hpp"
#include "search/layers/meter.hpp"

namespace floodit::detail::layers {

/// A way out of a touched set: playing the colour touches the place.
class Exit {
 public:
  Exit(Color color, Place place) : bits_(std::uint64_t{color} << 32U | place) {}

  [[nodiscard]] Color color() const { return static_cast<Color>(bits_ >> 32U); }
  [[nodiscard]] Place place() const { return static_cast<Place>(bits_); }

  bool operator==(const Exit& other) const { return bits_ == other.bits_; }
  bool operator<(const Exit& other) const { return bits_ < other.bits_; }

 private:
  std::uint64_t bits_;
};

/// In order, so those of one colour lie together.
using Exits = std::span<const Exit>;

/// Takes those of the first colour off the front. They are all that one move gains.
inline Exits take_move(Exits& exits) {
  std::size_t count = 1;
  while (count < exits.size() && exits[count].color() == exits[0].color()) {
    ++count;
  }
  const Exits move = exits.first(count);
  exits = exits.subspan(count);
  return move;
}

/// Appends the runs of the set after the move.
void append_after(Runs touched, Exits move, std::vector<Place>& runs);

/// The rules of the game, on runs and exits. A move costs only as much as the front is wide.
class Mover {
 public:
  /// Both must outlive it.
  Mover(const RegionGraph& graph, const Arms& arms);

  /// Each of these also plays all the finishing moves that follow. That loses nothing: each must be
  /// played once anyway, and playing it early only touches more. They return false if stopped.
  bool begin(Region start, Meter& meter);
  /// `after` is the set after the move, which is part of `exits`.
  bool play(Runs after, Exits exits, Exits move, Meter& meter);

  [[nodiscard]] Runs touched() const { return touched_; }
  /// None if everything is touched.
  [[nodiscard]] Exits exits() const { return exits_; }

 private:
  void find_exits(Exits before, Exits move);
  [[nodiscard]] bool is_all_touched(Color color) const;
  [[nodiscard]] Exits finishing_move() const;

  const RegionGraph& graph_;
  const Arms& arms_;
  /// For each colour, in rising order.
  Lists<Place> places_of_;
  std::vector<Place> touched_;
  std::vector<Exit> exits_;
  std::vector<Place> spare_runs_;
  std::vector<Exit> spare_exits_;
};

}  // namespace floodit::detail::layers
