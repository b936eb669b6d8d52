#include <istream>

#include "module.hpp"
#include "watch.hpp"

namespace floodit::python {
namespace {

/// Lets a stream read Python's bytes with no copy of them all. Once cancelled, it ends early.
class BytesBuffer final : public std::streambuf {
 public:
  BytesBuffer(std::string_view bytes, std::function<bool()> cancelled)
      : rest_(bytes), cancelled_(std::move(cancelled)) {}

  [[nodiscard]] std::size_t bytes_left() const {
    return rest_.size() + static_cast<std::size_t>(egptr() - gptr());
  }

 protected:
  int_type underflow() override {
    if (rest_.empty() || cancelled_()) {
      return traits_type::eof();
    }
    const std::size_t count = rest_.copy(piece_.data(), piece_.size());
    rest_.remove_prefix(count);
    setg(piece_.data(), piece_.data(), piece_.data() + count);
    return traits_type::to_int_type(piece_.front());
  }

 private:
  std::string_view rest_;
  std::function<bool()> cancelled_;
  std::array<char, 4096> piece_ = {};
};

/// The bound that the certificate at `begin` proves, where it ends, and what Python raised.
py::tuple check_proof_at(const Board& board, std::string_view bytes, std::size_t begin) {
  Watch watch;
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
