#pragma once

#include "screenshot/candidates.hpp"

namespace floodit::detail::screenshot {

/// Whether the borders between colours seldom turn. The panels and buttons of any screen fit a
/// lattice that is fine enough, but their borders run straight.
[[nodiscard]] bool looks_like_panels(const Candidate& candidate);

/// Whether a reading is a board at all. Some lattice is the best in any picture, be it of a face or
/// of a menu.
[[nodiscard]] bool is_credible(const Candidate& candidate, const Rectangle& picture);

}  // namespace floodit::detail::screenshot
