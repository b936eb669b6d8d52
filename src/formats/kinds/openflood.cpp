// Open Flood's games, as `openflood:SIDE:COLOURS:SEED`.
#include <array>
#include <bit>

#include "base/unicode.hpp"
#include "formats/format.hpp"

namespace floodit::detail {
namespace {

constexpr std::array<std::string_view, 8> open_flood_colors = {
    "red", "blue", "green", "yellow", "orange", "purple", "cyan", "pink"};

/// `String.hashCode`, over UTF-16 units.
std::int32_t java_hash(std::string_view text) {
  std::uint32_t hash = 0;
  for (const char16_t unit : to_utf16(text)) {
    hash = 31 * hash + unit;
  }
  return static_cast<std::int32_t>(hash);
}

/// `java.util.Random`, as its documentation specifies it.
class JavaRandom {
 public:
  explicit JavaRandom(std::int64_t seed) : state_(static_cast<std::uint64_t>(seed) ^ multiplier) {}

  std::uint64_t below(std::uint64_t limit) {
    for (;;) {
      state_ = (state_ * multiplier + 11) % (std::uint64_t{1} << 48U);
      const std::uint64_t bits = state_ >> 17U;
      if (std::popcount(limit) == 1) {
        return limit * bits >> 31U;
      }
      if (bits - bits % limit + limit <= std::uint64_t{1} << 31U) {
        return bits % limit;
      }
    }
  }

 private:
  static constexpr std::uint64_t multiplier = 0x5DEECE66D;
  std::uint64_t state_;
};

Puzzle read_openflood(Lines& lines, const ReadOptions& options) {
  const Line line = lines.take();
  const std::string_view text = trim(line.text);
  const Tokens parts = split_at(text, ':');
  const std::uint64_t colors = parts.size() < 4 ? 0 : to_number(parts[2]).value_or(0);
  if (parts[0] != "openflood" || colors == 0 || colors > max_colors) {
    throw unexpected_text(line.number, "openflood:SIDE:COLOURS:SEED", text);
  }
  const Size size = read_size(parts[1], parts[1], line.number);
  JavaRandom random(
      java_hash(text.substr(parts[0].size() + parts[1].size() + parts[2].size() + 3)));
  BoardBuilder builder(options);
  while (builder.cell_count() < size.cells()) {
    builder.add(std::to_string(random.below(colors)), line.number);
  }
  builder.declare_numbers(0, static_cast<std::size_t>(colors));
  Puzzle puzzle{.board = builder.build(size.columns), .line = line.number};
  if (colors <= open_flood_colors.size()) {
    label_numbers(puzzle.board, open_flood_colors);
    puzzle.move_limit = static_cast<int>(30 * size.rows * colors / 102);
  }
  return puzzle;
}

}  // namespace

const Format openflood_format{
    .name = "openflood",
    .make = make_parser<PlainParser, read_openflood>,
    .announces = [](std::string_view text) { return text.starts_with("openflood:"); }};

}  // namespace floodit::detail
