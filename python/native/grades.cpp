#include <sstream>

#include "module.hpp"

namespace floodit::python {
namespace {

Submission make_submission(std::vector<Tap> taps, std::optional<std::string> fault) {
  return {.taps = std::move(taps), .fault = fault ? Remark{{std::move(*fault)}} : Remark{}};
}

/// An answer to each board, and the line of whatever is left over.
auto read_answers(const std::vector<const Board*>& boards, const std::string& bytes,
                  std::string layout) {
  std::istringstream stream(bytes);
  SubmissionReader reader(stream, std::move(layout));
  std::vector<Submission> answers;
  for (const Board* board : boards) {
    try {
      answers.push_back(reader.next(*board));
    } catch (const InputError& error) {
      answers.push_back({.fault = remark_of(error), .line = error.line()});
    }
  }
  std::optional<std::size_t> extra;
  try {
    extra = reader.extra_line();
  } catch (const InputError& error) {
    extra = error.line();
  }
  return std::pair(std::move(answers), extra);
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
  module.def("read_answers", read_answers, py::call_guard<ReleasedGil>());
  module.def("grade", grade_answer);
}

}  // namespace floodit::python
