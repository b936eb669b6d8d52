#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/lines.hpp"

namespace floodit::detail {

/// A value in JSON, or as Python or NumPy print it. JSON libraries refuse the latter, and do not
/// keep the lines that messages need.
///
/// It is a place on a tape that is about as long as the text was: a mark for each value's kind,
/// then a scalar's text, or the items and a closing mark. UTF-8 has no byte that is a mark.
class Literal {
 public:
  enum class Mark : std::uint8_t { word = 0xF8, string, list, object, close, line_end };

  /// Passes over any line ends at that place.
  Literal(const char* at, std::size_t line);

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] bool is_string() const { return mark() == Mark::string; }
  [[nodiscard]] bool is_scalar() const { return mark() == Mark::word || is_string(); }
  [[nodiscard]] bool is_list() const { return mark() == Mark::list; }
  [[nodiscard]] bool is_object() const { return mark() == Mark::object; }
  [[nodiscard]] bool is_null() const;
  /// Empty unless it is a scalar.
  [[nodiscard]] std::string_view text() const;

  /// The first item of a list or an object, whose keys and values alternate, and the one after
  /// this.
  [[nodiscard]] std::optional<Literal> first() const;
  [[nodiscard]] std::optional<Literal> next() const;
  /// Likewise, but only of a list.
  [[nodiscard]] std::optional<Literal> first_item() const {
    return is_list() ? first() : std::nullopt;
  }
  /// The items of a list of exactly two.
  [[nodiscard]] std::optional<std::pair<Literal, Literal>> pair() const;
  /// An object's value for the key, unless it is null or absent.
  [[nodiscard]] std::optional<Literal> find(std::string_view key) const;

  template <class Visit>
  // NOLINTNEXTLINE(misc-no-recursion): a visitor may go into the values.
  void for_each_member(Visit visit) const {
    std::optional<Literal> key = is_object() ? first() : std::nullopt;
    for (std::optional<Literal> value; key && (value = key->next()); key = value->next()) {
      visit(key->text(), *value);
    }
  }

 private:
  [[nodiscard]] Mark mark() const { return static_cast<Mark>(*at_); }
  [[nodiscard]] std::optional<Literal> unless_closing() const;

  const char* at_;
  std::size_t line_;
};

/// Each throws `InputError` if the value is not of that kind. `what` names what was expected.
std::string_view as_scalar(const Literal& value, std::string_view what);
int as_number(const Literal& value, std::string_view what);
bool flag_or(const std::optional<Literal>& value, const std::string& name, bool otherwise);
std::optional<Literal> first_of_list(const Literal& value, std::string_view what);

std::optional<bool> as_flag(const Literal& value);

/// Reads lists and objects one after another, passing over a title or `board =` before each.
class LiteralReader {
 public:
  /// Valid until the next call. Throws `InputError`.
  std::optional<Literal> next(Lines& lines);
  /// What follows the last value on its line, unless it only ends a statement or is a comment.
  [[nodiscard]] std::string_view unread() const;
  /// Drops what is left of a bad value.
  void recover(Lines& lines);

 private:
  /// Skips blanks and comments, over any lines. Returns 0 at the end of the input.
  char peek(Lines& lines);
  void write(Literal::Mark mark) { tape_ += static_cast<char>(mark); }
  void read_value(Lines& lines, int depth);
  void read_word();
  void read_string();
  char16_t read_escape();
  [[noreturn]] void fail(const std::string& cause) const;

  Line line_;
  std::size_t at_ = 0;
  std::size_t values_ = 0;
  std::string tape_;
};

}  // namespace floodit::detail
