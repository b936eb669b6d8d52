#include "batch/identity.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "output/json.hpp"

namespace floodit::cli {
namespace {

bool cells_say_it_all(const Board& board) {
  switch (board.neighbors()) {
    case Neighbors::four:
      return !board.is_graph() && !board.wraps() && board.rules() == Rules{};
    case Neighbors::eight:
    case Neighbors::hex:
    case Neighbors::triangle:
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
    const std::size_t end = std::min(json.find(",\"palette\":"), json.rfind('}'));
    return text + ' ' + json.substr(0, end) + '}';
  }
  return fmt::format("{} {}", text, fmt::join(board.cells(), board.color_count() <= 10 ? "" : ","));
}

/// The name of each cell, from what follows the names in an identity without walls.
std::vector<std::string> stored_cells(std::istream& stored, const std::vector<std::string>& names) {
  std::vector<std::string> cells;
  if (stored.peek() == '{') {
    const Json object = Json::parse(stored);
    for (const Json& row : object.at("grid")) {
      cells.insert(cells.end(), row.begin(), row.end());
    }
  }
  for (std::size_t color = 0; names.size() > 10 && stored >> color; stored.ignore()) {
    cells.push_back(names.at(color));
  }
  for (char digit = 0; stored >> digit;) {
    cells.push_back(names.at(static_cast<std::size_t>(digit - '0')));
  }
  return cells;
}

/// The board with its colours as the identity has them: by name, or in a picture by their cells.
/// Throws if they do not match.
Board renumbered(const Puzzle& puzzle, const std::string& identity) {
  const Board& board = puzzle.board;
  std::istringstream stored(identity);
  int skipped = 0;
  stored >> skipped >> skipped >> skipped >> skipped;
  std::vector<std::string> names;
  std::map<std::string, Color> numbers;
  for (Json name; (stored >> std::ws).peek() == '"';) {
    stored >> name;
    numbers.emplace(name.get<std::string>(), names.size());
    names.push_back(name.get<std::string>());
  }
  if (puzzle.format == "image") {
    std::map<std::string, Color> by_new_name;
    const std::vector<std::string> old = stored_cells(stored, names);
    for (std::size_t cell = 0; cell < old.size(); ++cell) {
      // Taking each number once keeps two colours from passing for one.
      if (const auto number = numbers.extract(old[cell])) {
        by_new_name.emplace(board.color_name(board.cells().at(cell)), number.mapped());
      }
    }
    numbers = std::move(by_new_name);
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

bool lacks_ids(const Item& item, const std::string& identity) {
  if (!item.puzzle || item.puzzle->board.node_ids().empty()) {
    return false;
  }
  Board numbered = item.puzzle->board;
  numbered.set_node_ids({});
  return board_identity(numbered) == identity;
}

// Release 0.1 sorted some names beyond ASCII differently, read no palettes, and gave some of a
// picture's colours other names. It had no rules.
bool has_identity(const Item& item, const std::string& identity) {
  try {
    return identity_of(item) == identity || lacks_ids(item, identity) ||
           (item.puzzle && item.puzzle->board.rules() == Rules{} &&
            board_identity(renumbered(*item.puzzle, identity)) == identity);
  } catch (const Json::exception&) {
    return false;
  } catch (const std::logic_error&) {
    return false;
  }
}

}  // namespace floodit::cli
