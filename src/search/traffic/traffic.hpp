#pragma once

#include <vector>

#include "search/flood.hpp"

namespace floodit::detail {

/// For each region, roughly how much depends on it: every untouched region passes its distance
/// from the frontier back along its shortest paths, in equal shares.
class Traffic {
 public:
  explicit Traffic(const RegionGraph& graph);

  /// Measures from where the flood now stands, in time linear in what is left.
  /// The flood must only have advanced since the last survey.
  void survey(const Flood& flood);

  float operator[](Region region) const { return traffic_[region]; }

 private:
  void pass_back(Region region);

  const RegionGraph& graph_;
  std::vector<float> traffic_;
  std::vector<Region> depth_;
  std::vector<Region> order_;
  std::size_t touched_ = 0;
};

}  // namespace floodit::detail
