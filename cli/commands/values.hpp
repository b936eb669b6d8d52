// The values of flags. Each throws `Fatal`, naming its flag, for text that it cannot read.
#pragma once

#include <floodit/floodit.hpp>
#include <string>
#include <utility>

#include "batch/input.hpp"

namespace floodit::cli {

/// The columns and rows of `WxH`, or of `N` for a square.
std::pair<int, int> parse_board_size(const std::string& text);
Rectangle parse_crop(const std::string& text);
Shard parse_shard(const std::string& text);
/// In bytes.
std::size_t parse_size(const std::string& text);
Estimate parse_par(const std::string& text);

}  // namespace floodit::cli
