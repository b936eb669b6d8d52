#pragma once

#include <functional>

#include "formats/board_builder.hpp"
#include "formats/kinds/json_members.hpp"

// What a grid and a graph in JSON have in common.
namespace floodit::detail {

/// Or blanks. A program that splits a file into rows or cells often leaves them.
std::string_view without_line_ends(std::string_view text);

void add_cell(BoardBuilder& builder, const Literal& cell);

/// The builder's cells with their palette, limit, par and moves played.
Puzzle build_game(BoardBuilder& builder, std::size_t columns, const Members& members,
                  std::size_t line);

/// Gives the moves played their cells. Requires that the board has its rules.
void read_played_cells(const Members& members, Puzzle& puzzle,
                       const std::function<Position(const Literal&)>& read_cell);

}  // namespace floodit::detail
