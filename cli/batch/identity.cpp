#include "batch/identity.hpp"

#include <fmt/ranges.h>

#include <map>
#include <sstream>

#include "output/json.hpp"

namespace floodit::cli {
namespace {

bool cells_say_it_all(const Board& board) {
  switch (board.neighbors()) {
    case Neighbors::four:
      return !board.is_graph() && !board.wraps();
    case Neighbors::eight:
    case Neighbors::hex:
      break;
  }
  return false;
}

std::string board_identity(const Board& board) {
  std::string text = fmt::format("{} {} {} {}", board.rows(), board.columns(), board.start().row,
                                 board.start().column);
  for (Color color = 0; color < board.color_count(); ++color) {
    text += ' ' + Json(board.color_name(color)).dump(-1, ' ', true, Json::error_handler_t::replace);
  }
  if (!cells_say_it_all(board)) {
    const std::string json = BoardWriter("json").add({.board = board}).text;
    return text + ' ' + json.substr(0, json.size() - 1);
  }
  return fmt::format("{} {}", text, fmt::join(board.cells(), board.color_count() <= 10 ? "" : ","));
}

/// The board with its colours numbered as in the identity. Throws if that has other colours.
Board renumbered(const Board& board, const std::string& identity) {
  std::istringstream stored(identity);
  int skipped = 0;
  stored >> skipped >> skipped >> skipped >> skipped;
  std::vector<std::string> names;
  std::map<std::string, Color> numbers;
  for (Json name; names.size() < board.color_count();) {
    stored >> name;
    numbers.emplace(name.get<std::string>(), names.size());
    names.push_back(name.get<std::string>());
  }
  std::vector<Color> cells = board.cells();
  for (Color& cell : cells) {
    cell = cell == wall ? wall : numbers.at(board.color_name(cell));
  }
  Board same = board.is_graph() ? Board::graph(cells, board.edges(), names)
                                : Board(board.rows(), board.columns(), cells, names);
  same.set_start(board.start());
  same.set_neighbors(board.neighbors(), board.wraps());
  return same;
}

}  // namespace

std::string identity_of(const Item& item) {
  return item.puzzle ? board_identity(item.puzzle->board) : "bad";
}

// Release 0.1 sorted some names beyond ASCII differently.
bool has_identity(const Item& item, const std::string& identity) {
  try {
    return identity_of(item) == identity ||
           (item.puzzle && board_identity(renumbered(item.puzzle->board, identity)) == identity);
  } catch (const Json::exception&) {
    return false;
  } catch (const std::logic_error&) {
    return false;
  }
}

}  // namespace floodit::cli
