#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "system/file.hpp"

namespace floodit::cli {

/// An output that is open, and locked against other runs, but as yet unchanged. The lock is the
/// system's, so it ends with the process. Writes go to the file's end.
class ClaimedFile {
 public:
  /// Makes the file if there is none. Throws `Fatal` if it cannot be written, if another run has
  /// it, and, advising `remedy`, if it exists but may not.
  ClaimedFile(const std::string& path, bool may_exist,
              std::string_view remedy = "add --overwrite to replace it");
  ClaimedFile(const ClaimedFile&) = delete;
  ClaimedFile& operator=(const ClaimedFile&) = delete;
  /// Removes a file that it made, unless that was kept.
  ~ClaimedFile();

  /// See `is_stream`. One is neither locked nor cut, and counts as empty.
  [[nodiscard]] bool is_stream() const { return is_stream_; }
  [[nodiscard]] bool is_new() const { return !made_.empty(); }
  [[nodiscard]] std::uint64_t size() const;
  /// Whether it begins with the text, or with as much of it as the file has room for.
  [[nodiscard]] bool begins_like(std::string_view text) const;
  [[nodiscard]] const std::string& path() const { return output_->name(); }
  [[nodiscard]] OutputFile& output() { return *output_; }

  /// Keeps the file, cut to this many bytes.
  void keep(std::uint64_t size);
  /// Moves another file into its place, with its permissions. Neither can be used afterwards.
  void replace_by(Handle& file, const std::string& file_path);

 private:
  bool is_stream_;
  /// The file to remove again; empty for none.
  std::string made_;
  std::optional<OutputFile> output_;
};

}  // namespace floodit::cli
