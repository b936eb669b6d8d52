// The module's own errors, which name options and cells as the library's do.
#pragma once

#include <floodit/error.hpp>
#include <memory>
#include <stdexcept>

#include "replies.hpp"

namespace floodit::wasm {

struct Pieces {
  /// Shared, since copying an exception must not throw.
  std::shared_ptr<const Remark> remark;
};

struct BadInput final : InputError, Pieces {
  explicit BadInput(const Remark& pieces, std::size_t at_line = 0)
      : InputError(at_line, with_options(pieces)), Pieces{std::make_shared<Remark>(pieces)} {}
};

struct BadOption final : std::invalid_argument, Pieces {
  explicit BadOption(const Remark& pieces)
      : std::invalid_argument(with_options(pieces)), Pieces{std::make_shared<Remark>(pieces)} {}
};

inline Phrase option_named(const std::string& name) { return {name, name}; }

/// As `remark_of`, for the module's errors too.
inline Remark pieces_of(const std::exception& error) {
  const auto* own = dynamic_cast<const Pieces*>(&error);
  return own != nullptr ? *own->remark : remark_of(error);
}

}  // namespace floodit::wasm
