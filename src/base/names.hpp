#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/remark.hpp"

namespace floodit::detail {

/// `names` is in the order of the enum's values. Throws `std::invalid_argument` for any other,
/// about `what`, which is also the option unless that is given.
template <class Enum>
Enum value_named(std::string_view name, std::span<const std::string_view> names,
                 std::string_view what, std::string_view option = {}) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) {
    return static_cast<Enum>(found - names.begin());
  }
  std::string message = " must be ";
  for (std::size_t at = 0; at < names.size(); ++at) {
    message += at == 0 ? "'" : at + 1 < names.size() ? ", '" : " or '";
    message += std::string(names[at]) + "'";
  }
  throw Refusal({mention("the " + std::string(what), std::string(option.empty() ? what : option)),
                 {message}});
}

template <class Enum>
std::string_view name_of(Enum value, std::span<const std::string_view> names) {
  if (static_cast<std::size_t>(value) >= names.size()) {
    throw std::invalid_argument("the value has no name");
  }
  return names[static_cast<std::size_t>(value)];
}

}  // namespace floodit::detail
