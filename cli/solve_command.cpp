#include <fmt/core.h>

#include <map>

#include "commands.hpp"
#include "progress.hpp"
#include "proof_file.hpp"
#include "result_file.hpp"
#include "signals.hpp"
#include "solve_output.hpp"
#include "terminal.hpp"

namespace floodit::cli {
namespace {

const std::map<std::string, Algorithm>& algorithms() {
  static const std::map<std::string, Algorithm> by_name = {
      {"auto", Algorithm::automatic}, {"dfs", Algorithm::dfs}, {"ida", Algorithm::ida}};
  return by_name;
}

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
  return text + (arguments.proof.empty() ? "" : " --proof");
}

class SolveRun {
 public:
  explicit SolveRun(const SolveArguments& arguments)
      : arguments_(arguments),
        resources_(arguments.limits.resources()),
        input_(arguments.input),
        results_(arguments.out, arguments.input, settings(arguments), input_,
                 [this](const Record& record) {
                   progress_.resumed(record);
                   resumed_answers_ += record.length ? 1U : 0U;
                   status_ = worse(status_, record.status);
                 }),
        in_color_(results_.is_terminal() && color_allowed()),
        proofs_(arguments.proof.empty() ? nullptr
                                        : open_proof_file(arguments.proof, resumed_answers_)) {}

  Status run() {
    run_batch(
        input_, resources_,
        {.work =
             [this](const Item& item, Resources share, const std::function<bool()>& cancelled) {
               Record record = answer(item, share, cancelled);
               record.identity = results_.identify(item);
               return record;
             },
         .deliver =
             [this](const Record& record) {
               deliver(record);
               return true;
             }});
    if (proofs_) {
      proofs_->sync();
    }
    results_.finish();
    progress_.summarize();
    return interrupted() ? Status::interrupted : status_;
  }

 private:
  Record answer(const Item& item, Resources share, const std::function<bool()>& cancelled) {
    const bool for_judge = is_judges(item.format);
    const std::string default_output = for_judge ? "count" : "text";
    const Question question{
        .output = arguments_.output.empty() ? default_output : arguments_.output,
        .exact = arguments_.limits.exact || for_judge || !arguments_.proof.empty(),
        .max_moves = arguments_.max_moves,
        .in_color = in_color_};
    if (!item.puzzle) {
      return error_record(item.number, item.error, question.output);
    }
    Options options = arguments_.limits.options(share, cancelled, for_judge);
    options.algorithm = algorithms().at(arguments_.algorithm);
    options.max_moves = arguments_.max_moves;
    if (progress_.shown()) {
      options.on_progress = [&](const Progress& progress) {
        progress_.searching(item.number, progress);
      };
    }
    const auto proof = proofs_ ? std::make_shared<Spool>(arguments_.proof) : nullptr;
    if (proof) {
      options.on_proof = [&](std::string_view text) { proof->append(text); };
    }
    Record record = result_record(item, *item.puzzle, solve(item.puzzle->board, options), question);
    record.proof = proof;
    record.proof_weight = proof ? proof->weight() : 0;
    return record;
  }

  void deliver(const Record& record) {
    status_ = worse(status_, record.status);
    progress_.finished(record, [&] {
      if (record.proof) {
        record.proof->copy_to(*proofs_);
      }
      results_.write(record);
      complain(record.doubts);
      complain(record.remark);
    });
  }

  const SolveArguments& arguments_;
  Status status_ = Status::answered;
  std::size_t resumed_answers_ = 0;
  Resources resources_;
  ProgressLine progress_;
  Input input_;
  ResultFile results_;
  bool in_color_;
  std::unique_ptr<OutputFile> proofs_;
};

}  // namespace

Status run_solve(const SolveArguments& arguments) {
  if (!arguments.proof.empty()) {
    if (arguments.algorithm != "auto") {
      throw Fatal(Status::bad_input, "only --algorithm auto writes proofs");
    }
    check_proof_path(arguments.proof, arguments.out, arguments.input);
  }
  return SolveRun(arguments).run();
}

}  // namespace floodit::cli
