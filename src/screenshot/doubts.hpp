#pragma once

#include <string>

#include "base/remark.hpp"
#include "screenshot/candidates.hpp"
#include "screenshot/clusters.hpp"

namespace floodit::detail::screenshot {

using Doubts = std::vector<Remark>;

/// The text names the first of `cells`.
[[nodiscard]] Phrase name_cells(std::vector<Position> cells);

/// The fields of `ReadOptions` that settle a doubt about the rules.
inline constexpr const char* free_option = "free";
inline constexpr const char* goal_option = "goal";

[[nodiscard]] bool advises(const Remark& doubt, std::string_view option);

/// For a board that was given the rules of `game` on a guess.
[[nodiscard]] Remark doubt_free_game(const std::string& game);

/// For a board that looks like one of `game`, but was left with the rules of Flood-It.
[[nodiscard]] Remark doubt_fixed_game(const std::string& game);

/// Each adds a doubt that names these cells, if there are any.
void doubt_places(const std::vector<Position>& cells, const std::string& of_one,
                  const std::string& of_many, Doubts& doubts);
void doubt_unclear_cells(std::vector<Position> unsure, Doubts& doubts);

[[nodiscard]] Remark doubt_color_count(std::size_t count);

/// Reasons to distrust the place and size of the first of `candidates`.
[[nodiscard]] Doubts doubt_layout(const Pixels& pixels, const std::vector<Candidate>& candidates,
                                  const Clusters& clusters, const ScreenshotOptions& options);

/// Reasons to distrust the colours of the cells.
[[nodiscard]] Doubts doubt_colors(const Cells& cells, const Clusters& clusters,
                                  std::optional<int> wanted);

}  // namespace floodit::detail::screenshot
