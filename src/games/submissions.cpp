// Which lines of a file answer which board.
#include <floodit/formats.hpp>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "board/remark.hpp"
#include "formats/text.hpp"
#include "games/answer_lines.hpp"
#include "games/grade.hpp"
#include "games/json_answer.hpp"

namespace floodit {
namespace {

using detail::JsonAnswer;
using detail::Line;

std::optional<std::size_t> count_on(const Line* line) {
  std::istringstream words(line != nullptr ? line->text : "");
  int count = 0;
  return words >> count && count >= 0 && (words >> std::ws).eof()
             ? std::optional<std::size_t>(count)
             : std::nullopt;
}

/// The number of the line's moves, if they solve the board.
std::optional<std::size_t> solving_length(const Board& board, const Line* line) {
  if (line == nullptr) {
    return std::nullopt;
  }
  try {
    const std::vector<Tap> taps = read_taps(board, line->text);
    return detail::fault_in(board, taps).empty() ? std::optional(taps.size()) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// The board that a line of JSON says it is for, or 0.
std::size_t board_named_on(const Line* line) {
  try {
    return line != nullptr && line->text.starts_with('{')
               ? static_cast<std::size_t>(JsonAnswer(line->text).board_number().value_or(0))
               : 0;
  } catch (const InputError&) {
    return 0;
  } catch (const std::invalid_argument&) {
    return 0;
  }
}

/// If the answer fails, and seems to be for other rules, its fault asks about them.
Submission read_under_rules(const JsonAnswer& answer, const Board& board) {
  Submission submission;
  try {
    submission = answer.read(board);
  } catch (const InputError& error) {
    submission.fault = remark_of(error);
  }
  const std::optional<Phrase> rule = answer.missing_rule(board);
  if (!rule) {
    return submission;
  }
  const std::string fault = submission.fault.empty() ? detail::fault_in(board, submission.taps)
                                                     : in_words(submission.fault);
  if (!fault.empty()) {
    submission.fault = {{fault + "; is "}, *rule, {" missing?"}};
  }
  return submission;
}

}  // namespace

struct SubmissionReader::State {
 public:
  State(std::istream& input, std::string layout) : lines_(input), layout_(std::move(layout)) {}

  Submission next(const Board& board, std::optional<std::size_t> number) {
    number_ = number.value_or(number_ + 1);
    find_place(board);
    const std::optional<Line> line = take_first_line();
    if (!line) {
      return {.fault = detail::says("the solutions end before this board's")};
    }
    std::size_t last_line = line->number;
    Submission submission;
    try {
      if (JsonAnswer::is_meant(board, line->text)) {
        submission = from_json(board, *line);
      } else if (counts_come_first(board, *line)) {
        submission = from_count(board, *line, last_line);
      } else {
        submission.taps = read_taps(board, line->text);
      }
    } catch (const InputError& error) {
      if (error.line() > 0) {
        throw;
      }
      submission.fault = remark_of(error);
    }
    submission.line = last_line;
    return submission;
  }

  std::optional<std::size_t> extra_line() {
    guessed_answers_ = 0;
    for (; const std::optional<Line> line = lines_.take(); lines_.forget()) {
      if (!detail::trim(line->text).empty() && displaced_.erase(board_named_on(&*line)) == 0) {
        lines_.go_to(line->number);
        return line->number;
      }
    }
    return std::nullopt;
  }

 private:
  /// Undoes any shift that a bad answer has caused.
  void find_place(const Board& board) {
    const std::size_t place = lines_.place();
    // One of the last answer's two lines was missing, and this one's count was taken for it.
    if (std::exchange(pair_was_bad_, false) && count_on(lines_.at(place - 1)) &&
        lines_.at(place) != nullptr && !count_on(lines_.at(place))) {
      lines_.go_to(place - 1);
    }
    if (guessed_answers_ > 0) {
      reconsider_layout(board);
    }
    if (guessed_answers_ == 0) {
      lines_.forget();
    }
    while (!displaced_.empty() && displaced_.erase(board_named_on(lines_.at(lines_.place()))) > 0) {
      lines_.take();
    }
  }

  std::optional<Line> take_first_line() {
    auto waiting = early_.extract(number_);
    return waiting && board_named_on(lines_.at(lines_.place())) != number_
               ? std::move(waiting.mapped())
               : lines_.take();
  }

  bool is_counted_solution(const Board& board, std::size_t place) {
    const std::optional<std::size_t> count = count_on(lines_.at(place));
    return count && count == solving_length(board, lines_.at(place + 1));
  }

  /// A lone number may be a count, a move or moves run together. The first good answer settles
  /// which. Until then it is a guess.
  bool counts_come_first(const Board& board, const Line& line) {
    if (layout_ != "auto") {
      return layout_ == "header";
    }
    if (is_counted_solution(board, line.number)) {
      layout_ = "header";
    } else if (solving_length(board, &line)) {
      layout_ = "moves";
    } else {
      const Line* following = count_on(&line) ? lines_.at(line.number + 1) : nullptr;
      const bool has_words = following != nullptr && following->text.find(' ') != std::string::npos;
      layout_ = has_words ? "header" : "moves";
      guessed_from_ = line.number;
      guessed_answers_ = 1;
    }
    return layout_ == "header";
  }

  /// Looks for this board's solution where each layout would have it.
  void reconsider_layout(const Board& board) {
    constexpr std::size_t most_guesses = 256;
    const std::size_t answers = std::exchange(guessed_answers_, 0);
    // In the header layout, one of the bad answers may have lacked a line.
    for (const std::size_t place : {guessed_from_ + 2 * answers, guessed_from_ + 2 * answers - 1}) {
      if (is_counted_solution(board, place)) {
        layout_ = "header";
        lines_.go_to(place);
        return;
      }
    }
    const Line* single = lines_.at(guessed_from_ + answers);
    if (single != nullptr &&
        (JsonAnswer::is_meant(board, single->text) || solving_length(board, single))) {
      layout_ = "moves";
      lines_.go_to(single->number);
    } else if (answers < most_guesses) {
      guessed_answers_ = answers + 1;
    }
  }

  Submission from_count(const Board& board, const Line& count, std::size_t& last_line) {
    const std::optional<Line> moves = lines_.take();
    last_line = moves ? moves->number : last_line;
    pair_was_bad_ = true;
    Submission submission{.taps = read_taps(board, moves ? moves->text : "")};
    pair_was_bad_ = count_on(&count) != submission.taps.size();
    if (pair_was_bad_) {
      submission.fault =
          detail::says("the line before its " + std::to_string(submission.taps.size()) +
                       " moves does not give that count");
    }
    return submission;
  }

  Submission from_json(const Board& board, const Line& line) {
    try {
      const JsonAnswer answer(line.text);
      if (const auto named = answer.board_number(); named && std::cmp_not_equal(*named, number_)) {
        displaced_.insert(number_);
        if (std::cmp_greater(*named, number_)) {
          early_.emplace(static_cast<std::size_t>(*named), line);
        }
        throw InputError(0, "this answer is for board " + std::to_string(*named));
      }
      return read_under_rules(answer, board);
    } catch (const std::invalid_argument& error) {
      throw InputError(line.number, std::string("not an answer in JSON: ") + error.what());
    }
  }

  detail::AnswerLines lines_;
  std::string layout_;
  /// The board being answered.
  std::size_t number_ = 0;
  /// While the layout is a guess: the line where that began, and the answers read since.
  std::size_t guessed_from_ = 0;
  std::size_t guessed_answers_ = 0;
  bool pair_was_bad_ = false;
  /// Answers that came before their boards' turns, and the boards that got another's answer.
  std::map<std::size_t, Line> early_;
  std::set<std::size_t> displaced_;
};

SubmissionReader::SubmissionReader(std::istream& input, std::string layout) {
  if (layout != "auto" && layout != "moves" && layout != "header") {
    throw std::invalid_argument("the layout of answers must be auto, moves or header, not " +
                                detail::in_quotes(layout));
  }
  state_ = std::make_unique<State>(input, std::move(layout));
}

SubmissionReader::~SubmissionReader() = default;

Submission SubmissionReader::next(const Board& board, std::optional<std::size_t> number) {
  return state_->next(board, number);
}

std::optional<std::size_t> SubmissionReader::extra_line() { return state_->extra_line(); }

}  // namespace floodit
