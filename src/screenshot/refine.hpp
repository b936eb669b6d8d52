#pragma once

#include "screenshot/candidates.hpp"

namespace floodit::detail::screenshot {

/// A lattice over the whole picture, fitted to the borders between the candidate's cells. A few
/// patches give the pitch too roughly to carry it across a wide flood.
[[nodiscard]] Lattice refine_lattice(const Pixels& pixels, const Candidate& candidate);

}  // namespace floodit::detail::screenshot
