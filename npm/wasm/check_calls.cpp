#include <sstream>
#include <stdexcept>

#include "boards.hpp"
#include "calls.hpp"
#include "replies.hpp"

namespace floodit::wasm {
namespace {

int checked_bound(const Board& board, std::istream& proofs, const std::string& name) {
  try {
    return check_proof(board, proofs);
  } catch (const InputError& error) {
    throw InputError(0, name + " fails: " + error.what());
  }
}

bool has_more(std::istream& text) { return !(text >> std::ws).eof(); }

bool has_more(SubmissionReader& answers) {
  try {
    return answers.extra_line().has_value();
  } catch (const InputError&) {
    return true;
  }
}

void require_no_more_proofs(std::istream& proofs) {
  if (has_more(proofs)) {
    throw InputError(0, "there are more proofs than boards");
  }
}

/// The next item of a list, which is a line of JSON.
Submission next_listed(std::istream& answers, const Board& board) {
  std::string line;
  if (!std::getline(answers, line) || line == "null") {
    return {.fault = {Phrase{"there is no answer"}}};
  }
  try {
    return {.taps = as_taps(Json::parse(line, nullptr, false), "an answer", board)};
  } catch (const std::invalid_argument& error) {
    return {.fault = remark_of(error)};
  }
}

template <class Next>
Json grade_each(const std::vector<Puzzle>& puzzles, const Options& options, Next next) {
  Json grades = Json::array();
  for (const Puzzle& puzzle : puzzles) {
    Submission submission;
    try {
      submission = next(puzzle.board);
    } catch (const InputError& error) {
      submission.fault = remark_of(error);
    }
    const Result best = solve(puzzle.board, options);
    const Grade found = grade(puzzle.board, submission, {best.lower_bound, best.length()});
    grades.push_back(with_doubts(from_library(write_grade_json(found, as_option)), puzzle));
  }
  return grades;
}

}  // namespace

Json call_check_proof(std::string_view input, Request& request) {
  const Game game = game_after("played", only_puzzle(input, request), request);
  request.finish();
  std::istringstream proof{std::string(request.attachment())};
  const int bound = checked_bound(game.position(), proof, "the proof");
  require_no_more_proofs(proof);
  return bound;
}

Json call_check_proofs(std::string_view input, Request& request) {
  const std::vector<Puzzle> puzzles = all_puzzles(input, request);
  request.finish();
  std::istringstream proofs{std::string(request.attachment())};
  Json bounds = Json::array();
  for (const Puzzle& puzzle : puzzles) {
    bounds.push_back(
        checked_bound(puzzle.board, proofs, "proof " + std::to_string(bounds.size() + 1)));
  }
  require_no_more_proofs(proofs);
  return bounds;
}

Json call_grade(std::string_view input, Request& request) {
  const std::vector<Puzzle> puzzles = all_puzzles(input, request);
  const Options options = request.limits();
  const bool listed = request.flag("listed").value_or(false);
  std::istringstream answers{std::string(request.attachment())};
  SubmissionReader reader(answers, request.text("layout").value_or("auto"));
  request.finish();
  Json grades = grade_each(puzzles, options, [&](const Board& board) {
    return listed ? next_listed(answers, board) : reader.next(board);
  });
  if (listed ? has_more(answers) : has_more(reader)) {
    const std::string surplus = "there are more answers than boards";
    if (grades.empty()) {
      throw InputError(0, surplus);
    }
    grades.back()["doubts"].push_back(surplus);
  }
  return grades;
}

}  // namespace floodit::wasm
