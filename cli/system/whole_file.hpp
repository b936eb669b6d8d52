#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "system/claimed_file.hpp"

namespace floodit::cli {

/// An output that is written in one go. Its path has the old file or the whole new one, with the
/// same permissions, whatever fails.
class WholeFile {
 public:
  /// Changes nothing, but throws `Fatal` as `ClaimedFile` does, and if the folder is read-only.
  WholeFile(std::string path, bool overwrite);

  [[nodiscard]] bool is_terminal() { return claim_ && claim_->output().is_terminal(); }
  /// To be called once. Throws `Fatal` if it fails, or if a signal has come.
  void write(std::string_view bytes);

 private:
  std::string path_;
  bool overwrite_;
  /// Empty while there is no file, so that a killed run leaves no empty one.
  std::optional<ClaimedFile> claim_;
};

}  // namespace floodit::cli
