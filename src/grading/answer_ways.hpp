// The ways in which a file could answer one board, and what each costs: the less likely, the more.
#pragma once

#include <floodit/grade.hpp>
#include <map>
#include <string>
#include <vector>

#include "grading/answer_lines.hpp"
#include "grading/answer_text.hpp"

namespace floodit::detail {

namespace answer_cost {

inline constexpr int slight = 1;
/// Such as a first move that happens to be the number of the others.
inline constexpr int coincidence = 4;
inline constexpr int wrong = 10;
inline constexpr int prose_for_answer = 11;
inline constexpr int blank_for_answer = 12;
/// Also that of an answer that no board takes.
inline constexpr int missing = 13;
/// A reading that has fallen this far behind is given up.
inline constexpr int hopeless = 4 * missing;

}  // namespace answer_cost

/// What holds for a whole file.
struct AnswerStyle {
  enum class Form { moves, count_and_moves, count };
  /// `indexed` is in turn too, but each answer begins with its board's bare number.
  enum class Order { labelled, in_turn, indexed };

  Form form = Form::moves;
  Order order = Order::in_turn;
  /// The word of its labels.
  std::string word = {};
  bool from_zero = false;
  /// Whether the user named the form.
  bool is_given = false;
};

struct AnswerWay {
  Submission answer = {};
  int cost = 0;
  /// Its moves or its count, if it may pass.
  std::optional<int> length = std::nullopt;
  /// The places of the lines that it takes; none if it is missing.
  std::vector<std::size_t> places = {};
  /// How many answers' lines it takes, or has paid to pass over.
  int settled = 0;
};

bool is_judges_format(const std::string& format);

/// Whether a file in that form has one answer too many if no board takes this line.
bool needs_a_board(const AnswerText& text, AnswerStyle::Form form);

class AnswerWays {
 public:
  /// The problem must have its board and number. `optimum` holds all the counts that may be right.
  AnswerWays(AnswerLines& lines, const Problem& problem, Estimate optimum)
      : lines_(lines),
        board_(*problem.board),
        number_(problem.number),
        is_judges_(is_judges_format(problem.format)),
        optimum_(optimum) {}

  /// `place` is that of the first line left, if the answers are in turn.
  std::vector<AnswerWay> from(const AnswerStyle& style, std::size_t place);

 private:
  const AnswerText& text_at(std::size_t place);
  std::vector<AnswerWay> among(const AnswerStyle& style, std::size_t begin, std::size_t end);
  int cost_to_pass(const AnswerStyle& style, const AnswerText& text);
  AnswerWay on_line(const AnswerStyle& style, std::size_t place);
  std::optional<AnswerWay> on_lines(const AnswerStyle& style, std::size_t first, std::size_t end);
  AnswerWay in_form(const AnswerStyle& style, std::string_view text);
  AnswerWay as_moves(const AnswerStyle& style, std::string_view text);
  AnswerWay as_counted(std::string_view text);
  const AnswerWay& played(std::string_view text, bool is_json = false);

  AnswerLines& lines_;
  const Board& board_;
  std::size_t number_;
  bool is_judges_;
  Estimate optimum_;
  std::map<std::size_t, AnswerText> texts_;
  std::map<std::string, AnswerWay, std::less<>> played_;
};

}  // namespace floodit::detail
