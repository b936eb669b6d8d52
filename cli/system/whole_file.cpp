#include "system/whole_file.hpp"

#include <utility>

#include "system/paths.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

/// A new file beside the one that a path leads to, removed unless it takes that one's place.
class Draft {
 public:
  explicit Draft(const std::string& path)
      : name_(name_of(as_path(link_target(path)).parent_path() / ".floodit-XXXXXX")) {
    std::optional<Handle> file = Handle::temporary(name_);
    if (!file) {
      fail_to("write in its folder", path, Status::bad_input);
    }
    output_.emplace(path, std::move(*file));
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { remove_file(name_); }

  void write(std::string_view bytes) {
    output_->write(bytes);
    output_->sync();
  }

  void replace(ClaimedFile& old) { old.replace_by(output_->handle(), name_); }

 private:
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
  draft.replace(claim_ ? *claim_ : late_claim.emplace(path_, overwrite_));
}

}  // namespace floodit::cli
