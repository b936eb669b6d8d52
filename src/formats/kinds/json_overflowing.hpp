// Overflowing Palette's levels. Players store `grid`, `targetColor` and `maxSteps`, and the editor
// of XirTelan/overflowing_palette exports `board`, `targetColor` and `turns`.
#pragma once

#include "formats/board_builder.hpp"
#include "formats/kinds/json_members.hpp"

namespace floodit::detail::overflowing {

inline constexpr std::string_view wall_name = "-1";

inline bool is_level(const Members& members) { return members.target_color.has_value(); }

/// The goal may be on no cell.
void declare_colors(const Members& members, BoardBuilder& builder);

/// Labels the colours, and sets the move limit.
void complete(const Members& members, Puzzle& puzzle);

/// Doubts whatever the game would not have, unless the options settle it.
void doubt(const Members& members, const ReadOptions& options, Puzzle& puzzle);

}  // namespace floodit::detail::overflowing
