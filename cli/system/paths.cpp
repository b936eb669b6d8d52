#include "system/paths.hpp"

namespace floodit::cli {

std::optional<FileStatus> input_status(const std::string& path) {
  return path == "-" ? Handle(Handle::Standard::input).status() : status_at(path);
}

bool is_regular(const std::optional<FileStatus>& status) {
  return status && status->kind == FileStatus::Kind::regular;
}

bool is_stream(const std::string& path) {
  const std::optional<FileStatus> status = status_at(path);
  return (status && !is_regular(status) && status->kind != FileStatus::Kind::folder) ||
         names_open_file(path);
}

bool is_same_file(const std::optional<FileStatus>& first, const std::optional<FileStatus>& second) {
  if (!first || !second || !first->identity || !second->identity) {
    return false;
  }
  const FileStatus::Identity& one = *first->identity;
  const FileStatus::Identity& other = *second->identity;
  return one.number == other.number &&
         (one.volume == other.volume || one.volume == 0 || other.volume == 0);
}

bool is_same_file(const std::string& first, const std::string& second) {
  return is_same_file(status_at(first), status_at(second));
}

std::optional<FileStatus> redirected_output() {
  const std::optional<FileStatus> status = Handle(Handle::Standard::output).status();
  return is_regular(status) ? status : std::nullopt;
}

bool is_standard_output(const std::string& path) {
  return is_same_file(status_at(path), redirected_output());
}

}  // namespace floodit::cli
