// What a path leads to.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "system/handle.hpp"

namespace floodit::cli {

/// On Windows, a path's own conversions would use the user's code page.
inline std::filesystem::path as_path(const std::string& name) {
  return std::u8string(name.begin(), name.end());
}
inline std::string name_of(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

/// Of a path to read, where `-` is standard input.
std::optional<FileStatus> input_status(const std::string& path);

bool is_regular(const std::optional<FileStatus>& status);

/// Whether it is a device, a pipe or an open descriptor such as /dev/stdout. Those are only ever
/// added to, so writing to one destroys nothing.
bool is_stream(const std::string& path);

/// Whether both exist and are one regular file or pipe. A device can serve twice.
bool is_same_file(const std::optional<FileStatus>& first, const std::optional<FileStatus>& second);
bool is_same_file(const std::string& first, const std::string& second);

/// The regular file that standard output is redirected to, if any.
std::optional<FileStatus> redirected_output();

/// Whether it is that file.
bool is_standard_output(const std::string& path);

}  // namespace floodit::cli
