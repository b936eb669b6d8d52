#include <fmt/format.h>

#include "batch/boards.hpp"
#include "batch/identity.hpp"
#include "batch/retry.hpp"
#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "judge/judges.hpp"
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
  bool stats = false;
  bool trace = false;
};

/// The flag as it would be typed; empty if it is not given.
std::string typed(const char* flag, const std::string& value) {
  return value.empty() ? "" : fmt::format(" {} {}", flag, value);
}

std::string typed(const char* flag, std::optional<int> number) {
  return typed(flag, number ? std::to_string(*number) : "");
}

std::string typed(const char* flag, std::optional<bool> is_yes, const char* yes) {
  return is_yes ? typed(flag, *is_yes ? yes : "ignore") : "";
}

std::string reading_settings(const ReadOptions& read) {
  std::string text = "--format " + read.format + typed("--start", read.start);
  text += read.neighbors ? fmt::format(" --neighbors {}", to_string(*read.neighbors)) : "";
  text += read.wrap ? " --wrap" : "";
  text += read.free ? " --free" : "";
  text += typed("--goal", read.goal);
  text += read.wall != ReadOptions().wall ? " --wall " + read.wall : "";
  text += typed("--case", read.match_case, "match");
  text += typed("--blank-rows", read.split_at_blank_rows, "split");
  text += typed("--skip-rows", read.skip_rows) + typed("--skip-columns", read.skip_columns);
  text += typed("--cells", read.cells);
  const auto& [rows, columns, colors, crop, guess] = read.screenshot;
  text += rows && columns ? fmt::format(" --size {}x{}", *columns, *rows) : "";
  text += typed("--colors", colors);
  text +=
      crop ? fmt::format(" --crop {},{},{},{}", crop->x, crop->y, crop->width, crop->height) : "";
  return text;
}

/// All that changes the records. Threads and memory may differ when a run is resumed.
std::string settings(const SolveArguments& arguments, const Limits& limits) {
  const Shard shard = arguments.input.shard;
  std::string text = reading_settings(arguments.input.read);
  text += shard.count > 1 ? fmt::format(" --shard {}/{}", shard.index, shard.count) : "";
  text += typed("--algorithm", arguments.algorithm) + typed("--output", arguments.output);
  text += limits.exact ? " --exact" : "";
  text += limits.time_limit ? fmt::format(" --time-limit {}", *limits.time_limit) : "";
  text += typed("--max-moves", arguments.max_moves);
  text += arguments.stats ? " --stats" : "";
  text += arguments.trace ? " --trace" : "";
  text += typed("--played", arguments.input.played.value_or(""));
  return text + (arguments.out.proof.empty() ? "" : " --proof");
}

class SolveRun {
 public:
  explicit SolveRun(const SolveArguments& arguments)
      : arguments_(arguments),
        options_(arguments.limits.options()),
        input_(arguments.input),
        resuming_{[this](const Limits& limits) { return settings(arguments_, limits); },
                  arguments.limits, arguments.output != "json" && arguments.output != "count",
                  [this](const Record& record) { count_resumed(record); }},
        retry_(Retry::if_wanted(arguments.out, input_, resuming_)),
        results_(std::in_place, retry_ ? retry_->drafts() : arguments.out, input_, resuming_),
        in_color_(results_->shows_color()) {}

  Status run() {
    stop_if_interrupted();
    if (retry_) {
      retry_->begin();
    } else if (results_->has_journal()) {
      Retry::forget(arguments_.out);
    }
    results_->begin();
    options_.algorithm = algorithm_named(arguments_.algorithm);
    options_.max_moves = arguments_.max_moves;
    options_.trace = arguments_.trace;
    answer_each(
        input_, options_, [this](const Item& item) { return plan(item); },
        [this](const Record& record) {
          status_ = worse(status_, record.status);
          progress_.finished(record, [&] {
            results_->write(record);
            complain(record.doubts);
            show_on_standard_error(record.trace);
            complain(record.remark);
          });
        });
    results_->finish();
    if (retry_ && !interrupted()) {
      results_.reset();
      retry_->finish();
    }
    progress_.summarize();
    if (arguments_.output.empty() && input_.lacked_terminator()) {
      complain(
          "this was read as a judge's file, which gets only counts; --output text shows the moves");
    }
    return interrupted() ? Status::interrupted : status_;
  }

 private:
  void count_resumed(const Record& record) {
    progress_.resumed(record);
    status_ = worse(status_, record.status);
    if (retry_) {
      retry_->take_any();
    }
  }

  Plan plan(const Item& next) {
    std::optional<Record> taken = retry_ ? retry_->take(next) : std::nullopt;
    const auto stored = taken ? std::make_shared<const Record>(std::move(*taken)) : nullptr;
    const auto work = [this, stored](const Item& item, const Options& share) {
      const bool decides = arguments_.max_moves.has_value();
      Record record = !stored ? answer(item, share)
                      : is_settled(*stored, decides)
                          ? *stored
                          : better_of(answer(item, share), *stored, decides);
      record.identity = results_->has_journal() ? identity_of(item) : "";
      return record;
    };
    return {work, stored ? bytes_of(*stored) : 0};
  }

  Record answer(const Item& item, Options options) {
    const bool for_judge = find_judge(item.format) != nullptr;
    const std::string default_output = for_judge ? "count" : "text";
    const Question question{
        .output = arguments_.output.empty() ? default_output : arguments_.output,
        .exact = arguments_.limits.exact || for_judge || !arguments_.out.proof.empty(),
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
    const auto proof =
        arguments_.out.proof.empty() ? nullptr : std::make_shared<Spool>(arguments_.out.proof);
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
    Record record = result_record(item, result, question);
    record.proof = proof;
    return record;
  }

  const SolveArguments& arguments_;
  Status status_ = Status::answered;
  Options options_;
  ProgressLine progress_;
  Input input_;
  Resuming resuming_;
  std::unique_ptr<Retry> retry_;
  std::optional<ResultFile> results_;
  bool in_color_;
};

Status run_solve(const SolveArguments& arguments) {
  if (!arguments.out.proof.empty() && arguments.algorithm != "auto") {
    refuse("only --algorithm auto writes proofs");
  }
  if (arguments.trace && arguments.algorithm == "auto") {
    refuse("only the classic searches have a trace: add --algorithm dfs, ida or astar");
  }
  return SolveRun(arguments).run();
}

}  // namespace

Run declare_solve(CLI::App& command) {
  const auto arguments = std::make_shared<SolveArguments>();
  add_files(command, arguments->input.files);
  add_choice(command, "--output", arguments->output, {"text", "json", "moves", "count", "header"},
             "text (default), json, moves, count (default for aoj and poj), header");
  add_choice(command, "--algorithm", arguments->algorithm, algorithm_names,
             "auto (default), or the classic dfs, ida or astar");
  add_count(command, "--max-moves", arguments->max_moves,
            "Decide whether N moves are enough: exits 0 for yes, 1 for no, 3 if unknown");
  add_path(command, "--proof", arguments->out.proof,
           "Write certificates of the lower bounds, for verify");
  command.add_flag("--stats", arguments->stats, "Also give the number of states visited");
  command.add_flag("--trace", arguments->trace, "Show each bound and answer of a classic search");
  CLI::Option* out =
      add_path(command, "--out", arguments->out.path, "Write results to this file as they finish");
  CLI::Option* resume = command
                            .add_flag("--resume", arguments->out.resume,
                                      "Go on from the last whole record of --out; with a longer "
                                      "time limit, also retry the unproved")
                            ->needs(out);
  command.add_flag("--overwrite", arguments->out.overwrite, "Replace files that exist")
      ->excludes(resume);
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit solve examples/board.txt
  floodit solve --board 012112221 --output moves
  floodit solve --board 012112221 --algorithm ida --trace --stats
  floodit solve examples/board.txt --played "1 4 5"
  floodit solve --board 121212121 --free --goal 1
  floodit solve examples/boards.txt --start center --output json --out results.jsonl --resume)");
  return [arguments] {
    arguments->out.journal = arguments->out.path + ".resume";
    return run_solve(*arguments);
  };
}

}  // namespace floodit::cli
