#include <fmt/format.h>

#include "batch/grading.hpp"
#include "batch/solutions.hpp"
#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

constexpr Estimate unknown_optimum = {0, std::numeric_limits<int>::max()};

struct VerifyArguments {
  InputOptions input;
  std::vector<std::string> files;
  std::string layout = "auto";
  std::string proof;
  std::optional<int> max_moves;
  bool grade = false;
  std::string output = "text";
  Limits limits;
};

/// The board needs `bound` to `length` moves. Par is for a saved game's opening, which needs no
/// fewer, and at most the moves played more.
void report_false_par(const Item& item, int bound, int length) {
  const std::optional<int> par = item.puzzle->known_optimum;
  const int enough = length + static_cast<int>(item.puzzle->played.size());
  if (par && (*par < bound || *par > enough)) {
    complain(fmt::format("{}: the par given, {}, is false: board {} {}", item.place, *par,
                         item.number,
                         *par < bound ? "needs at least " + plural(bound, "move")
                                      : "is solved in " + plural(enough, "move")));
  }
}

/// Checks one certificate after another against what the solutions claim.
class Proofs {
 public:
  Proofs(const std::string& path, std::optional<int> max_moves)
      : file_(path), stream_(&file_), max_moves_(max_moves) {
    stream_.exceptions(std::ios::badbit);
  }

  void check(const Item& item, const Submission& solution, int length) {
    const auto failure = [&](std::string_view cause) {
      return Fatal(Status::definite_no, fmt::format("board {} fails (its proof in {}): {}",
                                                    item.number, file_.name(), cause));
    };
    // A bare list of moves claims to be shortest.
    int claim = solution.lower_bound.value_or(max_moves_ ? 0 : length);
    claim = max_moves_ && length > *max_moves_ ? std::max(claim, *max_moves_ + 1) : claim;
    try {
      const int bound = check_proof(item.puzzle->board, stream_);
      if (bound < claim) {
        throw failure(
            fmt::format("it shows that {} are needed, not {}", plural(bound, "move"), claim));
      }
      optimal_ += bound == length ? 1 : 0;
      report_false_par(item, bound, length);
    } catch (const InputError& error) {
      throw failure(error.what());
    }
  }

  std::string conclusion(std::size_t boards) {
    file_.allow(spare_answer_bytes, "what follows the last proof");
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

/// Moves BOARDS to the input's files, which leaves the solutions.
VerifyArguments with_files_sorted(VerifyArguments arguments) {
  std::vector<std::string>& files = arguments.files;
  const std::size_t least = arguments.input.board ? 1 : 2;
  if (files.size() < least || (files.size() > least && !arguments.grade)) {
    refuse(fmt::format("verify takes BOARDS SOLUTIONS, or --board TEXT and SOLUTIONS{}",
                       files.size() > least ? "; --grade takes several SOLUTIONS" : ""));
  }
  if (std::count(files.begin(), files.end(), "-") > (arguments.proof == "-" ? 0 : 1)) {
    refuse("only one of BOARDS, SOLUTIONS and the proofs can be standard input");
  }
  if (!arguments.input.board) {
    arguments.input.files = {files.front()};
    files.erase(files.begin());
  }
  return arguments;
}

void require_readable(const Solutions& solutions, const Submission& answer) {
  if (answer.unreadable) {
    refuse(solutions.place_of(answer) + ": " + with_flags(answer.fault));
  }
}

/// The answer's number of moves. Throws `Fatal` unless it passes.
int passing_length(const Solutions& solutions, const Item& item, const Problem& problem,
                   const Submission& answer) {
  if (!item.puzzle) {
    refuse(item.error);
  }
  complain(item.doubts);
  require_readable(solutions, answer);
  const Grade marked =
      grade(*problem.board, answer, answer.count ? problem.optimum() : unknown_optimum);
  if (!marked.solved()) {
    throw Fatal(marked.undecided ? Status::not_reached : Status::definite_no,
                fmt::format("board {} fails ({}): {}{}", item.number, solutions.place_of(answer),
                            with_flags(marked.fault),
                            marked.undecided ? "; --grade --exact searches for longer" : ""));
  }
  return *marked.length;
}

Status run_verify(const VerifyArguments& arguments) {
  Input input(arguments.input);
  if (arguments.grade) {
    return grade_each(input, arguments.limits, arguments.files, arguments.layout, arguments.output);
  }
  const QuickExit on_signal;
  Solutions solutions(arguments.files.back(), arguments.layout);
  std::optional<Proofs> proofs;
  if (!arguments.proof.empty()) {
    proofs.emplace(arguments.proof, arguments.max_moves);
  }
  std::size_t boards = 0;
  std::int64_t moves = 0;
  bool has_counts = false;
  for (Assignment assignment(input, arguments.limits.options()); assignment.advance();) {
    const std::vector<Submission> answers = solutions.read(assignment);
    for (std::size_t at = 0; at < answers.size(); ++at, ++boards) {
      const Item& item = assignment.items()[at];
      const int length = passing_length(solutions, item, assignment.problems()[at], answers[at]);
      if (proofs) {
        proofs->check(item, answers[at], length);
      }
      moves += length;
      has_counts |= answers[at].count.has_value();
    }
  }
  if (const std::optional<Submission> extra = solutions.extra()) {
    require_readable(solutions, *extra);
    throw Fatal(Status::definite_no, solutions.place_of(*extra) + ": " + with_flags(extra->fault));
  }
  OutputFile().write(fmt::format("OK: {} {} {}{}\n", plural(boards, "board"),
                                 has_counts ? "counted right, at" : "solved in",
                                 plural(moves, "move"), proofs ? proofs->conclusion(boards) : ""));
  return Status::answered;
}

}  // namespace

Run declare_verify(CLI::App& command) {
  const auto arguments = std::make_shared<VerifyArguments>();
  add_files(command, arguments->files, "BOARDS, then SOLUTIONS as moves, counts or JSON", "FILES")
      ->required();
  CLI::Option* proof = add_path(command, "--proof", arguments->proof,
                                "Also check, by these certificates, that nothing shorter exists");
  add_count(command, "--max-moves", arguments->max_moves,
            "Check the proofs only as far as this: longer answers need more than N")
      ->needs(proof);
  add_value(command, "--answers", "LAYOUT", arguments->layout,
            "auto (default), moves, count as the judges print, or header for both")
      ->check(one_of({"auto", "moves", "count", "header"}));
  add_input_options(command, arguments->input);
  CLI::Option* grading =
      command.add_flag("--grade", arguments->grade,
                       "Report every solution beside the optimum, from any number of SOLUTIONS");
  grading->excludes(proof);
  add_choice(command, "--output", arguments->output, {"text", "json", "csv"},
             "text (default), json for each answer, or csv for each file")
      ->needs(grading);
  add_limit_options(command, arguments->limits);
  for (CLI::Option* option : command.get_options()) {
    if (option->get_group() == "Limits") {
      option->needs(grading);
    }
  }
  command.footer(R"(Examples:
  floodit solve examples/boards.txt --output moves | floodit verify examples/boards.txt -
  floodit solve examples/boards.txt --output moves | floodit verify --grade examples/boards.txt -)");
  return [arguments] { return run_verify(with_files_sorted(*arguments)); };
}

}  // namespace floodit::cli
