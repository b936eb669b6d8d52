#include "play/screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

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

Position first_open_cell(const Board& board) {
  const std::vector<Color>& cells = board.cells();
  const auto index = static_cast<int>(
      std::find_if(cells.begin(), cells.end(), [](Color color) { return color != wall; }) -
      cells.begin());
  return {index / board.columns(), index % board.columns()};
}

}  // namespace

Screen::Screen(const Puzzle& puzzle, const Game& game, const Keys& keys)
    : game_(game),
      keys_(keys),
      painter_(puzzle, color_allowed()),
      plain_(puzzle, false),
      cursor_(first_open_cell(game.opening())),
      focus_(cell_to_play()) {}

std::string Screen::label(Color color) const {
  const std::string key(1, keys_.of(color));
  const std::string& name = plain_.name(color);
  const std::string chip = color_allowed() ? painter_.paint(color, " " + key + " ") : key;
  return name == key ? chip : fmt::format("{} ({})", chip, name);
}

bool Screen::shows_cursor() const { return game_.position().needs_taps() && !shows_review_; }

Position Screen::cell_to_play() const {
  return game_.position().needs_taps() ? cursor_ : game_.position().start();
}

void Screen::put_cursor(Position cell) {
  if (game_.position().needs_taps()) {
    cursor_ = cell;
  }
}

// The cursor crosses walls, or it could not reach every island.
void Screen::press(SpecialKey arrow) {
  constexpr int scroll_step = 4;
  const Board& board = game_.opening();
  const int down = (arrow == arrow_down ? 1 : 0) - (arrow == arrow_up ? 1 : 0);
  const int right = (arrow == arrow_right ? 1 : 0) - (arrow == arrow_left ? 1 : 0);
  if (shows_cursor()) {
    cursor_.row = std::clamp(cursor_.row + down, 0, board.rows() - 1);
    cursor_.column = std::clamp(cursor_.column + right, 0, board.columns() - 1);
    return;
  }
  focus_.column = std::clamp(focus_.column + scroll_step * right, 0, board.columns());
  if (shows_review_) {
    review_top_ += scroll_step * down;
  } else {
    focus_.row = std::clamp(focus_.row + scroll_step * down, 0, board.rows());
  }
}

// A hex row is shifted by half a cell, so that needs an even width.
int Screen::cell_width() const {
  return look_of(game_.opening().neighbors()).shifts_odd_rows ? 4 : 3;
}

int Screen::columns_in(int width) const {
  const Look look = look_of(game_.opening().neighbors());
  const int shift = look.shifts_odd_rows ? cell_width() / 2 : 0;
  const int pitch = cell_width() + (look.has_tips ? 1 : 0);
  return std::clamp((width - shift) / pitch, 1, game_.opening().columns());
}

std::string Screen::cell_text(Position cell) const {
  const Color color = game_.position().at(cell);
  const auto width = static_cast<std::size_t>(cell_width());
  const int index = cell.row * game_.position().columns() + cell.column;
  // In the free game any region may be played next, so each keeps its keys.
  const bool dotted =
      !game_.opening().rules().free && game_.flooded()[static_cast<std::size_t>(index)];
  const char key = color == wall ? '#' : keys_.of(color);
  const char blank = color == wall ? '#' : ' ';
  std::string text = {blank, dotted ? '.' : key};
  if (cell == cell_to_play()) {
    text = {'[', key, ']'};
  }
  text.resize(width, blank);
  return color == wall ? text : painter_.paint(color, text);
}

Lines Screen::board_lines(WindowSize room) {
  const Board& board = game_.position();
  const int rows = std::min(room.rows, board.rows());
  const int columns = columns_in(room.columns);
  if (shows_cursor()) {
    focus_ = cursor_;
  }
  const int top = first_in_view(focus_.row, rows, board.rows());
  const int left = first_in_view(focus_.column, columns, board.columns());
  Lines lines;
  for (int row = top; row < top + rows; ++row) {
    std::string line = look_of(board.neighbors()).shifts_odd_rows && row % 2 == 1 ? "  " : "";
    for (int column = left; column < left + columns; ++column) {
      line += with_tip(board.neighbors(), {row, column}, cell_text({row, column}));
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
  if (shows_cursor()) {
    commands.emplace_back("arrows pick the cell");
  } else if (scrolls) {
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
