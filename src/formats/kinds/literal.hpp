#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/lines.hpp"

namespace floodit::detail {

/// A value in JSON, or as Python or NumPy print it. JSON libraries refuse the latter, and do not
/// keep the lines that messages need.
struct Literal {
  enum Kind : std::uint8_t { word, string, list, object } kind = word;
  std::uint32_t line = 0;
  std::string text = {};
  /// An object's keys and values alternate.
  std::vector<Literal> items = {};

  [[nodiscard]] bool is_scalar() const { return kind == word || kind == string; }
  [[nodiscard]] bool is_null() const { return kind == word && (text == "null" || text == "None"); }
  /// An object's value for the key, unless it is null or absent.
  [[nodiscard]] const Literal* find(std::string_view key) const;
};

/// Reads lists and objects one after another, passing over a title or `board =` before each.
class LiteralReader {
 public:
  /// Throws `InputError`.
  std::optional<Literal> next(Lines& lines);
  /// Drops what is left of a bad value.
  void recover(Lines& lines);

 private:
  /// Skips blanks and comments, over any lines. Returns 0 at the end of the input.
  char peek(Lines& lines);
  Literal read_value(Lines& lines, int depth);
  std::string read_string();
  char16_t read_escape();
  [[noreturn]] void fail(const std::string& cause) const;

  Line line_;
  std::size_t at_ = 0;
  std::size_t values_ = 0;
};

}  // namespace floodit::detail
