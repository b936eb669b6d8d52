// The zlib format: from zlib, or in WebAssembly from pako.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace floodit::detail {

std::string compressed(std::string_view bytes);

/// `std::nullopt` if the stream is damaged or cut short. Whatever follows its checksum is ignored.
/// Throws `std::length_error` as soon as it has given more than `most` bytes.
std::optional<std::string> decompressed(std::string_view stream, std::size_t most);

}  // namespace floodit::detail
