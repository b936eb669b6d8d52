#include <sstream>

#include "module.hpp"

namespace floodit::python {
namespace {

/// A grade's JSON, and the line of its answer.
using Marked = std::pair<std::string, std::size_t>;

Marked mark(const Board& board, const Submission& answer, Estimate optimum) {
  const Grade marked = without_gil([&] { return grade(board, answer, optimum); });
  return {grade_json(marked, as_argument).text(), answer.line};
}

Marked grade_answer(const Board& board, Estimate optimum, const Arguments& answer) {
  const auto fault = argument<std::string>(answer, "fault");
  return mark(board,
              {.taps = argument<std::vector<Tap>>(answer, "taps"),
               .fault = Remark(fault.empty() ? 0 : 1, Phrase{fault}),
               .count = argument<std::optional<int>>(answer, "count")},
              optimum);
}

/// A grade for each board, which comes with its format and optimum; then the line of the first
/// answer that is left over, and the doubt.
py::tuple grade_file(const std::vector<std::tuple<const Board*, std::string, Estimate>>& boards,
                     const std::string& bytes, const std::string& layout) {
  std::vector<Problem> problems;
  problems.reserve(boards.size());
  for (const auto& [board, format, optimum] : boards) {
    problems.push_back({board, 0, format, [known = optimum] { return known; }});
  }
  std::istringstream stream(bytes);
  SubmissionReader reader(stream, layout);
  const auto answers = without_gil([&] { return reader.read(problems); });
  const auto extra = without_gil([&] { return reader.extra(); });
  py::list grades;
  for (std::size_t at = 0; at < answers.size(); ++at) {
    grades.append(mark(*problems[at].board, answers[at], problems[at].optimum()));
  }
  return py::make_tuple(grades, extra ? extra->line : 0, with_arguments(reader.doubt()));
}

}  // namespace

void define_grades(py::module_& module) {
  module.def("grade_answer", grade_answer);
  module.def("grade_file", grade_file);
}

}  // namespace floodit::python
