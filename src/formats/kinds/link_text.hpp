// The page's links as text: `#v1.`, then unpadded base64url of a zlib stream.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace floodit::detail {

/// Parts of the text that the link was found in.
struct Link {
  std::string_view version;
  std::string_view payload;
  /// All that follows the payload.
  std::string_view rest;
};

/// The first link among any other words, sound or not. A repeat that follows it, whole or
/// shortened, is part of it.
std::optional<Link> find_link(std::string_view text);

/// Each throws `std::invalid_argument` with the cause.
std::string pack_link(std::string_view json);
std::string unpack_link(const Link& link);

}  // namespace floodit::detail
