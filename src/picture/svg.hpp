#pragma once

#include <floodit/render.hpp>

namespace floodit::detail::picture {

/// `render_svg`, before the board is put into the file.
std::string draw_svg(const Board& board, const RenderOptions& options);

}  // namespace floodit::detail::picture
