#pragma once

#include <floodit/render.hpp>

#include "picture/scene.hpp"

namespace floodit::detail::picture {

/// Arranges the steps and their captions. Throws as `render_svg` does, and before drawing anything
/// if there are several steps, which together have more than `most_cells`.
Scene lay_out(const Board& board, const RenderOptions& options, std::size_t most_cells);

}  // namespace floodit::detail::picture
