#include "formats/board_builder.hpp"

#include <algorithm>
#include <floodit/formats.hpp>
#include <numeric>
#include <tuple>

#include "board/color_name.hpp"

namespace floodit::detail {
namespace {

constexpr Color unknown = ~Color{0};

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
      throw InputError(line, "expected a size of 1 or more, found " + quoted(text));
    }
    return std::min<std::uint64_t>(value, max_cells + 1);
  };
  const std::uint64_t height = side(rows);
  const std::uint64_t width = side(columns);
  if (height * width > max_cells) {
    throw InputError(line, "a board of " + quoted(rows) + " by " + quoted(columns) +
                               " is too large: " + cell_limit());
  }
  return {static_cast<std::size_t>(height), static_cast<std::size_t>(width)};
}

BoardBuilder::BoardBuilder() { by_byte_.fill(unknown); }

void BoardBuilder::add(std::string_view name, std::size_t line) {
  if (cells_.size() == max_cells) {
    throw InputError(line, "the board is too large: " + cell_limit());
  }
  if (name.size() != 1) {
    cells_.push_back(look_up(name, line));
    return;
  }
  Color& color = by_byte_[static_cast<unsigned char>(name.front())];
  if (color == unknown) {
    color = look_up(name, line);
  }
  cells_.push_back(color);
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
  const auto [entry, is_new] = by_name_.try_emplace(std::string(without_leading_zeros(name)),
                                                    static_cast<Color>(names_.size()));
  if (is_new) {
    if (names_.size() == max_colors) {
      throw InputError(line, "too many colours: the limit is " + std::to_string(max_colors));
    }
    names_.push_back(entry->first);
  }
  return entry->second;
}

Board BoardBuilder::build(std::size_t columns) {
  std::vector<Color> order(names_.size());
  std::iota(order.begin(), order.end(), Color{0});
  std::sort(order.begin(), order.end(), [&](Color first, Color second) {
    return name_precedes(names_[first], names_[second]);
  });
  std::vector<Color> renumbered(order.size());
  std::vector<std::string> names(order.size());
  for (Color color = 0; color < order.size(); ++color) {
    renumbered[order[color]] = color;
    names[color] = std::move(names_[order[color]]);
  }
  for (Color& cell : cells_) {
    cell = renumbered[cell];
  }
  const auto rows = static_cast<int>(cells_.size() / columns);
  return {rows, static_cast<int>(columns), std::move(cells_), std::move(names)};
}

}  // namespace floodit::detail
