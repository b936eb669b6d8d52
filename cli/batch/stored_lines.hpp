#pragma once

#include <cstdint>
#include <istream>
#include <string>

#include "system/file.hpp"

namespace floodit::cli {

/// For an output, even `-` names a file.
inline std::string as_file_name(const std::string& path) { return path == "-" ? "./-" : path; }

/// The lines that an earlier run wrote. Throws as `InputFile` does.
class StoredLines {
 public:
  explicit StoredLines(const std::string& path) : file_(as_file_name(path)) {
    stream_.exceptions(std::ios::badbit);
  }

  /// False at the end, and for a last line that was cut short.
  bool next(std::string& line) { return std::getline(stream_, line) && !stream_.eof(); }
  [[nodiscard]] std::uint64_t bytes_used() const { return file_.bytes_used(); }

 private:
  InputFile file_;
  std::istream stream_{&file_};
};

/// Reads the string of JSON that comes next in such a line, and keeps its quotes and escapes.
inline std::string read_quoted(std::istream& line) {
  std::string quoted;
  bool is_escaped = false;
  for (char c = 0; line.get(c); is_escaped = c == '\\' && !is_escaped) {
    quoted += c;
    if (c == '"' && !is_escaped && quoted.size() > 1) {
      break;
    }
  }
  return quoted;
}

}  // namespace floodit::cli
