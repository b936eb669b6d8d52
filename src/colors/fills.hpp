#pragma once

#include <array>
#include <floodit/board.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "colors/rgb.hpp"

namespace floodit::detail {

/// The colours that their first letter may stand for.
inline constexpr std::array<std::string_view, 7> words_with_initials = {
    "red", "green", "blue", "yellow", "orange", "purple", "white"};

/// The colour that a name such as "dark red", "#f00" or "rgb(255,0,0)" says.
std::optional<Fill> fill_named(std::string_view name);
/// Likewise, or else the colour of its last word that names one, as in "blue 2".
std::optional<Fill> fill_suggested(std::string_view name);

/// A fill for each colour: the one `given`, or what its label or name says, or else one that
/// stands apart from those. `labels` count only if there is one for each colour.
std::vector<Fill> choose_fills(const Board& board, const std::vector<std::string>& labels,
                               std::vector<std::optional<Fill>> given = {});

}  // namespace floodit::detail
