#include "batch/grading.hpp"

#include <deque>

#include "batch/boards.hpp"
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
      give_up(error);
      complain(error.what());
    }
  }

  [[nodiscard]] bool is_open() const { return solutions_.has_value(); }
  Tally& tally() { return tally_; }

  Submission next(const Board& board, std::size_t number) {
    return read([&](Solutions& solutions) { return solutions.next(board, number); });
  }

  /// Has a fault if anything is left.
  Submission extra() {
    const auto look = [](Solutions& solutions) -> Submission {
      if (const std::optional<std::size_t> line = solutions.extra_line()) {
        return {.fault = {{"there are more solutions than boards"}}, .line = *line};
      }
      return {};
    };
    return is_open() ? read(look) : Submission{};
  }

 private:
  template <class Read>
  Submission read(Read from) {
    try {
      if (solutions_) {
        return from(*solutions_);
      }
    } catch (const UnreadableLine& bad) {
      return {.fault = remark_of(bad.error()), .line = bad.error().line()};
    } catch (const Fatal& error) {
      give_up(error);
    }
    return {.fault = why_closed_};
  }

  void give_up(const Fatal& error) {
    if (error.status() == Status::interrupted) {
      throw error;
    }
    solutions_.reset();
    why_closed_ = remark_of(error);
  }

  Tally tally_;
  std::optional<Solutions> solutions_;
  Remark why_closed_;
};

class Grading {
 public:
  Grading(const GradeOptions& options, bool exact) : as_json_(options.as_json), exact_(exact) {
    for (const std::string& path : options.files) {
      has_bad_input_ |= !papers_.emplace_back(path, options.layout).is_open();
    }
  }

  void mark(const Item& item, const Board& board, Estimate optimum) {
    complain(item.doubts);
    std::vector<std::pair<Submission, Grade>> answers;
    for (Paper& paper : papers_) {
      Submission answer = paper.next(board, item.number);
      Grade marked = grade(board, answer, optimum);
      optimum = marked.optimum;
      answers.emplace_back(std::move(answer), std::move(marked));
    }
    std::string text;
    for (std::size_t number = 0; number < answers.size(); ++number) {
      auto& [answer, marked] = answers[number];
      // An answer that beats the search's counts for every file, whatever their order.
      marked = marked.optimum == optimum ? marked : grade(board, answer, optimum);
      Tally& tally = papers_[number].tally();
      tally.add(marked);
      has_failure_ |= !marked.solved();
      text += as_json_ ? grade_json(item, tally.file, answer.line, marked)
                       : grade_text(item, tally.file, answer.line, marked);
    }
    has_unproved_ |= !optimum.proved();
    output_.write(text);
  }

  /// A bad board's answers are passed over, so that the later ones keep their places.
  void pass_over(const Item& item) {
    const Board stand_in(1, 2, {0, 1}, {"unread", "board"});
    for (Paper& paper : papers_) {
      paper.next(stand_in, item.number);
    }
    has_bad_input_ = true;
    const Record record = error_record(item, item.error, as_json_ ? "json" : "text");
    output_.write(record.text);
    complain(record.remark);
  }

  Status finish() {
    std::string summary = "\n";
    for (Paper& paper : papers_) {
      Tally& tally = paper.tally();
      if (const Submission extra = paper.extra(); !extra.fault.empty()) {
        tally.has_extra = has_failure_ = true;
        output_.write(as_json_ ? extra_json(tally.file, extra) : extra_text(tally.file, extra));
      }
      summary += tally.text();
    }
    output_.write(as_json_ ? "" : summary);
    if (has_bad_input_ || has_failure_) {
      return has_bad_input_ ? Status::bad_input : Status::definite_no;
    }
    return exact_ && has_unproved_ ? Status::not_reached : Status::answered;
  }

 private:
  bool as_json_;
  bool exact_;
  std::deque<Paper> papers_;
  OutputFile output_;
  bool has_bad_input_ = false;
  bool has_failure_ = false;
  bool has_unproved_ = false;
};

}  // namespace

Status grade_each(Input& input, const Limits& limits, const GradeOptions& options) {
  input.require_readable();
  Grading grading(options, limits.exact);
  const auto work = [&](const Item& item, const Options& share) -> Batch::Done {
    const Result result = item.puzzle ? solve(item.puzzle->board, share) : Result{};
    return {[&grading, item, optimum = Estimate{result.lower_bound, result.length()}] {
              item.puzzle ? grading.mark(item, item.puzzle->board, optimum)
                          : grading.pass_over(item);
              return true;
            },
            bytes_of(item)};
  };
  work_on_each(input, limits.options(), work);
  return interrupted() ? Status::interrupted : grading.finish();
}

}  // namespace floodit::cli
