#pragma once

#include <floodit/palette.hpp>
#include <string>
#include <vector>

namespace floodit::detail {

/// Gives each swatch, which has its fill and its symbol, a name. `labels` has one for each.
void name_swatches(std::vector<Swatch>& swatches, const std::vector<std::string>& labels);

}  // namespace floodit::detail
