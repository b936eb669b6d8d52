#include "system/claimed_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>

#include "system/paths.hpp"

namespace floodit::cli {
namespace {

struct stat status_of(const OutputFile& file) {
  struct stat status {};
  if (fstat(file.descriptor(), &status) != 0) {
    fail_to("write", file.name(), Status::failure);
  }
  return status;
}

}  // namespace

ClaimedFile::ClaimedFile(const std::string& path, bool may_exist, std::string_view remedy)
    : is_stream_(cli::is_stream(path)) {
  constexpr int flags = O_WRONLY | O_APPEND | O_CLOEXEC;
  const std::string target = link_target(path);
  int descriptor = is_stream_ ? -1 : open(target.c_str(), flags | O_CREAT | O_EXCL, 0666);
  const bool exists = descriptor < 0 && (is_stream_ || errno == EEXIST);
  if (exists) {
    descriptor = open(path.c_str(), flags);
  }
  if (descriptor < 0) {
    fail_to("write", path, Status::bad_input);
  }
  output_.emplace(path, descriptor);
  if (is_stream_) {
    return;
  }
  if (exists && !may_exist) {
    refuse(fmt::format("{}: already exists; {}", path, remedy));
  }
  // A file with no name left was removed or replaced by the run that had the lock just now.
  if ((flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
      status_of(*output_).st_nlink == 0) {
    refuse(path + ": another run is writing it");
  }
  made_ = exists ? "" : target;
}

ClaimedFile::~ClaimedFile() {
  if (is_new()) {
    unlink(made_.c_str());
  }
}

std::uint64_t ClaimedFile::size() const {
  return is_stream_ ? 0 : static_cast<std::uint64_t>(status_of(*output_).st_size);
}

bool ClaimedFile::begins_like(std::string_view text) const {
  std::string start(std::min<std::uint64_t>(text.size(), size()), '\0');
  return start.empty() || (std::ifstream(path(), std::ios::binary)
                               .read(start.data(), static_cast<std::streamsize>(start.size())) &&
                           text.starts_with(start));
}

void ClaimedFile::keep(std::uint64_t size) {
  if (size < this->size() && ftruncate(output_->descriptor(), static_cast<off_t>(size)) != 0) {
    fail_to("write", path(), Status::failure);
  }
  made_.clear();
}

}  // namespace floodit::cli
