#include "formats/board_builder.hpp"

#include <algorithm>
#include <floodit/formats.hpp>
#include <numeric>
#include <tuple>

#include "board/color_name.hpp"
#include "board/remark.hpp"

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
      throw InputError(line, "expected a size of 1 or more, found " + in_quotes(text));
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

BoardBuilder::BoardBuilder(const ReadOptions& options) : options_(options) {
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

Color BoardBuilder::look_up(std::string_view name, std::size_t line) {
  if (name.empty()) {
    throw InputError(line, "a cell is missing: it has no colour");
  }
  if (name == options_.wall) {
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
        {entry->first, line, options_.match_case == true ? entry->first : color_key(entry->first)});
  }
  return entry->second;
}

/// Requires equal keys. Single letters may be a sloppy `R` and `r`, or an alphabet of both cases.
bool BoardBuilder::is_same_color(const Spelling& first, const Spelling& second) const {
  constexpr std::size_t one_alphabet = 26;
  if (options_.match_case || !is_one_character(first.key) ||
      color_key_with_case(first.text) == color_key_with_case(second.text)) {
    return true;
  }
  if (spellings_.size() > one_alphabet) {
    return false;
  }
  throw Remarked<InputError>(
      {{in_quotes(first.text) + " and " + in_quotes(second.text) + " could be one colour ("},
       advice("match_case", "false"),
       {") or two ("},
       advice("match_case", "true"),
       {")"}},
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
  return {rows, static_cast<int>(columns), std::move(cells_), std::move(names)};
}

Puzzle with_moves(BoardBuilder& builder, std::size_t columns, const Tokens& moves,
                  std::size_t line) {
  for (const std::string_view move : moves) {
    builder.declare(move, line);
  }
  Puzzle puzzle{.board = builder.build(columns), .line = line};
  for (const std::string_view move : moves) {
    const auto color = puzzle.board.find_color(as_whole_number(move));
    if (!color) {
      throw InputError(line, "the move " + in_quotes(move) + " is not a colour");
    }
    puzzle.played.push_back(*color);
  }
  return puzzle;
}

}  // namespace floodit::detail
