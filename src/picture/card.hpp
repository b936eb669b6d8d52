// The board once, with its numbered moves.
#pragma once

#include <optional>

#include "picture/page.hpp"

namespace floodit::detail::picture {

/// A phone shows a card at about half its size.
inline constexpr double card_font_size = 21;

CellStyle card_style(const Page& page);

/// `std::nullopt` if it would be out of bounds, and else refers to the page. Throws
/// `std::invalid_argument` for too many moves.
std::optional<Scene> card(const Page& page, const BoardDrawer& drawer);

}  // namespace floodit::detail::picture
