#pragma once

#include <optional>
#include <string>

#include "system/file.hpp"

namespace floodit::cli {

/// One board's certificate, kept until those before it are written: in memory while it is
/// small, and then in a nameless file.
class Spool {
 public:
  /// The file goes beside `path`, as the folder for temporary files may itself be memory.
  explicit Spool(std::string path) : path_(std::move(path)) {}

  void append(std::string_view text);
  void copy_to(OutputFile& output);

  /// What it counts for against the records that may wait.
  [[nodiscard]] std::size_t weight() const { return file_ ? most_in_memory : text_.size(); }

 private:
  static constexpr std::size_t most_in_memory = 1U << 17U;

  std::string path_;
  std::string text_;
  std::optional<OutputFile> file_;
};

}  // namespace floodit::cli
