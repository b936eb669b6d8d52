#include <sstream>

#include "module.hpp"

namespace floodit::python {
namespace {

Submission make_submission(std::vector<Tap> taps, std::optional<std::string> fault,
                           std::optional<int> count) {
  return {.taps = std::move(taps),
          .fault = fault ? Remark{{std::move(*fault)}} : Remark{},
          .count = count};
}

/// An answer to each board, which comes with its format and optimum; then the line of the first
/// that is left over, and the doubt.
py::tuple read_answers(const std::vector<std::tuple<const Board*, std::string, Estimate>>& boards,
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
  return py::make_tuple(answers, extra ? extra->line : 0, with_arguments(reader.doubt()));
}

py::tuple grade_answer(const Board& board, const Submission& answer, Estimate optimum) {
  const Grade marked = without_gil([&] { return grade(board, answer, optimum); });
  return py::make_tuple(marked.length, marked.optimum, marked.gap(),
                        marked.solved() ? py::object(py::none()) : with_arguments(marked.fault));
}

}  // namespace

void define_grades(py::module_& module) {
  py::class_<Submission>(module, "Submission")
      .def(py::init(&make_submission))
      .def_readonly("line", &Submission::line);
  module.def("read_answers", read_answers);
  module.def("grade", grade_answer);
}

}  // namespace floodit::python
