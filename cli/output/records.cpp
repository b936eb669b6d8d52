#include "output/records.hpp"

#include <fmt/format.h>

#include "output/painter.hpp"

namespace floodit::cli {
namespace {

std::string_view why_unproved(Stop stop) {
  switch (stop) {
    case Stop::time:
      return "time ran out";
    case Stop::memory:
      return "memory ran out";
    case Stop::interrupted:
      return "interrupted";
    default:
      return "the question is decided";
  }
}

std::string verdict(const Result& result) {
  if (result.optimal()) {
    return plural(result.length(), "move") + ", proved optimal";
  }
  return fmt::format("{}, not proved optimal: at least {} needed ({})",
                     plural(result.length(), "move"), result.lower_bound,
                     why_unproved(result.stop));
}

std::string decision(const Result& result, int max_moves) {
  const std::optional<bool> solvable = result.solvable_in(max_moves);
  if (!solvable) {
    return "unknown whether it is solvable in " + plural(max_moves, "move");
  }
  return (*solvable ? "yes, solvable in " : "no, not solvable in ") + plural(max_moves, "move");
}

Status status_of(const Result& result, const Question& question) {
  if (result.stop == Stop::interrupted) {
    return Status::interrupted;
  }
  if (!question.max_moves) {
    return question.exact && !result.optimal() ? Status::not_reached : Status::answered;
  }
  const std::optional<bool> solvable = result.solvable_in(*question.max_moves);
  if (!solvable) {
    return Status::not_reached;
  }
  return *solvable ? Status::answered : Status::definite_no;
}

/// The free game's levels give their par as the limit. Other games' limits have a margin.
std::optional<int> par_of(const Puzzle& puzzle) {
  const bool has_margin = puzzle.format == "tatham" || puzzle.format == "openflood";
  if (!puzzle.board.rules().free || has_margin) {
    return std::nullopt;
  }
  return puzzle.known_optimum ? puzzle.known_optimum : puzzle.move_limit;
}

int moves_in_all(const Puzzle& puzzle, const Result& result) {
  return static_cast<int>(puzzle.played.size()) + result.length();
}

std::string as_json(const Item& item, const Puzzle& puzzle, const Result& result,
                    const Question& question) {
  JsonObject members = result_json(puzzle.board, result, question.max_moves);
  if (const std::optional<int> par = par_of(puzzle)) {
    members.set("par", par).set("beats_par", moves_in_all(puzzle, result) < *par);
  }
  if (question.stats) {
    members.set("states", result.counters.states());
  }
  return board_line(item, std::move(members), item.file);
}

std::string work_done(const Result& result) {
  return plural(result.counters.states(), "state") + " visited";
}

std::string trace_lines(const Result& result) {
  std::string text;
  std::uint64_t states = 0;
  for (const Step& step : result.trace) {
    states += step.states;
    text += fmt::format("Bound {}: {}, after {} ({} in all)\n", step.bound,
                        step.found ? "found an answer" : "no answer", plural(step.states, "state"),
                        states);
  }
  return text;
}

std::string as_text(const Item& item, const Puzzle& puzzle, const Result& result,
                    const Question& question) {
  const Painter painter(puzzle, question.in_color);
  const Board& board = puzzle.board;
  std::string text = heading(item, board) + painter.board(board, result.taps);
  text += trace_lines(result);
  if (question.max_moves) {
    text += "Answer: " + decision(result, *question.max_moves) + "\n";
  }
  text += verdict(result) + (result.taps.empty() ? "\n" : ":\n") + painter.taps(board, result.taps);
  if (const std::optional<int> par = par_of(puzzle); par && moves_in_all(puzzle, result) < *par) {
    text += fmt::format("That beats the par of {} by {}.\n", *par,
                        plural(*par - moves_in_all(puzzle, result), "move"));
  }
  return question.stats ? text + work_done(result) + ".\n" : text;
}

std::string rules_in_words(const Board& board) {
  const Rules& rules = board.rules();
  std::string words = rules.free ? ", free game" : "";
  words += rules.best_start ? ", best start" : "";
  if (rules.goal) {
    words += ", goal " + color_label(board, *rules.goal);
  }
  return words;
}

JsonObject board_heading(const Item& item, const std::string& file) {
  JsonObject heading{{"board", item.number}};
  return file.empty() ? heading : heading.set("file", file);
}

}  // namespace

std::string json_line(const JsonObject& object) {
  return with_unicode_escapes(object.text()) + '\n';
}

std::string board_line(const Item& item, JsonObject members, const std::string& file) {
  JsonObject line = board_heading(item, file);
  line.merge(std::move(members));
  if (item.puzzle && !item.puzzle->remarks.empty()) {
    line.set("doubts", JsonValue::list(item.puzzle->remarks, with_flags));
  }
  return json_line(line);
}

void add_remark(Record& record, const Item& item, const std::string& text) {
  record.remark += (record.remark.empty() ? fmt::format("board {}: ", item.number) : "; ") + text;
}

std::string heading(const Item& item, const Board& shown) {
  const Puzzle& puzzle = *item.puzzle;
  const std::size_t played = puzzle.played.size();
  const Board& board = puzzle.board;
  std::string shape = board.is_graph() ? plural(board.columns(), "node")
                                       : fmt::format("{}x{}", board.columns(), board.rows());
  shape += look_of(board.neighbors()).in_heading;
  shape += board.wraps() ? ", wrapped" : "";
  std::string game = rules_in_words(shown);
  game += played == 0 ? "" : ", after " + plural(played, "move");
  game += puzzle.move_limit ? fmt::format(", limit {}", *puzzle.move_limit) : "";
  return fmt::format("{}Board {} ({}): {}, {}, read as {}{}\n", item.number > 1 ? "\n" : "",
                     item.number, printable(item.place), shape,
                     plural(board.color_count(), "colour"), puzzle.format, game);
}

Record result_record(const Item& item, const Result& result, const Question& question) {
  const Puzzle& puzzle = *item.puzzle;
  Record record{.status = status_of(result, question),
                .length = result.length(),
                .proved = result.optimal(),
                .lower_bound = result.lower_bound};
  if (question.output == "json") {
    record.text = as_json(item, puzzle, result, question);
    return record;
  }
  if (question.output == "text") {
    record.text = as_text(item, puzzle, result, question);
    return record;
  }
  if (question.output != "moves") {
    record.text += std::to_string(result.length()) + '\n';
  }
  if (question.output != "count") {
    record.text += printable(write_taps(puzzle.board, result.taps)) + '\n';
  }
  record.trace = trace_lines(result);
  // These outputs have no room for doubt.
  if (question.max_moves && (record.status != Status::answered || !result.optimal())) {
    add_remark(record, item,
               decision(result, *question.max_moves) + "; the answer given is " + verdict(result));
  } else if (!result.optimal()) {
    add_remark(record, item, verdict(result));
  }
  if (question.stats) {
    add_remark(record, item, work_done(result));
  }
  return record;
}

Record error_record(const Item& item, const std::string& message, const std::string& output) {
  Record record{.remark = message, .status = Status::bad_input};
  if (output == "json") {
    record.text = json_line(board_heading(item, item.file).set("error", message));
  } else if (output != "text") {
    record.text = output == "header" ? "error\n\n" : "error\n";
    record.is_placeholder = true;
  }
  return record;
}

}  // namespace floodit::cli
