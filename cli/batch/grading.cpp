#include "batch/grading.hpp"

#include <deque>

#include "batch/solutions.hpp"
#include "output/grades.hpp"
#include "output/records.hpp"
#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

/// One file of solutions. Whatever is wrong with it becomes the fault of an answer.
class Paper {
 public:
  Paper(const std::string& path, const std::string& layout) : tally_{.file = input_name(path)} {
    try {
      InputFile::require_readable(path);
      solutions_.emplace(path, layout);
    } catch (const Fatal& error) {
      why_closed_ = remark_of(error);
      complain(error.what());
    }
  }

  [[nodiscard]] bool is_open() const { return solutions_.has_value(); }
  Tally& tally() { return tally_; }

  void read(const Assignment& assignment) {
    answers_ = solutions_
                   ? solutions_->read(assignment)
                   : std::vector(assignment.items().size(), Submission{.fault = why_closed_});
  }
  /// To that one of the boards last read.
  [[nodiscard]] const Submission& answer(std::size_t item) const { return answers_[item]; }
  std::optional<Submission> extra() { return solutions_ ? solutions_->extra() : std::nullopt; }

 private:
  Tally tally_;
  std::optional<Solutions> solutions_;
  Remark why_closed_;
  std::vector<Submission> answers_;
};

class Grading {
 public:
  Grading(const GradeOptions& options, bool exact) : as_json_(options.as_json), exact_(exact) {
    for (const std::string& path : options.files) {
      has_bad_input_ |= !papers_.emplace_back(path, options.layout).is_open();
    }
  }

  void mark_each(Assignment& assignment, const Options& limits) {
    for (Paper& paper : papers_) {
      paper.read(assignment);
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
      optimum = optimum.proved() ? optimum : grade(board, paper.answer(at), optimum).optimum;
    }
    std::string text;
    for (Paper& paper : papers_) {
      const Submission& answer = paper.answer(at);
      const Grade marked = grade(board, answer, optimum);
      Tally& tally = paper.tally();
      tally.add(marked);
      has_failure_ |= !marked.solved() && !marked.undecided;
      lacks_proof_ |= marked.undecided;
      text += as_json_ ? grade_line(item, tally.file, answer.line, marked)
                       : grade_text(item, tally.file, answer, marked);
    }
    lacks_proof_ |= exact_ && !optimum.proved();
    output_.write(text);
  }

  void pass_over(const Item& item) {
    has_bad_input_ = true;
    const Record record = error_record(item, item.error, as_json_ ? "json" : "text");
    output_.write(record.text);
    complain(record.remark);
  }

  Status finish() {
    std::string summary = "\n";
    for (Paper& paper : papers_) {
      Tally& tally = paper.tally();
      if (const std::optional<Submission> extra = paper.extra()) {
        tally.has_extra = has_failure_ = true;
        output_.write(as_json_ ? extra_line(tally.file, *extra) : extra_text(tally.file, *extra));
      }
      summary += tally.text();
    }
    output_.write(as_json_ ? "" : summary);
    if (has_bad_input_ || has_failure_) {
      return has_bad_input_ ? Status::bad_input : Status::definite_no;
    }
    return lacks_proof_ ? Status::not_reached : Status::answered;
  }

 private:
  bool as_json_;
  bool exact_;
  std::deque<Paper> papers_;
  OutputFile output_;
  bool has_bad_input_ = false;
  bool has_failure_ = false;
  bool lacks_proof_ = false;
};

}  // namespace

Status grade_each(Input& input, const Limits& limits, const GradeOptions& options) {
  input.require_readable();
  Grading grading(options, limits.exact);
  const Options search = limits.options();
  Assignment assignment(input, search);
  while (!interrupted() && assignment.advance()) {
    grading.mark_each(assignment, search);
  }
  return interrupted() ? Status::interrupted : grading.finish();
}

}  // namespace floodit::cli
