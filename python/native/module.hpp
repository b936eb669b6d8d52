// floodit._core: the library with colours as numbers. ../floodit/_core.pyi lists what it has.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <floodit/floodit.hpp>

namespace floodit::python {

namespace py = pybind11;

void define_boards(py::module_& module);
void define_formats(py::module_& module);
void define_searches(py::module_& module);

/// Bytes that are not UTF-8 are replaced.
py::str to_text(std::string_view bytes);
py::list to_texts(const std::vector<std::string>& texts);
/// The library's message, with its advice given as keyword arguments.
py::str with_arguments(const Remark& remark);

/// An exception of a class in the package.
template <class... Arguments>
py::object make_error(const char* name, const Arguments&... arguments) {
  return py::module_::import("floodit").attr(name)(arguments...);
}

template <class Work>
auto without_gil(Work work) {
  const py::gil_scoped_release released;
  return work();
}

}  // namespace floodit::python
