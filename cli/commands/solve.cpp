#include <fmt/format.h>

#include "batch/boards.hpp"
#include "batch/proof_file.hpp"
#include "batch/result_file.hpp"
#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "output/progress.hpp"
#include "output/records.hpp"
#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

struct SolveArguments {
  InputOptions input;
  Limits limits;
  OutOptions out;
  /// Empty for the format's default.
  std::string output;
  std::string algorithm = "auto";
  std::optional<int> max_moves;
  std::string proof;
  bool stats = false;
};

bool is_judges(const std::string& format) { return format == "aoj" || format == "poj"; }

/// All that changes the records. Threads and memory may differ when a run is resumed.
std::string settings(const SolveArguments& arguments) {
  std::string text = describe(arguments.input) + " --algorithm " + arguments.algorithm;
  text += arguments.output.empty() ? "" : " --output " + arguments.output;
  text += arguments.limits.exact ? " --exact" : "";
  text += arguments.limits.time_limit
              ? fmt::format(" --time-limit {}", *arguments.limits.time_limit)
              : "";
  text += arguments.max_moves ? fmt::format(" --max-moves {}", *arguments.max_moves) : "";
  text += arguments.stats ? " --stats" : "";
  return text + (arguments.proof.empty() ? "" : " --proof");
}

class SolveRun {
 public:
  explicit SolveRun(const SolveArguments& arguments)
      : arguments_(arguments),
        options_(arguments.limits.options()),
        input_(arguments.input),
        results_(arguments.out, arguments.input, settings(arguments),
                 arguments.output != "json" && arguments.output != "count", input_,
                 [this](const Record& record) {
                   progress_.resumed(record);
                   resumed_answers_ += record.length ? 1U : 0U;
                   status_ = worse(status_, record.status);
                 }),
        in_color_(results_.is_terminal() && color_allowed()) {
    if (!arguments.proof.empty()) {
      proofs_.emplace(arguments.proof, arguments.out, input_, results_, resumed_answers_);
    }
  }

  Status run() {
    stop_if_interrupted();
    results_.begin();
    if (proofs_) {
      proofs_->begin();
    }
    options_.algorithm = algorithm_named(arguments_.algorithm);
    options_.max_moves = arguments_.max_moves;
    answer_each(
        input_, options_,
        [this](const Item& item, const Options& share) {
          Record record = answer(item, share);
          record.identity = results_.identify(item);
          return record;
        },
        [this](const Record& record) { deliver(record); });
    if (proofs_) {
      proofs_->output().sync();
    }
    results_.finish();
    progress_.summarize();
    if (arguments_.output.empty() && input_.lacked_terminator()) {
      complain(
          "this was read as a judge's file, which gets only counts; --output text shows the moves");
    }
    return interrupted() ? Status::interrupted : status_;
  }

 private:
  Record answer(const Item& item, Options options) {
    const bool for_judge = is_judges(item.format);
    const std::string default_output = for_judge ? "count" : "text";
    const Question question{
        .output = arguments_.output.empty() ? default_output : arguments_.output,
        .exact = arguments_.limits.exact || for_judge || !arguments_.proof.empty(),
        .max_moves = arguments_.max_moves,
        .in_color = in_color_,
        .stats = arguments_.stats};
    if (!item.puzzle) {
      return error_record(item, item.error, question.output);
    }
    if (for_judge) {
      options.time_limit = arguments_.limits.time_limit;
    }
    if (progress_.shown()) {
      options.on_progress = [&](const Progress& progress) {
        progress_.searching(item.number, progress);
      };
    }
    const auto proof = proofs_ ? std::make_shared<Spool>(arguments_.proof) : nullptr;
    if (proof) {
      options.on_proof = [&](std::string_view text) { proof->append(text); };
    }
    Result result;
    try {
      result = solve(item.puzzle->board, options);
    } catch (const std::invalid_argument& error) {
      // The options do not suit this board's rules.
      return error_record(item, item.place + ": " + with_flags(remark_of(error)), question.output);
    }
    Record record = result_record(item, *item.puzzle, result, question);
    record.proof = proof;
    record.proof_weight = proof ? proof->weight() : 0;
    return record;
  }

  void deliver(const Record& record) {
    status_ = worse(status_, record.status);
    progress_.finished(record, [&] {
      if (record.proof) {
        record.proof->copy_to(proofs_->output());
      }
      results_.write(record);
      complain(record.doubts);
      complain(record.remark);
    });
  }

  const SolveArguments& arguments_;
  Status status_ = Status::answered;
  std::size_t resumed_answers_ = 0;
  Options options_;
  ProgressLine progress_;
  Input input_;
  ResultFile results_;
  bool in_color_;
  std::optional<ProofFile> proofs_;
};

Status run_solve(const SolveArguments& arguments) {
  if (!arguments.proof.empty() && arguments.algorithm != "auto") {
    throw Fatal(Status::bad_input, "only --algorithm auto writes proofs");
  }
  return SolveRun(arguments).run();
}

}  // namespace

void add_solve_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<SolveArguments>();
  CLI::App& command = *app.add_subcommand("solve", "Find the fewest moves for each board");
  add_files(command, arguments->input);
  add_choice(command, "--output", arguments->output, {"text", "json", "moves", "count", "header"},
             "text (default), json, moves, count (default for aoj and poj), header");
  add_choice(command, "--algorithm", arguments->algorithm, algorithm_names,
             "auto (default), or the classic dfs or ida");
  add_count(command, "--max-moves", arguments->max_moves,
            "Decide whether N moves are enough: exits 0 for yes, 1 for no, 3 if unknown");
  add_path(command, "--proof", arguments->proof,
           "Write certificates of the lower bounds, for verify");
  command.add_flag("--stats", arguments->stats, "Also give the number of states visited");
  CLI::Option* out =
      add_path(command, "--out", arguments->out.path, "Write results to this file as they finish");
  CLI::Option* resume =
      command
          .add_flag("--resume", arguments->out.resume, "Go on from the last whole record of --out")
          ->needs(out);
  command.add_flag("--overwrite", arguments->out.overwrite, "Replace files that exist")
      ->excludes(resume);
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit solve examples/board.txt
  floodit solve --board 012112221 --output moves
  floodit solve --board 012112221 --algorithm ida --stats
  floodit solve --board 121212121 --free --goal 1
  floodit solve examples/boards.txt --start center --output json --out results.jsonl --resume)");
  command.callback([arguments, &status] { status = run_solve(*arguments); });
}

}  // namespace floodit::cli
