#pragma once

#include "formats/board_builder.hpp"
#include "formats/kinds/json_rules.hpp"

namespace floodit::detail {

/// An object with nodes and edges.
Puzzle read_graph(BoardBuilder& builder, const Members& members, const JsonRules& rules,
                  std::size_t line);

}  // namespace floodit::detail
