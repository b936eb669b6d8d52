#pragma once

#include "formats/format.hpp"
#include "formats/json_text.hpp"

namespace floodit::detail {

/// `[ROW,COL]`, or a node's number in a graph.
std::string json_cell(const Board& board, Position cell);

std::string write_json_line(const Spelled& spelled);

/// The same object, with no colour renamed.
JsonObject puzzle_object(const Puzzle& puzzle);

}  // namespace floodit::detail
