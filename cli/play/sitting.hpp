#pragma once

#include "play/arguments.hpp"
#include "system/status.hpp"

namespace floodit::cli {

/// Plays board after board until the player quits, and then prints the reviews.
Status run_play(const PlayArguments& arguments);

}  // namespace floodit::cli
