#include <istream>

#include "bytes_buffer.hpp"
#include "module.hpp"
#include "watch.hpp"

namespace floodit::python {
namespace {

/// The bound that the certificate at `begin` proves, where it ends, and what Python raised.
py::tuple check_proof_at(const Board& board, std::string_view bytes, std::size_t begin) {
  Watch watch{py::none(), py::none()};
  BytesBuffer buffer(bytes.substr(begin), [&] { return watch.poll(); });
  std::istream stream(&buffer);
  int bound = 0;
  try {
    bound = without_gil([&] { return check_proof(board, stream); });
  } catch (const InputError&) {
    // Ctrl-C cuts the certificate short, which is no fault of its own.
    if (watch.raised().is_none()) {
      throw;
    }
  }
  return py::make_tuple(bound, bytes.size() - buffer.bytes_left(), watch.raised());
}

}  // namespace

void define_proofs(py::module_& module) { module.def("check_proof", check_proof_at); }

}  // namespace floodit::python
