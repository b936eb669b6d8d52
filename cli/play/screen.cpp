#include "play/screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "output/neighbors.hpp"

namespace floodit::cli {
namespace {

using Lines = std::vector<std::string>;

int count(const Lines& lines) { return static_cast<int>(lines.size()); }

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Lines split(const std::string& text, char separator) {
  Lines parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part);
  }
  return parts;
}

/// Without colour codes. Beyond ASCII this counts bytes, which are never fewer than the columns.
int width_of(std::string_view text) {
  int width = 0;
  bool in_code = false;
  for (const char c : text) {
    in_code = in_code || c == '\x1b';
    width += in_code ? 0 : 1;
    in_code = in_code && c != 'm';
  }
  return width;
}

Lines wrap(const Lines& items, const std::string& gap, int columns) {
  Lines lines;
  for (const std::string& item : items) {
    if (lines.empty() || width_of(lines.back()) + width_of(gap) + width_of(item) > columns) {
      lines.push_back(item);
    } else {
      lines.back() += gap + item;
    }
  }
  return lines;
}

/// The first of `shown` places out of `total` around `focus`, which is moved to their middle.
int first_in_view(int& focus, int shown, int total) {
  const int first = std::clamp(focus - shown / 2, 0, total - shown);
  focus = shown < total ? first + shown / 2 : focus;
  return first;
}

}  // namespace

Screen::Screen(const Puzzle& puzzle, const Game& game, const Keys& keys)
    : game_(game),
      keys_(keys),
      painter_(puzzle, color_allowed()),
      plain_(puzzle, false),
      focus_(game.opening().start()) {}

std::string Screen::label(Color color) const {
  const std::string key(1, keys_.of(color));
  const std::string name = plain_.name(color);
  const std::string chip = color_allowed() ? painter_.paint(color, " " + key + " ") : key;
  return name == key ? chip : fmt::format("{} ({})", chip, name);
}

void Screen::scroll(SpecialKey arrow) {
  constexpr int step = 4;
  const int distance = arrow == arrow_up || arrow == arrow_left ? -step : step;
  if (arrow == arrow_left || arrow == arrow_right) {
    focus_.column = std::clamp(focus_.column + distance, 0, game_.opening().columns());
  } else if (shows_review_) {
    review_top_ += distance;
  } else {
    focus_.row = std::clamp(focus_.row + distance, 0, game_.opening().rows());
  }
}

// A hex row is shifted by half a cell, so that needs an even width.
int Screen::cell_width() const {
  return look_of(game_.opening().neighbors()).shifts_odd_rows ? 4 : 3;
}

int Screen::columns_in(int width) const {
  const int shift = look_of(game_.opening().neighbors()).shifts_odd_rows ? cell_width() / 2 : 0;
  return std::clamp((width - shift) / cell_width(), 1, game_.opening().columns());
}

std::string Screen::cell_text(Position cell) const {
  const Color color = game_.position().at(cell);
  const auto width = static_cast<std::size_t>(cell_width());
  if (color == wall) {
    return fmt::format("{:#<{}}", "", width);
  }
  const int index = cell.row * game_.position().columns() + cell.column;
  std::string text = {' ',
                      game_.flooded()[static_cast<std::size_t>(index)] ? '.' : keys_.of(color)};
  if (cell == game_.position().start()) {
    text = {'[', keys_.of(color), ']'};
  }
  text.resize(width, ' ');
  return painter_.paint(color, text);
}

Lines Screen::board_lines(WindowSize room) {
  const Board& board = game_.position();
  const int rows = std::min(room.rows, board.rows());
  const int columns = columns_in(room.columns);
  const int top = first_in_view(focus_.row, rows, board.rows());
  const int left = first_in_view(focus_.column, columns, board.columns());
  Lines lines;
  for (int row = top; row < top + rows; ++row) {
    std::string line = look_of(board.neighbors()).shifts_odd_rows && row % 2 == 1 ? "  " : "";
    for (int column = left; column < left + columns; ++column) {
      line += cell_text({row, column});
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

Lines Screen::footer(const std::string& message, int columns, bool scrolls) const {
  Lines colors = {"Play"};
  for (Color color = 0; color < game_.opening().color_count(); ++color) {
    colors.push_back(label(color));
  }
  Lines commands = keys_.help();
  if (scrolls) {
    commands.emplace_back("arrows scroll");
  }
  // The message keeps its line when it is empty, so that the board stays still.
  Lines lines = message.empty() ? Lines{""} : wrap(split(message, ' '), " ", columns);
  append(lines, wrap(colors, "  ", columns));
  append(lines, wrap(commands, "  ", columns));
  return lines;
}

Lines Screen::lines(const Captions& captions, WindowSize window) {
  const Lines review = split(captions.review, '\n');
  shows_review_ = !review.empty();
  const int body_rows = shows_review_ ? count(review) : game_.opening().rows();
  Lines lines = {captions.title};
  append(lines, wrap(captions.figures, "   ", window.columns));
  Lines below = footer(captions.message, window.columns, false);
  const int spare = window.rows - count(lines) - count(below) - body_rows;
  if (spare < 0 || columns_in(window.columns) < game_.opening().columns()) {
    below = footer(captions.message, window.columns, true);
  } else if (spare >= 2) {
    lines.emplace_back();
    below.insert(below.begin(), "");
  }
  const int rows = std::clamp(window.rows - count(lines) - count(below), 1, body_rows);
  if (shows_review_) {
    review_top_ = std::clamp(review_top_, 0, body_rows - rows);
    lines.insert(lines.end(), review.begin() + review_top_, review.begin() + review_top_ + rows);
  } else {
    review_top_ = 0;
    append(lines, board_lines({rows, window.columns}));
  }
  append(lines, below);
  return lines;
}

}  // namespace floodit::cli
