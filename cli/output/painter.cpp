#include "output/painter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "output/neighbors.hpp"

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
  const std::vector<std::string>& labels = board.color_labels();
  std::vector<std::string> names;
  bool plain = true;
  for (Color color = 0; color < board.color_count(); ++color) {
    const std::string& name =
        names.emplace_back(printable(labels.empty() ? board.color_name(color) : labels[color]));
    plain = plain && (name == swatches[color].symbol || reads_back(board, name, color));
  }
  for (Color color = 0; !plain && color < names.size(); ++color) {
    names[color] = printable(write_moves(board, {color}));
  }
  return names;
}

}  // namespace

std::string cell_name(const Board& board, Position cell) {
  return board.is_graph() ? board.node_name(cell.column)
                          : fmt::format("{},{}", cell.row, cell.column);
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

std::string Painter::name(Color color) const {
  return paint(color, in_color_ ? " " + names_[color] + " " : names_[color]);
}

std::string Painter::padded_name(Color color) const {
  return name(color) + std::string(name_width_ - names_[color].size(), ' ');
}

std::string Painter::row(const Board& board, int row, const std::vector<Position>& marked) const {
  const bool shifted = look_of(board.neighbors()).shifts_odd_rows && row % 2 == 1;
  std::string text(shifted ? symbol_width_ / 2 + 1 : 0, ' ');
  for (int column = 0; column < board.columns(); ++column) {
    const Position cell{row, column};
    const Color color = board.at(cell);
    const bool is_marked = std::find(marked.begin(), marked.end(), cell) != marked.end();
    text += with_tip(
        board.neighbors(), cell,
        color == wall
            ? std::string(symbol_width_ + 2, '#')
            : paint(color, fmt::format("{}{:>{}}{}", is_marked ? '[' : ' ', swatches_[color].symbol,
                                       symbol_width_, is_marked ? ']' : ' ')));
  }
  text.erase(text.find_last_not_of(' ') + 1);
  return text + '\n';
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
  std::vector<Position> marked = {board.start()};
  if (numbered) {
    marked.resize(taps.size());
    std::transform(taps.begin(), taps.end(), marked.begin(), [](Tap tap) { return tap.cell; });
  }
  std::string text = numbered ? column_numbers(board) : "";
  for (int number = 0; number < board.rows(); ++number) {
    text += (numbered ? fmt::format("{:>2} ", number) : "") + row(board, number, marked);
  }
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
    const std::string name = in_color_ ? " " + names_[color] + " " : names_[color];
    if (width > 0 && width + separator.size() + name.size() + place.size() > line_width) {
      text += separator.substr(0, separator.size() - 1);
      text += '\n';
      width = 0;
    } else if (width > 0) {
      text += separator;
      width += separator.size();
    }
    text += paint(color, name) + place;
    width += name.size() + place.size();
  }
  return taps.empty() ? text : text + '\n';
}

}  // namespace floodit::cli
