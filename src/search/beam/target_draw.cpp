#include "search/beam/target_draw.hpp"

#include <algorithm>
#include <numeric>

#include "search/beam/beam_player.hpp"

namespace floodit::detail {
namespace {

/// Steps of about the golden ratio visit every place once, and spread evenly from the first.
std::size_t golden_stride(std::size_t places) {
  auto stride = static_cast<std::size_t>(std::uint64_t{places} * 618 / 1000);
  while (std::gcd(stride, places) != 1) {
    ++stride;
  }
  return stride;
}

/// Gives a target the `count` regions nearest to it.
void claim_around(const RegionGraph& graph, Region target, std::size_t count,
                  std::vector<Region>& owners) {
  std::vector<Region> claimed = {target};
  claimed.reserve(count);
  owners[target] = target;
  for (std::size_t next = 0; next < claimed.size(); ++next) {
    for (const Region neighbor : graph.neighbors(claimed[next])) {
      if (claimed.size() >= count) {
        return;
      }
      if (owners[neighbor] != target) {
        owners[neighbor] = target;
        claimed.push_back(neighbor);
      }
    }
  }
}

}  // namespace

std::vector<Region> draw_targets(const RegionGraph& graph, const std::uint64_t* common,
                                 Region needed, std::size_t most) {
  std::vector<Region> lacking;
  lacking.reserve(graph.size());
  for (Region region = 0; region < graph.size(); ++region) {
    if (!BeamPlayer::has(common, region)) {
      lacking.push_back(region);
    }
  }
  if (lacking.size() <= most) {
    return lacking;
  }
  constexpr Region nobody = ~Region{0};
  std::vector<Region> owners(graph.size(), nobody);
  std::vector<Region> targets;
  std::vector<Region> spares;
  const std::size_t room = 3 * lacking.size() / (2 * most);
  const std::size_t stride = golden_stride(lacking.size());
  auto place = static_cast<std::size_t>(std::lower_bound(lacking.begin(), lacking.end(), needed) -
                                        lacking.begin());
  for (std::size_t tried = 0; tried < lacking.size() && targets.size() < most; ++tried) {
    if (const Region region = lacking[place]; owners[region] == nobody) {
      targets.push_back(region);
      claim_around(graph, region, room, owners);
    } else if (spares.size() < most) {
      spares.push_back(region);
    }
    place = (place + stride) % lacking.size();
  }
  targets.insert(targets.end(), spares.begin(), spares.end());
  targets.resize(most);
  return targets;
}

}  // namespace floodit::detail
