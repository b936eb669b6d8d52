#pragma once

#include <string>

#include "batch/input.hpp"

namespace floodit::cli {

/// The whole board on one line, as a journal stores it.
std::string identity_of(const Item& item);

/// Whether that is its identity, in whatever order the colours were numbered.
bool has_identity(const Item& item, const std::string& identity);

/// Whether it is the identity of the item's graph less its ids, from a release whose moves gave
/// the nodes' numbers.
bool lacks_ids(const Item& item, const std::string& identity);

}  // namespace floodit::cli
