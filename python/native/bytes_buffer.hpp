#pragma once

#include <array>
#include <functional>
#include <streambuf>
#include <string_view>

namespace floodit::python {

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

}  // namespace floodit::python
