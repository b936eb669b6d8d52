#include "batch/grading.hpp"

#include <fmt/format.h>

#include <deque>

#include "batch/solutions.hpp"
#include "output/coach_text.hpp"
#include "output/records.hpp"
#include "output/totals.hpp"
#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

std::string failure_text(std::size_t line, const Remark& fault) {
  return fmt::format("fails{}: {}", line == 0 ? "" : fmt::format(" (line {})", line),
                     with_flags(fault));
}

/// The answer's place and its grade.
JsonObject marked_json(const std::string& file, std::size_t line, const Grade& marked) {
  const auto as_flag = [](const Phrase& option) { return with_flags({option}); };
  return JsonObject{{"file", file}, {"line", line == 0 ? JsonValue() : line}}.merge(
      grade_json(marked, as_flag));
}

std::string grade_text(const Item& item, const std::string& file, const Submission& answer,
                       const Grade& marked) {
  const Estimate optimum = marked.optimum;
  const int length = marked.length.value_or(0);
  const std::string outcome =
      marked.solved() ? "gap " + figure({length - optimum.at_most, length - optimum.at_least})
                      : failure_text(answer.line, marked.fault);
  const std::string given = answer.count ? fmt::format("count {}", length) : plural(length, "move");
  const bool goes_on = marked.solved_at && marked.solved_at < answer.taps.size();
  return printable(
             fmt::format("{}, board {}: {}optimum {}{}, {}{}", file, item.number,
                         marked.length ? given + ", " : "", figure(optimum),
                         optimum.proved() ? "" : " (not proved)", outcome,
                         goes_on ? fmt::format("; solved at move {}", *marked.solved_at) : "")) +
         '\n';
}

std::string extra_line(const std::string& file, const Submission& extra) {
  JsonObject object{{"board", {}}};
  object.merge(marked_json(file, extra.line, {.optimum = {}, .fault = extra.fault}));
  for (const char* of_a_board : {"optimum", "optimum_at_least", "optimum_at_most"}) {
    object.set(of_a_board, {});
  }
  return json_line(object);
}

/// One file of solutions, and its totals. Whatever is wrong with it becomes the fault of an answer.
struct Paper {
  Totals totals;
  std::optional<Solutions> solutions;
  Remark why_closed;
  /// To the boards last read.
  std::vector<Submission> answers;
};

class Grading {
 public:
  Grading(std::string output, bool exact) : format_(std::move(output)), exact_(exact) {}

  void open(const std::string& path, const std::string& layout) {
    Paper& paper = papers_.emplace_back();
    paper.totals.file = input_name(path);
    try {
      InputFile::require_readable(path);
      paper.solutions.emplace(path, layout);
    } catch (const Fatal& error) {
      paper.why_closed = remark_of(error);
      has_bad_input_ = true;
      complain(error.what());
    }
  }

  void mark_each(Assignment& assignment, const Options& limits) {
    for (Paper& paper : papers_) {
      paper.answers = paper.solutions ? paper.solutions->read(assignment)
                                      : std::vector(assignment.items().size(),
                                                    Submission{.fault = paper.why_closed});
    }
    const auto work = [&](std::size_t at, const Options& share) -> Batch::Done {
      return {[this, &item = assignment.items()[at], at, optimum = assignment.optimum(at, share)] {
        item.puzzle ? mark(item, at, optimum) : pass_over(item);
        return true;
      }};
    };
    std::size_t begun = 0;
    const auto next = [&]() -> std::optional<Batch::Job> {
      if (begun == assignment.items().size()) {
        return std::nullopt;
      }
      return Batch::Job{[&work, at = begun++](const Options& share) { return work(at, share); }};
    };
    run_batch({next}, limits);
  }

  void mark(const Item& item, std::size_t at, Estimate optimum) {
    complain(item.doubts);
    const Board& board = item.puzzle->board;
    // An answer that beats the search's counts for every file, whatever their order.
    for (const Paper& paper : papers_) {
      optimum = optimum.proved() ? optimum : grade(board, paper.answers[at], optimum).optimum;
    }
    std::string text;
    for (Paper& paper : papers_) {
      const Submission& answer = paper.answers[at];
      const Grade marked = grade(board, answer, optimum);
      paper.totals.add(board, marked);
      has_failure_ |= !marked.solved() && !marked.undecided;
      lacks_proof_ |= marked.undecided;
      text += as_json() ? board_line(item, marked_json(paper.totals.file, answer.line, marked),
                                     paper.totals.file)
                        : grade_text(item, paper.totals.file, answer, marked);
    }
    lacks_proof_ |= exact_ && !optimum.proved();
    add_details(text);
  }

  void pass_over(const Item& item) {
    has_bad_input_ = true;
    const Record record = error_record(item, item.error, as_json() ? "json" : "text");
    add_details(record.text);
    complain(record.remark);
  }

  Status finish() {
    std::vector<Totals> table;
    for (Paper& paper : papers_) {
      const std::string& file = paper.totals.file;
      if (const std::optional<Submission> extra =
              paper.solutions ? paper.solutions->extra() : std::nullopt) {
        has_failure_ = paper.totals.has_extra = true;
        add_details(as_json()
                        ? extra_line(file, *extra)
                        : printable(file + ": " + failure_text(extra->line, extra->fault)) + '\n');
      }
      table.push_back(paper.totals);
    }
    if (!as_json()) {
      output_.write(format_ == "csv" ? totals_csv(table) : totals_table(table) + '\n');
    }
    write_details();
    if (has_bad_input_ || has_failure_) {
      return has_bad_input_ ? Status::bad_input : Status::definite_no;
    }
    return lacks_proof_ ? Status::not_reached : Status::answered;
  }

  void write_details() { details_.copy_to(output_); }

 private:
  [[nodiscard]] bool as_json() const { return format_ == "json"; }

  /// In text they wait for the table, which comes first.
  void add_details(const std::string& lines) {
    if (as_json()) {
      output_.write(lines);
    } else if (format_ == "text") {
      details_.append(lines);
    }
  }

  std::string format_;
  bool exact_;
  std::deque<Paper> papers_;
  OutputFile output_;
  Spool details_{"the grades"};
  bool has_bad_input_ = false;
  bool has_failure_ = false;
  bool lacks_proof_ = false;
};

}  // namespace

Status grade_each(Input& input, const Limits& limits, const std::vector<std::string>& files,
                  const std::string& layout, const std::string& output) {
  input.require_readable();
  Grading grading(output, limits.exact);
  for (const std::string& path : files) {
    grading.open(path, layout);
  }
  const Options search = limits.options();
  Assignment assignment(input, search);
  while (!interrupted() && assignment.advance()) {
    grading.mark_each(assignment, search);
  }
  if (interrupted()) {
    // A table of only some boards would mislead.
    grading.write_details();
    return Status::interrupted;
  }
  return grading.finish();
}

}  // namespace floodit::cli
