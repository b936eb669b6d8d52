#include <fmt/core.h>

#include "commands.hpp"
#include "signals.hpp"
#include "solutions.hpp"
#include "terminal.hpp"

namespace floodit::cli {

namespace {

/// Checks one certificate after another against what the solutions claim.
class Proofs {
 public:
  Proofs(const std::string& path, std::optional<int> max_moves)
      : file_(path), stream_(&file_), max_moves_(max_moves) {
    stream_.exceptions(std::ios::badbit);
  }

  void check(const Board& board, const Solution& solution, std::size_t number) {
    const auto failure = [&](std::string_view cause) {
      return Fatal(Status::definite_no, fmt::format("board {} fails (its proof in {}): {}", number,
                                                    file_.name(), cause));
    };
    const auto length = static_cast<int>(solution.moves.size());
    // A bare list of moves claims to be shortest.
    int claim = solution.lower_bound.value_or(max_moves_ ? 0 : length);
    claim = max_moves_ && length > *max_moves_ ? std::max(claim, *max_moves_ + 1) : claim;
    try {
      const int bound = check_proof(board, stream_);
      if (bound < claim) {
        throw failure(
            fmt::format("it shows that {} are needed, not {}", plural(bound, "move"), claim));
      }
      optimal_ += bound == length ? 1 : 0;
    } catch (const InputError& error) {
      throw failure(error.what());
    }
  }

  std::string conclusion(std::size_t boards) {
    if ((stream_ >> std::ws).peek() != EOF) {
      throw Fatal(Status::definite_no, fmt::format("{}: there are more proofs than the {}",
                                                   file_.name(), plural(boards, "board")));
    }
    return optimal_ == boards
               ? ", all certified optimal"
               : fmt::format(
                     ", {} certified optimal; the rest have only their lower bounds certified",
                     optimal_);
  }

 private:
  InputFile file_;
  std::istream stream_;
  std::optional<int> max_moves_;
  std::size_t optimal_ = 0;
};

}  // namespace

Status run_verify(VerifyArguments arguments) {
  if (arguments.files.size() != (arguments.input.board ? 1U : 2U)) {
    throw Fatal(Status::bad_input, "verify takes BOARDS SOLUTIONS, or --board TEXT and SOLUTIONS");
  }
  arguments.input.files.assign(arguments.files.begin(), arguments.files.end() - 1);
  if (arguments.files == std::vector<std::string>{"-", "-"}) {
    throw Fatal(Status::bad_input, "only one of BOARDS and SOLUTIONS can be standard input");
  }
  Input input(arguments.input);
  Solutions solutions(arguments.files.back(), arguments.layout);
  std::optional<Proofs> proofs;
  if (!arguments.proof.empty()) {
    proofs.emplace(arguments.proof, arguments.max_moves);
  }
  std::size_t boards = 0;
  std::size_t moves = 0;
  while (const std::optional<Item> item = input.next()) {
    if (!item->puzzle) {
      throw Fatal(Status::bad_input, item->error);
    }
    complain(item->doubts);
    const Board& board = item->puzzle->board;
    Solution solution = solutions.next(board, item->number);
    if (const Verdict verdict = verify(board, solution.moves);
        solution.fault.empty() && !verdict.solved()) {
      solution.fault = fmt::format("{} not flooded after {}", plural(verdict.cells_left, "cell"),
                                   plural(solution.moves.size(), "move"));
    }
    if (!solution.fault.empty()) {
      throw Fatal(Status::definite_no, fmt::format("board {} fails ({}): {}", item->number,
                                                   solutions.place(), solution.fault));
    }
    if (proofs) {
      proofs->check(board, solution, item->number);
    }
    ++boards;
    moves += solution.moves.size();
    if (interrupted()) {
      break;
    }
  }
  if (interrupted()) {
    return Status::interrupted;
  }
  if (!solutions.at_end()) {
    throw Fatal(Status::definite_no, fmt::format("{}: there are more solutions than the {}",
                                                 solutions.place(), plural(boards, "board")));
  }
  OutputFile().write(fmt::format("OK: {} solved in {}{}\n", plural(boards, "board"),
                                 plural(moves, "move"), proofs ? proofs->conclusion(boards) : ""));
  return Status::answered;
}

}  // namespace floodit::cli
