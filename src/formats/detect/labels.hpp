#pragma once

#include <vector>

#include "formats/detect/cost.hpp"

namespace floodit::detail {

/// Of the names as the labels of rows or columns, such as `0 1 2`, `A B C` or `col1 col2 col3`.
/// `impossible` unless they count.
Bits labels_cost(const Row& names);

/// Whether most names are the one before plus 1, so that a line which counts is only a pattern.
bool mostly_count(const std::vector<Row>& lines);

}  // namespace floodit::detail
