#include <sstream>
#include <stdexcept>

#include "calls.hpp"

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

void require_no_more_proofs(std::istream& proofs) {
  if (has_more(proofs)) {
    throw InputError(0, "there are more proofs than boards");
  }
}

/// The next item of a list, which is a line of JSON.
Submission next_listed(std::istream& answers, const Board& board, bool is_count) {
  std::string line;
  if (!std::getline(answers, line) || line == "null") {
    return {.fault = {Phrase{"there is no answer"}}};
  }
  const Json answer = Json::parse(line, nullptr, false);
  if (is_count) {
    return answer.is_number_unsigned() && answer <= max_cells
               ? Submission{.count = answer.get<int>()}
               : Submission{.fault = {Phrase{"the answer is not a count"}}};
  }
  try {
    return {.taps = as_taps(answer, "an answer", board)};
  } catch (const std::invalid_argument& error) {
    return {.fault = remark_of(error)};
  } catch (const InputError& error) {
    return {.fault = remark_of(error)};
  }
}

}  // namespace

JsonValue call_check_proof(Request& request) {
  const Game game = request.game_after("played", request.only_puzzle());
  request.finish();
  std::istringstream proof{std::string(request.attachment())};
  const int bound = checked_bound(game.position(), proof, "the proof");
  require_no_more_proofs(proof);
  return bound;
}

JsonValue call_check_proofs(Request& request) {
  const std::vector<Puzzle> puzzles = request.all_puzzles();
  request.finish();
  std::istringstream proofs{std::string(request.attachment())};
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
  const bool listed = request.flag("listed").value_or(false);
  std::istringstream answers{std::string(request.attachment())};
  const std::string layout = request.text("layout").value_or("auto");
  SubmissionReader reader(answers, layout);
  request.finish();
  std::vector<Problem> problems;
  std::vector<Submission> submissions;
  for (const Puzzle& puzzle : puzzles) {
    const Estimate optimum = solve(puzzle.board, options).optimum();
    problems.push_back({&puzzle.board, 0, puzzle.format, [optimum] { return optimum; }});
    if (listed) {
      submissions.push_back(next_listed(answers, puzzle.board, layout == "count"));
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
  if (listed ? has_more(answers) : reader.extra().has_value()) {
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
    grades.push_back(grade_json(found, as_option).merge(doubts_json(doubts)));
  }
  return JsonValue::list(grades);
}

}  // namespace floodit::wasm
