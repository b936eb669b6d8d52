#pragma once

#include <cstdint>
#include <vector>

#include "search/layers/meter.hpp"
#include "search/layers/runs.hpp"

namespace floodit::detail::layers {

/// Picks the sets that no other contains, and the first of any that are equal.
///
/// A set that contains another has as many places in the main arm, and as many in the rest. So the
/// sets are taken by falling count in the main arm, and each is looked for in the latest kept, back
/// to where none has as many in the rest. With two arms that is a short way, however many are kept.
class Maximal {
 public:
  explicit Maximal(Place main_begin) : main_begin_(main_begin) {}

  /// No set may be empty. Returns false if the meter stopped it.
  bool pick(const Lists<Place>& sets, Meter& meter);

  /// The numbers of the sets that are kept.
  [[nodiscard]] const std::vector<std::uint32_t>& kept() const { return kept_; }
  /// The position in `kept` of a set that contains this one.
  [[nodiscard]] std::uint32_t container_of(std::size_t set) const { return container_of_[set]; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Counted {
    std::uint32_t in_main;
    std::uint32_t in_rest;
    std::uint32_t set;
  };

  /// The end of a set, which shows most that are no subsets at a glance.
  struct Front {
    /// Bit i is for the place `end - 1 - i`.
    std::uint64_t bits;
    Place end;
    /// Of this set and those kept before it.
    std::uint32_t most_in_rest;
  };

  void sort(const Lists<Place>& sets);
  static Front front_of(Runs runs, std::uint32_t in_rest);
  /// Returns the size of `kept_` if there is none.
  std::size_t find_container(const Lists<Place>& sets, Runs runs, Front front,
                             std::uint64_t& work) const;

  Place main_begin_;
  std::vector<Counted> counted_;
  std::vector<Counted> order_;
  std::vector<std::uint32_t> buckets_;
  std::vector<std::uint32_t> kept_;
  std::vector<Front> fronts_;
  std::vector<std::uint32_t> container_of_;
};

}  // namespace floodit::detail::layers
