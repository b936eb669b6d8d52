#pragma once

#include <floodit/grade.hpp>
#include <optional>
#include <string_view>

namespace floodit::detail {

/// Whether the line is meant as an answer in JSON. A colour's name may also begin with a brace.
bool is_json_answer(const Board& board, std::string_view line);

/// The board that it says it is for. Whatever is wrong with it is left to `read_json_answer`.
std::optional<int> json_board_number(std::string_view line);

/// Throws `std::invalid_argument` if the line is no answer in JSON, and `InputError` if its board's
/// number is bad. If it fails, and seems to be for other rules, its fault asks about them.
Submission read_json_answer(const Board& board, std::string_view line);

}  // namespace floodit::detail
