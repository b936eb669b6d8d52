// What one line says about a board, without its label, arrows and remarks.
#pragma once

#include <floodit/board.hpp>
#include <optional>
#include <string>

#include "formats/text.hpp"
#include "grading/answer_lines.hpp"

namespace floodit::detail {

struct AnswerText {
  enum class Kind {
    blank,
    /// A comment, a heading, or words after a caption: `Name: Ann`.
    remark,
    /// Other words, such as a title or `timeout`. They may stand in an answer's place.
    prose,
    /// One word after a caption, which may or may not be an answer: `Total: 75`.
    aside,
    /// Right or wrong, it is meant as one.
    answer,
  };

  Kind kind = Kind::answer;
  /// For `read_taps`, unless it is JSON.
  std::string moves = {};
  bool is_json = false;
  /// The line's label, unless that is only moves.
  const AnswerLabel* label = nullptr;
  /// Whether its caption is one for a count: `Length: 12`.
  bool names_count = false;
};

AnswerText answer_text(const Board& board, const AnswerLine& line);

/// Between blanks and commas, but a cell stays with its colour.
Tokens move_words(std::string_view text);
bool reads_as_moves(const Board& board, std::string_view text);
/// Why the moves do not solve the board; empty if they do.
std::string fault_in(const Board& board, const std::vector<Tap>& moves);
/// The text's number, if it is one that a count could be.
std::optional<int> as_count(std::string_view text);

}  // namespace floodit::detail
