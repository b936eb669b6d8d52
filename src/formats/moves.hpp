#pragma once

#include <floodit/board.hpp>
#include <string_view>
#include <vector>

namespace floodit::detail {

inline constexpr std::string_view move_blanks = " \t\n\r";
inline constexpr std::string_view move_separators = " \t\n\r,;[]\"'";

/// `read_moves` for a part of a list. Its errors count `earlier` moves before these.
std::vector<Color> read_later_moves(const Board& board, std::string_view text, std::size_t earlier);

}  // namespace floodit::detail
