#include "system/whole_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "system/paths.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

/// A new file beside the one that a path leads to, removed unless it takes that one's place.
class Draft {
 public:
  explicit Draft(const std::string& path)
      : target_(link_target(path)), name_(target_.parent_path() / ".floodit-XXXXXX") {
    const int descriptor = mkstemp(name_.data());
    if (descriptor < 0) {
      fail_to("write in its folder", path, Status::bad_input);
    }
    output_.emplace(path, descriptor);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { unlink(name_.c_str()); }

  void write(std::string_view bytes) {
    output_->write(bytes);
    output_->sync();
  }

  void replace(const OutputFile& old) {
    if (struct stat status{}; fstat(old.descriptor(), &status) == 0) {
      // Not every user may give a file away, and not every file system has owners and modes.
      [[maybe_unused]] const int refused =
          fchown(output_->descriptor(), geteuid() == 0 ? status.st_uid : geteuid(), status.st_gid);
      fchmod(output_->descriptor(), status.st_mode & 0777U);
    }
    if (std::rename(name_.c_str(), target_.c_str()) != 0) {
      fail_to("write", old.name(), Status::failure);
    }
  }

 private:
  std::filesystem::path target_;
  std::string name_;
  std::optional<OutputFile> output_;
};

}  // namespace

WholeFile::WholeFile(std::string path, bool overwrite)
    : path_(std::move(path)), overwrite_(overwrite), claim_(std::in_place, path_, overwrite) {
  if (claim_->is_new()) {
    claim_.reset();
  } else if (!claim_->is_stream()) {
    const Draft can_be_made(path_);
  }
}

void WholeFile::write(std::string_view bytes) {
  if (claim_ && claim_->is_stream()) {
    claim_->output().write(bytes);
    return;
  }
  Draft draft(path_);
  draft.write(bytes);
  // What a signal cut short may begin a file, but never replaces one.
  if (claim_) {
    stop_if_interrupted();
  }
  std::optional<ClaimedFile> late_claim;
  ClaimedFile& claim = claim_ ? *claim_ : late_claim.emplace(path_, overwrite_);
  draft.replace(claim.output());
  claim.keep(claim.size());
}

}  // namespace floodit::cli
