#pragma once

#include <floodit/floodit.hpp>
#include <optional>

#include "json.hpp"

namespace floodit::cli {

/// `length`, `lower_bound` and `optimal`, as `solve` means them.
Json estimate_json(Estimate estimate);
Json hint_json(const Board& board, const Hint& hint);
Json review_json(const Board& board, const Review& review, std::optional<int> move_limit);

}  // namespace floodit::cli
