// floodit._core: the library with colours as numbers. ../floodit/_core.pyi lists what it has.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <floodit/floodit.hpp>

#include "gil.hpp"

namespace pybind11::detail {

/// Passes a struct of two members as a tuple.
template <class Struct, class First, class Second>
struct two_member_caster {  // NOLINT(readability-identifier-naming): named as pybind11's are.
  using Pair = make_caster<std::pair<First, Second>>;
  PYBIND11_TYPE_CASTER(Struct, Pair::name);

  bool load(handle source, bool convert) {
    Pair pair;
    if (!pair.load(source, convert)) {
      return false;
    }
    const auto [first, second] = cast_op<std::pair<First, Second>>(std::move(pair));
    value = {first, second};
    return true;
  }

  static handle cast(const Struct& source, return_value_policy policy, handle parent) {
    const auto& [first, second] = source;
    return Pair::cast(std::pair(first, second), policy, parent);
  }
};

template <>
struct type_caster<floodit::Position> : two_member_caster<floodit::Position, int, int> {};
template <>
struct type_caster<floodit::Estimate> : two_member_caster<floodit::Estimate, int, int> {};
template <>
struct type_caster<floodit::Tap>
    : two_member_caster<floodit::Tap, floodit::Position, floodit::Color> {};

}  // namespace pybind11::detail

namespace floodit::python {

namespace py = pybind11;

void define_boards(py::module_& module);
void define_formats(py::module_& module);
void define_grades(py::module_& module);
void define_levels(py::module_& module);
void define_pictures(py::module_& module);
void define_proofs(py::module_& module);
void define_searches(py::module_& module);

/// Options by name, which cost far less to compile than a bound class for each kind.
using Arguments = py::dict;

/// `otherwise` if it is missing or `None`. Raises a `TypeError` if it is of the wrong type.
template <class Value>
Value argument(const Arguments& given, const char* name, Value otherwise = {}) {
  const py::handle value = PyDict_GetItemString(given.ptr(), name);
  try {
    return value && !value.is_none() ? value.cast<Value>() : std::move(otherwise);
  } catch (const py::cast_error&) {
    throw py::type_error(std::string(name) + " cannot be " + std::string(py::repr(value)));
  }
}

ReadOptions read_options(const Arguments& given);

/// Bytes that are not UTF-8 are replaced.
py::str to_text(std::string_view bytes);
py::list to_texts(const std::vector<std::string>& texts);
/// The option that a phrase advises, as a keyword argument, and a whole message worded that way.
std::string as_argument(const Phrase& phrase);
py::str with_arguments(const Remark& remark);

/// Calls Python code, which may let go of the GIL: see `or_sleep_at_exit`.
template <class... Values>
py::object call_python(const py::object& function, const Values&... values) {
  const py::tuple given = py::make_tuple(values...);
  PyObject* result =
      or_sleep_at_exit([&] { return PyObject_CallObject(function.ptr(), given.ptr()); });
  if (result == nullptr) {
    throw py::error_already_set();
  }
  return py::reinterpret_steal<py::object>(result);
}

/// An exception of a class in the package.
template <class... Values>
py::object make_error(const char* name, const Values&... values) {
  return call_python(py::module_::import("floodit").attr(name), values...);
}

template <class Work>
auto without_gil(Work work) {
  const ReleasedGil released;
  return work();
}

}  // namespace floodit::python
