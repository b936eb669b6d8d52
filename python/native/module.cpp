#include "module.hpp"

namespace floodit::python {
namespace {

template <class... Arguments>
void raise(const char* name, const Arguments&... arguments) {
  const py::object type = py::module_::import("floodit._errors").attr(name);
  PyErr_SetObject(type.ptr(), type(arguments...).ptr());
}

void translate(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const InputError& error) {
    raise("InputError", to_text(error.cause()), error.line());
  } catch (const NoLevel& error) {
    raise("NoLevelError", error.what());
  } catch (const std::invalid_argument& error) {
    PyErr_SetObject(PyExc_ValueError, to_text(error.what()).ptr());
  }
}

}  // namespace

py::str to_text(std::string_view bytes) {
  return py::bytes(bytes.data(), bytes.size()).attr("decode")("utf-8", "replace");
}

py::list to_texts(const std::vector<std::string>& texts) {
  py::list list;
  for (const std::string& text : texts) {
    list.append(to_text(text));
  }
  return list;
}

}  // namespace floodit::python

PYBIND11_MODULE(_core, module) {
  pybind11::register_local_exception_translator(floodit::python::translate);
  module.attr("version") = FLOODIT_VERSION;
  floodit::python::define_boards(module);
  floodit::python::define_formats(module);
  floodit::python::define_searches(module);
}
