// KAMI 2's levels, one a line: `01|PALETTE|LOW_X|LOW_Y|WIDTH|LENGTH|CELLS|PAR|...`.
#include <algorithm>
#include <cstdint>

#include "base/spelling.hpp"
#include "formats/format.hpp"

namespace floodit::detail {
namespace {

std::optional<std::int64_t> to_signed(std::string_view text) {
  const bool negative = text.starts_with('-');
  const std::optional<int> size = to_int(text.substr(negative ? 1 : 0));
  return size ? std::optional<std::int64_t>(negative ? -*size : *size) : std::nullopt;
}

class Kami2Level {
 public:
  Kami2Level(std::string_view text, std::size_t line) : line_(line) {
    take_run(text, " \t\"");
    fields_ = split_at(text, '|');
    std::transform(fields_.begin(), fields_.end(), fields_.begin(), trim);
  }

  [[nodiscard]] bool has_signature() const {
    return fields_.size() > half_row && fields_[version].size() == 2 &&
           is_number(fields_[version]) && has_letter(fields_[palette]) &&
           to_signed(fields_[low_x]) && to_signed(fields_[low_y]);
  }

  [[nodiscard]] Puzzle read(const ReadOptions& options) const {
    // Without a bar after it, the par may have been cut short.
    if (fields_.size() <= par + 1) {
      fail("expected 01|PALETTE|LOW_X|LOW_Y|WIDTH|LENGTH|CELLS|PAR|..., found only " +
           counted(fields_.size(), "field"));
    }
    if (fields_[version] != "01") {
      fail("expected version 01 of KAMI 2's format, found " + in_quotes(fields_[version]));
    }
    BoardBuilder builder(options);
    for (const char digit : on_screen(unpacked())) {
      digit == '0' ? builder.add_wall(line_) : builder.add({&digit, 1}, line_);
    }
    Puzzle puzzle{.board = builder.build(screen_columns), .line = line_};
    puzzle.board.set_neighbors(Neighbors::triangle);
    puzzle.board.set_rules({.free = true});
    if (!fields_[par].empty()) {
      puzzle.move_limit = static_cast<int>(number(par, "the par", 0));
    }
    return puzzle;
  }

 private:
  enum Part : std::size_t { version, palette, low_x, low_y, half_row, length, triangles, par };
  static constexpr std::size_t screen_rows = 29;
  static constexpr std::size_t screen_columns = 10;

  [[noreturn]] void fail(const std::string& cause) const { throw InputError(line_, cause); }

  [[nodiscard]] std::int64_t number(Part part, const std::string& what,
                                    std::int64_t least = INT32_MIN) const {
    const std::optional<std::int64_t> value = to_signed(fields_[part]);
    if (!value || *value < least) {
      throw unexpected_text(line_, what, fields_[part]);
    }
    return *value;
  }

  /// A digit may be followed by `a` to `z` for 3 to 28 of it, or by `X` and a count of two digits.
  [[nodiscard]] std::string unpacked() const {
    const auto declared = static_cast<std::size_t>(number(length, "the number of triangles", 1));
    if (declared > max_cells) {
      fail("the board is too large: the limit is " + counted(max_cells, "cell"));
    }
    std::string digits;
    for (std::string_view rest = fields_[triangles]; !rest.empty();) {
      const char mark = rest.size() > 1 ? rest[1] : ' ';
      const bool is_letter = mark >= 'a' && mark <= 'z';
      const std::size_t taken = mark == 'X' ? 4 : (is_letter ? 2 : 1);
      const std::optional<int> count =
          mark == 'X' ? to_int(rest.substr(2, 2)) : std::optional(is_letter ? mark - 'a' + 3 : 1);
      if (!is_number(rest.substr(0, 1)) || rest.size() < taken || !count) {
        fail("expected a triangle's colour, as in 5, 5c or 5X30, found " + in_quotes(rest));
      }
      digits.append(static_cast<std::size_t>(*count), rest[0]);
      rest.remove_prefix(taken);
      if (digits.size() > declared) {
        fail("there are more than the " + counted(declared, "triangle") + " declared");
      }
    }
    if (digits.size() < declared) {
      fail("expected " + counted(declared, "triangle") + ", found " +
           std::to_string(digits.size()));
    }
    return digits;
  }

  /// The file holds a parallelogram. Its rows are the screen's columns from the right, read
  /// upwards, and each begins one triangle higher than the last.
  [[nodiscard]] std::string on_screen(const std::string& digits) const {
    const std::int64_t per_row = 2 * number(half_row, "a width of 1 or more", 1);
    const std::int64_t first_x = number(low_x, "a number as LOW_X");
    const std::int64_t first_y = number(low_y, "a number as LOW_Y");
    if (static_cast<std::int64_t>(digits.size()) % per_row != 0) {
      fail(counted(digits.size(), "triangle") + " do not make rows of " + std::to_string(per_row));
    }
    std::string screen(screen_rows * screen_columns, '0');
    for (std::size_t index = 0; index < digits.size(); ++index) {
      const std::int64_t y = first_y + static_cast<std::int64_t>(index) / per_row;
      const std::int64_t half_x = 2 * first_x + static_cast<std::int64_t>(index) % per_row;
      const auto row = static_cast<std::uint64_t>(15 - half_x - y);
      const auto column = static_cast<std::uint64_t>(4 - y);
      if (row < screen_rows && column < screen_columns) {
        screen[static_cast<std::size_t>(row * screen_columns + column)] = digits[index];
      } else if (digits[index] != '0') {
        fail("triangle " + std::to_string(index) + " lies off the game's screen");
      }
    }
    return screen;
  }

  Tokens fields_;
  std::size_t line_;
};

Puzzle read_kami2(Lines& lines, const ReadOptions& options) {
  const Line line = lines.take();
  return Kami2Level(line.text, line.number).read(options);
}

/// Whether the line begins as a level does, even if the rest is damaged.
bool announces_kami2(std::string_view text) {
  constexpr std::size_t enough = 200;
  return Kami2Level(text.substr(0, enough), 0).has_signature();
}

}  // namespace

const Format kami2_format{
    .name = "kami2", .make = make_parser<PlainParser, read_kami2>, .announces = announces_kami2};

}  // namespace floodit::detail
