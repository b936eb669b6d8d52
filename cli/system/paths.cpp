#include "system/paths.hpp"

#include <sys/stat.h>

namespace floodit::cli {
namespace {

namespace fs = std::filesystem;

bool names_descriptor(const fs::path& path) {
  std::error_code ignored;
  return fs::equivalent(path.parent_path(), "/dev/fd", ignored);
}

}  // namespace

fs::path link_target(fs::path path) {
  // The system's own limit. Opening the path reports a loop.
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0;
       links < most_links && fs::is_symlink(path, ignored) && !names_descriptor(path); ++links) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || names_descriptor(link_target(path));
}

bool is_same_file(const std::string& first, const std::string& second) {
  struct stat one {};
  struct stat other {};
  return stat(first.c_str(), &one) == 0 && stat(second.c_str(), &other) == 0 &&
         (S_ISREG(one.st_mode) || S_ISFIFO(one.st_mode)) && one.st_dev == other.st_dev &&
         one.st_ino == other.st_ino;
}

bool is_standard_output(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && is_same_file(path, "/dev/stdout");
}

}  // namespace floodit::cli
