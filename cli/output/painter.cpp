#include "output/painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace floodit::cli {
namespace {

/// The arguments that follow 38 or 48 in an escape sequence.
std::string color_code(std::uint32_t color) {
  static const bool true_color = has_true_color();
  const std::uint32_t red = color >> 16U;
  const std::uint32_t green = color >> 8U & 0xFFU;
  const std::uint32_t blue = color & 0xFFU;
  if (true_color) {
    return fmt::format("2;{};{};{}", red, green, blue);
  }
  // The 256-colour cube has the levels 0, 95, 135, 175, 215 and 255.
  const auto level = [](std::uint32_t value) {
    return value < 48 ? 0 : std::max(1U, (value - 35) / 40);
  };
  return fmt::format("5;{}", 16 + 36 * level(red) + 6 * level(green) + level(blue));
}

/// Whether the name is that move wherever it stands in a list: it is never the start of another.
bool reads_back(const Board& board, const std::string& name, Color color) {
  if (name.empty() || name.find_first_of(",;[]\"'") != std::string::npos ||
      board.find_color(name.substr(0, name.find(' '))).value_or(color) != color) {
    return false;
  }
  try {
    return read_moves(board, name + ", " + name) == std::vector{color, color};
  } catch (const InputError&) {
    return false;
  }
}

/// The labels or names as they are, if all read back; else as a list of moves has them.
std::vector<std::string> shown_names(const Board& board, const std::vector<Swatch>& swatches) {
  std::vector<std::string> names;
  bool plain = true;
  for (Color color = 0; color < board.color_count(); ++color) {
    const std::string& name = names.emplace_back(color_label(board, color));
    plain = plain && (name == swatches[color].symbol || reads_back(board, name, color));
  }
  for (Color color = 0; !plain && color < names.size(); ++color) {
    names[color] = printable(write_moves(board, {color}));
  }
  return names;
}

}  // namespace

Look look_of(Neighbors neighbors) {
  switch (neighbors) {
    case Neighbors::four:
      return {};
    case Neighbors::eight:
      return {.in_heading = ", 8 neighbours", .in_title = ", diagonals touch"};
    case Neighbors::hex:
      return {.shifts_odd_rows = true, .in_heading = ", hex"};
    case Neighbors::triangle:
      return {.has_tips = true, .in_heading = ", triangles", .in_title = ", triangles"};
  }
  throw std::logic_error("this kind of neighbours cannot be shown");
}

std::string with_tip(Neighbors neighbors, Position cell, const std::string& text) {
  if (!look_of(neighbors).has_tips) {
    return text;
  }
  return (cell.row + cell.column) % 2 == 0 ? text + ">" : "<" + text;
}

std::string color_label(const Board& board, Color color) {
  const std::vector<std::string>& labels = board.color_labels();
  return printable(labels.empty() ? board.color_name(color) : labels[color]);
}

std::string cell_name(const Board& board, Position cell) {
  return board.is_graph() ? board.node_name(cell.column)
                          : std::to_string(cell.row) + ',' + std::to_string(cell.column);
}

std::string cell_suffix(const Board& opening, std::size_t made, Position cell) {
  const bool is_needed = opening.rules().free || (opening.rules().best_start && made == 0);
  return is_needed ? "@" + cell_name(opening, cell) : "";
}

Painter::Painter(const Puzzle& puzzle, bool in_color)
    : swatches_(palette(puzzle.board)),
      names_(shown_names(puzzle.board, swatches_)),
      in_color_(in_color) {
  for (Color color = 0; color < swatches_.size(); ++color) {
    painted_names_.push_back(in_color ? paint(color, " " + names_[color] + " ") : names_[color]);
    name_width_ = std::max(name_width_, names_[color].size());
    symbol_width_ = std::max(symbol_width_, swatches_[color].symbol.size());
  }
}

std::string Painter::paint(Color color, std::string_view text) const {
  if (!in_color_) {
    return std::string(text);
  }
  return fmt::format("\x1b[48;{};38;{}m{}\x1b[0m", color_code(swatches_[color].fill),
                     color_code(swatches_[color].ink), text);
}

std::string Painter::padded_name(Color color) const {
  return name(color) + std::string(name_width_ - names_[color].size(), ' ');
}

// Each colour's texts are made once, as this runs for every board that is solved.
std::string Painter::rows(const Board& board, const std::vector<Tap>& marked) const {
  const std::string wall_text(symbol_width_ + 2, '#');
  std::vector<std::string> plain;
  std::vector<std::string> bracketed;
  for (Color color = 0; color < swatches_.size(); ++color) {
    const std::string symbol = fmt::format("{:>{}}", swatches_[color].symbol, symbol_width_);
    plain.push_back(paint(color, ' ' + symbol + ' '));
    bracketed.push_back(paint(color, '[' + symbol + ']'));
  }
  const int columns = board.columns();
  // For each cell, the one of those two lists that has its text.
  std::vector<const std::string*> forms(board.cells().size(), plain.data());
  for (const Tap& tap : marked) {
    const int index = tap.cell.row * columns + tap.cell.column;
    forms[static_cast<std::size_t>(index)] = bracketed.data();
  }
  const Look look = look_of(board.neighbors());
  const Color* color = board.cells().data();
  const std::string* const* form = forms.data();
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    text += board.needs_taps() ? fmt::format("{:>2} ", row) : "";
    text.append(look.shifts_odd_rows && row % 2 == 1 ? symbol_width_ / 2 + 1 : 0, ' ');
    for (int column = 0; column < columns; ++column, ++color, ++form) {
      const std::string& shown = *color == wall ? wall_text : (*form)[*color];
      if (look.has_tips) {
        text += with_tip(board.neighbors(), {row, column}, shown);
      } else {
        text += shown;
      }
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string Painter::column_numbers(const Board& board) const {
  const std::size_t width = symbol_width_ + (look_of(board.neighbors()).has_tips ? 3 : 2);
  std::string text = "  ";
  for (int column = 0; column < board.columns(); ++column) {
    text += fmt::format("{:>{}}", column, width);
  }
  return text + '\n';
}

std::string Painter::board(const Board& board, const std::vector<Tap>& taps) const {
  constexpr int largest_side = 64;
  const bool numbered = board.needs_taps();
  const std::string start = cell_name(board, board.start());
  if (board.is_graph()) {
    return numbered ? "" : fmt::format("(the start is node {})\n", start);
  }
  if (board.rows() > largest_side || board.columns() > largest_side) {
    return fmt::format("(too large to draw{})\n", numbered ? "" : "; the start is cell " + start);
  }
  std::string text =
      numbered ? column_numbers(board) + rows(board, taps) : rows(board, {Tap{board.start()}});
  if (look_of(board.neighbors()).has_tips) {
    text += "(triangles touch above, below and at the flat side, and not across ><)\n";
  }
  return text + legend();
}

std::string Painter::legend() const {
  std::string text;
  for (Color color = 0; color < names_.size(); ++color) {
    if (swatches_[color].symbol != names_[color]) {
      text += fmt::format("{}{} {}", text.empty() ? "" : "  ",
                          paint(color, " " + swatches_[color].symbol + " "), names_[color]);
    }
  }
  return text.empty() ? text : text + '\n';
}

std::string Painter::taps(const Board& position, const std::vector<Tap>& taps) const {
  constexpr std::size_t line_width = 80;
  const bool has_spaces = std::any_of(names_.begin(), names_.end(), [](const std::string& name) {
    return name.find(' ') != std::string::npos;
  });
  const std::string_view separator = has_spaces && !in_color_ ? ", " : " ";
  std::string text;
  std::size_t width = 0;
  for (std::size_t move = 0; move < taps.size(); ++move) {
    const auto [cell, color] = taps[move];
    const std::string place = cell_suffix(position, move, cell);
    const std::size_t move_width = names_[color].size() + (in_color_ ? 2 : 0) + place.size();
    if (width > 0 && width + separator.size() + move_width > line_width) {
      text += separator.substr(0, separator.size() - 1);
      text += '\n';
      width = 0;
    } else if (width > 0) {
      text += separator;
      width += separator.size();
    }
    text.append(painted_names_[color]).append(place);
    width += move_width;
  }
  return taps.empty() ? text : text + '\n';
}

}  // namespace floodit::cli
