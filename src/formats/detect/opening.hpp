#pragma once

#include <vector>

#include "formats/detect/table.hpp"
#include "formats/lines.hpp"
#include "formats/text.hpp"

namespace floodit::detail {

/// What a format's recogniser sees: the lines to come that are neither blank nor comments, after
/// any that may be a title. It takes none, and reads no further than it is asked to.
class Opening {
 public:
  explicit Opening(Lines& lines) : lines_(lines) {}

  /// Lets one more line be a title.
  void pass() { ++first_; }
  /// Where `text(0)` is among the lines, for `Lines::peek`. Requires that it is there.
  [[nodiscard]] std::size_t place() const { return found_[first_].place; }

  /// Without a comment; empty past the end.
  std::string_view text(std::size_t index);
  /// With what may be a comment, or walls.
  std::string_view whole(std::size_t index) {
    return text(index).empty() ? std::string_view()
                               : lines_.peek(found_[first_ + index].place)->text;
  }
  Tokens words(std::size_t index) { return split_fields(text(index)); }
  /// The line's numbers, held at just past the limits, if it has exactly that many and no more.
  std::vector<std::uint64_t> numbers(std::size_t index, std::size_t count);
  /// Whether a blank line or the end follows that line. Requires that it is there.
  bool ends_block(std::size_t index) { return !lines_.is_filled(found_[first_ + index].place + 1); }
  /// The lines from the first on, for as long as they have that many words. Of very many, the
  /// first.
  Block run_of_width(std::size_t width);

 private:
  struct Found {
    std::string_view text;
    std::size_t place;
  };

  Lines& lines_;
  std::vector<Found> found_;
  std::size_t first_ = 0;
  std::size_t looked_at_ = 0;
  std::size_t comments_ = 0;
};

}  // namespace floodit::detail
