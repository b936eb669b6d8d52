#pragma once

#include <floodit/render.hpp>
#include <functional>

#include "picture/page.hpp"
#include "picture/scene.hpp"

namespace floodit::detail::picture {

/// Arranges a view, with cells that keep it within bounds, and lends it to `paint`. Throws as
/// `render_svg` does, before drawing anything.
void lay_out(const Board& board, const RenderOptions& options, View view, const Bounds& bounds,
             const std::function<void(const Scene&)>& paint);

}  // namespace floodit::detail::picture
