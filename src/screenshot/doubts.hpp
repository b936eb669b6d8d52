#pragma once

#include <string>

#include "board/remark.hpp"
#include "screenshot/candidates.hpp"
#include "screenshot/clusters.hpp"

namespace floodit::detail::screenshot {

using Doubts = std::vector<Remark>;

/// The text names the first of `cells`.
[[nodiscard]] Phrase name_cells(std::vector<Position> cells);

/// Reasons to distrust the place and size of the first of `candidates`.
[[nodiscard]] Doubts doubt_layout(const Pixels& pixels, const std::vector<Candidate>& candidates,
                                  const Clusters& clusters, const ScreenshotOptions& options);

/// Reasons to distrust the colours of the cells.
[[nodiscard]] Doubts doubt_colors(const Cells& cells, const Clusters& clusters,
                                  std::optional<int> wanted);

}  // namespace floodit::detail::screenshot
