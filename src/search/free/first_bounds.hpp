#pragma once

#include <functional>
#include <vector>

#include "search/free/standing.hpp"

namespace floodit::detail {

/// Gives an island of any size the bounds that its outposts show, and returns those. With two
/// colours it gives answers too, which meet the bounds unless `keep_going` returns false.
std::vector<Region> raise_by_outposts(const Island& island, Standing& standing,
                                      const std::function<bool()>& keep_going);

}  // namespace floodit::detail
