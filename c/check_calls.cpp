#include <sstream>
#include <stdexcept>

#include "calls.hpp"

namespace floodit::c {
namespace {

int checked_bound(const Board& board, std::istream& proofs, const std::string& name) {
  try {
    return check_proof(board, proofs);
  } catch (const InputError& error) {
    throw InputError(0, name + " fails: " + error.what());
  }
}

void require_no_more_proofs(std::istream& proofs) {
  if (!(proofs >> std::ws).eof()) {
    throw InputError(0, "there are more proofs than boards");
  }
}

Submission listed_answer(std::string_view json, const Board& board, bool is_count) {
  if (json == "null") {
    return {.fault = {Phrase{"there is no answer"}}};
  }
  try {
    const Json answer = parsed(json, "an answer");
    if (!is_count) {
      return {.taps = as_taps(answer, "an answer", board)};
    }
    if (answer.is_number_unsigned() && answer.get<std::uint64_t>() <= max_cells) {
      return {.count = answer.get<int>()};
    }
    return {.fault = {Phrase{"the answer is not a count"}}};
  } catch (const std::invalid_argument& error) {
    return {.fault = remark_of(error)};
  } catch (const InputError& error) {
    return {.fault = remark_of(error)};
  }
}

}  // namespace

JsonValue call_check_proof(Request& request) {
  const Game game = request.game_after("played", request.only_puzzle());
  std::istringstream proof{std::string(request.bytes("proof"))};
  request.finish();
  const int bound = checked_bound(game.position(), proof, "the proof");
  require_no_more_proofs(proof);
  return bound;
}

JsonValue call_check_proofs(Request& request) {
  const std::vector<Puzzle> puzzles = request.all_puzzles();
  std::istringstream proofs{std::string(request.bytes("proofs"))};
  request.finish();
  std::vector<int> bounds;
  bounds.reserve(puzzles.size());
  for (const Puzzle& puzzle : puzzles) {
    bounds.push_back(
        checked_bound(puzzle.board, proofs, "proof " + std::to_string(bounds.size() + 1)));
  }
  require_no_more_proofs(proofs);
  return JsonValue::list(bounds);
}

JsonValue call_grade(Request& request) {
  const std::vector<Puzzle> puzzles = request.all_puzzles();
  const Options options = request.limits();
  const auto listed = request.items("answers");
  std::istringstream answers{std::string(listed ? "" : request.bytes("answers"))};
  const std::string layout = request.text("layout").value_or("auto");
  SubmissionReader reader(answers, layout);
  request.finish();
  std::vector<Problem> problems;
  std::vector<Submission> submissions;
  for (const Puzzle& puzzle : puzzles) {
    const Estimate optimum = solve(puzzle.board, options).optimum();
    problems.push_back({&puzzle.board, 0, puzzle.format, [optimum] { return optimum; }});
    if (listed) {
      const std::size_t at = submissions.size();
      submissions.push_back(listed_answer(at < listed->size() ? (*listed)[at] : "null",
                                          puzzle.board, layout == "count"));
    }
  }
  if (!listed) {
    submissions = reader.read(problems);
  }
  // The last grade also has the doubts about the answers.
  std::vector<Remark> last_doubts =
      puzzles.empty() ? std::vector<Remark>() : puzzles.back().remarks;
  if (!reader.doubt().empty()) {
    last_doubts.push_back(reader.doubt());
  }
  if (listed ? listed->size() > puzzles.size() : reader.extra().has_value()) {
    const std::string surplus = "there are more answers than boards";
    if (puzzles.empty()) {
      throw InputError(0, surplus);
    }
    last_doubts.push_back({Phrase{surplus}});
  }
  std::vector<JsonObject> grades;
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    const Grade found = grade(puzzles[at].board, submissions[at], problems[at].optimum());
    const std::vector<Remark>& doubts =
        at + 1 == puzzles.size() ? last_doubts : puzzles[at].remarks;
    grades.push_back(grade_json(found, request.namer()).merge(doubts_json(doubts, request)));
  }
  return JsonValue::list(grades);
}

}  // namespace floodit::c
