// What a path leads to.
#pragma once

#include <filesystem>
#include <string>

namespace floodit::cli {

/// Where the path's symbolic links end, whether or not a file is there yet.
std::filesystem::path link_target(std::filesystem::path path);

/// Whether it is a device, a pipe or an open descriptor such as /dev/stdout. Those are only ever
/// added to, so writing to one destroys nothing.
bool is_stream(const std::string& path);

/// Whether both exist and are one regular file or pipe. A device can serve twice.
bool is_same_file(const std::string& first, const std::string& second);

/// Whether it is the regular file that standard output is redirected to.
bool is_standard_output(const std::string& path);

}  // namespace floodit::cli
