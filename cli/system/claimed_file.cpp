#include "system/claimed_file.hpp"

#include <fmt/format.h>

#include <cerrno>

#include "system/paths.hpp"

namespace floodit::cli {
namespace {

FileStatus status_of(const OutputFile& file) {
  const std::optional<FileStatus> status = file.handle().status();
  if (!status) {
    fail_to("write", file.name(), Status::failure);
  }
  return *status;
}

}  // namespace

ClaimedFile::ClaimedFile(const std::string& path, bool may_exist, std::string_view remedy)
    : is_stream_(cli::is_stream(path)) {
  const std::string target = link_target(path);
  std::optional<Handle> handle = is_stream_ ? std::nullopt : Handle::to_append(target, true);
  const bool exists = !handle && (is_stream_ || errno == EEXIST);
  if (exists) {
    handle = Handle::to_append(path, false);
  }
  if (!handle) {
    fail_to("write", path, Status::bad_input);
  }
  output_.emplace(path, std::move(*handle));
  if (is_stream_) {
    return;
  }
  if (exists && !may_exist) {
    refuse(fmt::format("{}: already exists; {}", path, remedy));
  }
  // A file with no name left was removed or replaced by the run that had the lock just now.
  if (!output_->handle().lock() || !status_of(*output_).has_name) {
    refuse(path + ": another run is writing it");
  }
  made_ = exists ? "" : target;
}

ClaimedFile::~ClaimedFile() {
  if (is_new()) {
    remove_file(made_);
  }
}

std::uint64_t ClaimedFile::size() const { return is_stream_ ? 0 : status_of(*output_).size; }

bool ClaimedFile::begins_like(std::string_view text) const {
  std::string start(std::min<std::uint64_t>(text.size(), size()), '\0');
  std::optional<Handle> file = start.empty() ? std::nullopt : Handle::to_read(path());
  return start.empty() ||
         (file && file->read(start) == std::ssize(start) && text.starts_with(start));
}

void ClaimedFile::keep(std::uint64_t size) {
  if (size < this->size() && !output_->handle().truncate(size)) {
    fail_to("write", path(), Status::failure);
  }
  made_.clear();
}

void ClaimedFile::replace_by(Handle& file, const std::string& file_path) {
  if (!file.replace(file_path, output_->handle(), link_target(path()))) {
    fail_to("write", path(), Status::failure);
  }
  made_.clear();
}

}  // namespace floodit::cli
