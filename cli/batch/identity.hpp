#pragma once

#include <string>

#include "batch/input.hpp"

namespace floodit::cli {

/// The whole board on one line, as a journal stores it.
std::string identity_of(const Item& item);

enum class Likeness {
  different,
  same,
  /// The stored graph has no ids, so its moves give the nodes' numbers.
  same_but_for_ids,
};

/// How the board that a journal has stored compares with the item's.
Likeness likeness(const std::string& identity, const Item& item);

}  // namespace floodit::cli
