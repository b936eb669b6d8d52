// Overflowing Palette's levels, as its players store them: `grid`, `targetColor` and `maxSteps`.
#pragma once

#include "formats/board_builder.hpp"
#include "formats/kinds/json_members.hpp"

namespace floodit::detail::overflowing {

inline constexpr std::string_view wall_name = "-1";

inline bool is_level(const Members& members) { return members.target_color.has_value(); }

/// The game offers all its colours, and the goal may be on no cell.
void declare_colors(BoardBuilder& builder);

/// Labels the colours, sets the move limit, and doubts whatever the game would not have.
void complete(const Members& members, Puzzle& puzzle);

}  // namespace floodit::detail::overflowing
