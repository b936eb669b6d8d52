#pragma once

#include <floodit/json_value.hpp>
#include <span>

#include "formats/format.hpp"

namespace floodit::detail {

/// A colour's name as a board has it: a number if it is a whole one.
JsonValue name_json(const std::string& name);

JsonValue row_and_column_json(Position cell);
/// That, or a node's id or number in a graph.
JsonValue cell_json(const Board& board, Position cell);
JsonValue cells_json(const Board& board, std::span<const Tap> taps);

std::string write_json_line(const Spelled& spelled);

/// The same object as the page's links have it: with its defaults spelled out, and no par.
JsonObject link_object(const Spelled& spelled);

/// The object of `write_json_line`, with no colour renamed.
JsonObject puzzle_object(const Puzzle& puzzle);

}  // namespace floodit::detail
