#pragma once

#include "formats/format.hpp"
#include "formats/json_text.hpp"

namespace floodit::detail {

/// `[ROW,COL]`, or a node's id or number in a graph.
std::string json_cell(const Board& board, Position cell);

std::string write_json_line(const Spelled& spelled);

/// The same object as the page's links have it: with its defaults spelled out, and no par.
JsonObject link_object(const Spelled& spelled);

/// The object of `write_json_line`, with no colour renamed.
JsonObject puzzle_object(const Puzzle& puzzle);

}  // namespace floodit::detail
