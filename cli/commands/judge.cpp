#include <fmt/format.h>

#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "judge/trial.hpp"
#include "system/paths.hpp"
#include "system/whole_file.hpp"

namespace floodit::cli {
namespace {

struct JudgeArguments {
  std::string judge;
  std::vector<std::string> program;
  std::uint64_t seed = 1;
  std::optional<double> time_limit;
  std::string out;
  bool overwrite = false;
};

std::string report(const Failure& failure, Trial& trial, double seconds) {
  constexpr std::array names = {"Wrong answer", "Missing output", "Stray output", "Crash", "Hang"};
  std::string text =
      fmt::format("{} on this input:\n\n{}\n{}", names.at(static_cast<std::size_t>(failure.kind)),
                  trial.judge().input_of(failure.boards), failure.account);
  if (failure.kind == Failure::Kind::wrong_count && failure.boards.size() > 1 &&
      !trial.run({failure.boards[failure.board]}, seconds)) {
    text += "It gets that board right when it is alone, so it keeps state between boards.\n";
  }
  return text;
}

Status run_judge(const JudgeArguments& arguments) {
  if (arguments.program.empty()) {
    refuse(fmt::format("give the program after --, as in: floodit judge {} -- ./a.out",
                       arguments.judge));
  }
  std::optional<WholeFile> file;
  if (!arguments.out.empty()) {
    for (const std::string& word : arguments.program) {
      if (is_same_file(word, arguments.out)) {
        refuse(arguments.out + ": is also part of the program");
      }
    }
    file.emplace(arguments.out, arguments.overwrite);
  }
  const double seconds = arguments.time_limit.value_or(10);
  Trial trial(*find_judge(arguments.judge), arguments.program);
  OutputFile output;
  for (const Stage& stage : stages_of(trial.judge(), arguments.seed)) {
    std::size_t count = 0;
    for (const Boards& boards : stage.inputs) {
      const std::optional<Failure> found = trial.run(boards, seconds);
      if (found && found->kind == Failure::Kind::hang && stage.may_be_slow) {
        output.write(
            fmt::format("Left {} {} unchecked, as one took over {} s. They are far harder than the "
                        "judge's; --time-limit gives them longer.\n",
                        stage.inputs.size() - count, stage.kind, seconds));
        break;
      }
      if (found) {
        const Failure failure = shrunk(*found, trial, seconds);
        output.write(report(failure, trial, seconds));
        if (file) {
          file->write(trial.judge().input_of(failure.boards));
        }
        return Status::definite_no;
      }
      count += boards.size();
    }
    output.write(fmt::format("Passed {} {}.\n", count, stage.kind));
  }
  output.write("OK: every count that was checked is the optimum.\n");
  return Status::answered;
}

}  // namespace

Run declare_judge(CLI::App& command, std::vector<std::string> program) {
  const auto arguments = std::make_shared<JudgeArguments>();
  arguments->program = std::move(program);
  add_choice(command, "JUDGE", arguments->judge, {"aoj", "poj"},
             "aoj for Aizu 0243, or poj for POJ 4007; then --, the program and its arguments")
      ->required();
  // So that a program given without -- gets the message above.
  command.prefix_command();
  add_text(command, "--seed", "S", "A number or any text, for other random boards; default 1",
           [arguments](const std::string& text) { arguments->seed = seed_of(text); });
  add_time_limit(command, arguments->time_limit, "For each run of the program; default 10");
  add_path(command, "--out", arguments->out, "Also write the failing input to this file");
  command.add_flag("--overwrite", arguments->overwrite, "Replace the file if it exists");
  command.footer(R"(Examples:
  floodit judge aoj -- floodit solve
  floodit judge poj --seed 2 --out failing.in -- floodit solve --format poj)");
  return [arguments, &command] {
    if (const std::vector<std::string> extra = command.remaining();
        !extra.empty() && !arguments->program.empty()) {
      refuse(extra.front() + " is not a flag of judge (see --help)");
    }
    return run_judge(*arguments);
  };
}

}  // namespace floodit::cli
