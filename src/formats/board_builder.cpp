#include "formats/board_builder.hpp"

#include <algorithm>
#include <floodit/formats.hpp>
#include <numeric>
#include <tuple>
#include <utility>

#include "base/remark.hpp"
#include "base/spelling.hpp"

namespace floodit::detail {
namespace {

constexpr Color unknown = wall - 1;

std::string cell_limit() { return "the limit is " + std::to_string(max_cells) + " cells"; }

/// Numbers come first, by value.
bool name_precedes(std::string_view first, std::string_view second) {
  const auto key = [](std::string_view name) {
    return std::tuple(!is_number(name), is_number(name) ? name.size() : 0, name);
  };
  return key(first) < key(second);
}

}  // namespace

Size read_size(std::string_view rows, std::string_view columns, std::size_t line) {
  const auto side = [&](std::string_view text) {
    const std::uint64_t value = to_number(text).value_or(0);
    if (value == 0) {
      throw unexpected_text(line, "a size of 1 or more", text);
    }
    return std::min<std::uint64_t>(value, max_cells + 1);
  };
  const std::uint64_t height = side(rows);
  const std::uint64_t width = side(columns);
  if (height * width > max_cells) {
    throw InputError(line, "a board of " + in_quotes(rows) + " by " + in_quotes(columns) +
                               " is too large: " + cell_limit());
  }
  return {static_cast<std::size_t>(height), static_cast<std::size_t>(width)};
}

InputError ends_early(std::size_t line, std::size_t found, std::size_t count, const char* noun) {
  return {line,
          "the board ends after " + std::to_string(found) + " of its " + counted(count, noun)};
}

Remark doubt_swapped_sides(Size size, bool can_skip) {
  return question("this", {{size.text() + ", as its size says", "guess", "true"},
                           {Size{size.columns, size.rows}.text() + ", as the cells are written",
                            can_skip ? "skip_rows" : "", "1"}});
}

BoardBuilder::BoardBuilder(std::string wall_name, std::optional<bool> match_case)
    : wall_name_(std::move(wall_name)), match_case_(match_case) {
  by_byte_.fill(unknown);
}

void BoardBuilder::add(std::string_view name, std::size_t line) {
  if (name.size() != 1) {
    add_cell(look_up(name, line), line);
    return;
  }
  Color& spelling = by_byte_[static_cast<unsigned char>(name.front())];
  if (spelling == unknown) {
    spelling = look_up(name, line);
  }
  add_cell(spelling, line);
}

void BoardBuilder::add_cell(Color spelling, std::size_t line) {
  if (cells_.size() == max_cells) {
    throw InputError(line, "the board is too large: " + cell_limit());
  }
  last_line_ = line;
  cells_.push_back(spelling);
  if (spelling != wall) {
    ++spellings_[spelling].cells;
  }
}

void BoardBuilder::add_row(const Tokens& names, std::size_t columns, std::size_t line) {
  if (names.size() != columns) {
    throw InputError(line, "this row has " + counted(names.size(), "cell") + ", expected " +
                               std::to_string(columns));
  }
  for (const std::string_view name : names) {
    add(name, line);
  }
}

void BoardBuilder::add_digits(std::string_view digits, Size size, std::size_t line) {
  if (digits.size() != size.cells() || !is_number(digits)) {
    throw InputError(line, "expected " + counted(size.cells(), "digit") + " for the cells, found " +
                               counted(digits.size(), "character"));
  }
  add_row(split_cells(digits), digits.size(), line);
}

void BoardBuilder::declare_numbers(std::size_t first, std::size_t count) {
  // A count far past any game's palette is only a bound, and would slow every board.
  constexpr std::size_t largest_palette = 32;
  const auto is_among = [&](const Spelling& spelling) {
    return to_number(spelling.text).value_or(first + count) - first < count;
  };
  if (count <= largest_palette && spellings_.size() < count && all_of(spellings_, is_among)) {
    for (std::size_t number = first; number < first + count; ++number) {
      declare(std::to_string(number), last_line_);
    }
  }
}

void BoardBuilder::mark_start(std::size_t cell, std::size_t line) {
  if (std::exchange(start_, cell)) {
    throw InputError(line, "a second cell is in brackets, but a board has one start");
  }
}

Color BoardBuilder::look_up(std::string_view name, std::size_t line) {
  if (name.empty()) {
    throw InputError(line, "a cell is missing: it has no colour");
  }
  // A program that holds cells as reals writes the wall -1 as -1.0.
  if (name == wall_name_ ||
      (name[0] == '-' && "-" + std::string(as_whole_number(name.substr(1))) == wall_name_)) {
    return wall;
  }
  const auto [entry, is_new] =
      by_name_.try_emplace(std::string(without_leading_zeros(as_whole_number(name))),
                           static_cast<Color>(spellings_.size()));
  if (is_new) {
    if (spellings_.size() == max_colors) {
      throw InputError(line, "too many colours: the limit is " + std::to_string(max_colors));
    }
    spellings_.push_back(
        {entry->first, line, match_case_ == true ? entry->first : color_key(entry->first)});
  }
  return entry->second;
}

/// Requires equal keys. Single letters may be a sloppy `R` and `r`, or an alphabet of both cases.
bool BoardBuilder::is_same_color(const Spelling& first, const Spelling& second) const {
  constexpr std::size_t one_alphabet = 26;
  if (match_case_ || !is_one_character(first.key) ||
      color_key_with_case(first.text) == color_key_with_case(second.text)) {
    return true;
  }
  if (spellings_.size() > one_alphabet) {
    return false;
  }
  throw Remarked<InputError>(
      question(in_quotes(first.text) + " and " + in_quotes(second.text),
               {{"one colour", "match_case", "false"}, {"two colours", "match_case", "true"}}),
      std::max(first.first_line, second.first_line));
}

Board BoardBuilder::build(std::size_t columns) {
  if (spellings_.empty() || cells_.empty() || columns == 0) {
    throw InputError(last_line_, "the board has no coloured cell");
  }
  std::vector<Color> order(spellings_.size());
  std::iota(order.begin(), order.end(), Color{0});
  std::sort(order.begin(), order.end(), [&](Color first, Color second) {
    const Spelling& a = spellings_[first];
    const Spelling& b = spellings_[second];
    return a.key != b.key ? name_precedes(a.key, b.key)
                          : std::tie(b.cells, b.text) < std::tie(a.cells, a.text);
  });
  std::vector<Color> color_of(order.size());
  std::vector<std::string> names;
  for (auto same_key = order.begin(), next = order.begin(); next != order.end(); ++next) {
    const Spelling& spelling = spellings_[*next];
    same_key = spellings_[*same_key].key == spelling.key ? same_key : next;
    const auto twin = std::find_if(same_key, next, [&](Color earlier) {
      return is_same_color(spellings_[earlier], spelling);
    });
    color_of[*next] = twin == next ? static_cast<Color>(names.size()) : color_of[*twin];
    if (twin == next) {
      names.push_back(spelling.text);
    }
  }
  for (Color& cell : cells_) {
    cell = cell == wall ? wall : color_of[cell];
  }
  const auto rows = static_cast<int>(cells_.size() / columns);
  Board board(rows, static_cast<int>(columns), std::move(cells_), std::move(names));
  if (start_) {
    board.set_start({static_cast<int>(*start_ / columns), static_cast<int>(*start_ % columns)});
  }
  return board;
}

std::vector<Color> find_moves(const Board& board, const Tokens& moves, std::size_t line) {
  std::vector<Color> colors;
  colors.reserve(moves.size());
  for (const std::string_view move : moves) {
    const auto color = board.find_color(as_whole_number(move));
    if (!color) {
      throw InputError(line, "the move " + in_quotes(move) + " is not a colour");
    }
    colors.push_back(*color);
  }
  return colors;
}

void label_numbers(Board& board, std::span<const std::string_view> labels) {
  std::vector<std::string> found;
  for (Color color = 0; color < board.color_count(); ++color) {
    const std::uint64_t number = to_number(board.color_name(color)).value_or(labels.size());
    if (number >= labels.size()) {
      return;
    }
    found.emplace_back(labels[static_cast<std::size_t>(number)]);
  }
  board.set_color_labels(std::move(found));
}

}  // namespace floodit::detail
