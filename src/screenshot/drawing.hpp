#pragma once

#include "screenshot/candidates.hpp"

namespace floodit::detail::screenshot {

/// The board in a picture that is still as floodit drew it: nothing but even, square tiles a pixel
/// apart on plain paper, one of them ringed. That fixes every cell, however few or small they are.
[[nodiscard]] std::optional<Candidate> read_own_drawing(const Pixels& pixels);

}  // namespace floodit::detail::screenshot
