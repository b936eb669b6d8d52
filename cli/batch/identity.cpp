#include "batch/identity.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <sstream>
#include <tuple>

#include "batch/stored_lines.hpp"

namespace floodit::cli {
namespace {

Board board_in(const std::string& json) {
  const ReadOptions exact{.format = "json", .wall = "", .match_case = true, .guess = true};
  return std::move(read_boards(json, exact).at(0).board);
}

struct StoredBoard {
  Board board;
  /// Empty unless its JSON could not spell the colours, and gave them numbers from 1 instead.
  std::vector<std::string> names = {};

  [[nodiscard]] const std::string& name(Color color) const {
    return names.empty() ? board.color_name(color)
                         : names.at(std::stoul(board.color_name(color)) - 1);
  }
};

/// Each cell's colour by its number. With more than ten colours, commas part them.
std::vector<Color> numbered_cells(std::string_view text, std::size_t count, std::size_t colors) {
  const std::string wall_number = std::to_string(wall);
  const bool has_walls = text.size() > count;
  std::vector<Color> cells;
  while (!text.empty()) {
    const std::size_t run_together =
        has_walls && text.starts_with(wall_number) ? wall_number.size() : 1;
    const std::string number(text.substr(0, colors > 10 ? text.find(',') : run_together));
    cells.push_back(static_cast<Color>(std::stoul(number)));
    text.remove_prefix(std::min(text.size(), number.size() + (colors > 10 ? 1 : 0)));
  }
  return cells;
}

/// The older form: rows, columns, start and names, and then the cells or JSON with no palette.
StoredBoard read_listed(const std::string& identity) {
  std::istringstream fields(identity);
  int rows = 0;
  int columns = 0;
  Position start;
  fields >> rows >> columns >> start.row >> start.column;
  std::vector<JsonValue> quoted;
  while ((fields >> std::ws).peek() == '"') {
    quoted.push_back(JsonValue::verbatim(read_quoted(fields)));
  }
  const auto row_json = std::array{JsonValue::list(quoted)};
  const Board row = board_in(JsonObject{{"grid", JsonValue::list(row_json)}}.text());
  std::vector<std::string> names;
  for (const Color color : row.cells()) {
    names.push_back(row.color_name(color));
  }
  // The goal may be on no cell, so the palette has both the names and the numbers in their place.
  const std::set<std::string> listed(names.begin(), names.end());
  for (std::size_t number = 1; number <= names.size(); ++number) {
    if (!listed.contains(std::to_string(number))) {
      quoted.emplace_back(std::to_string(number));
    }
  }
  const JsonValue palette = JsonValue::list(quoted);
  std::string rest;
  std::getline(fields, rest);
  const auto count = static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
  Board board = [&] {
    if (!rest.starts_with('{')) {
      return Board(rows, columns, numbered_cells(rest, count, names.size()), names);
    }
    return board_in(JsonObject{{"palette", palette}, {"game", JsonValue::verbatim(rest)}}.text());
  }();
  board.set_start(start);
  const auto is_renamed = [&](Color color) {
    return color != wall && !listed.contains(board.color_name(color));
  };
  if (is_renamed(board.rules().goal.value_or(wall)) ||
      std::any_of(board.cells().begin(), board.cells().end(), is_renamed)) {
    return {std::move(board), std::move(names)};
  }
  return {std::move(board)};
}

/// All that makes a game but its colours.
auto layout_of(const Board& board) {
  const Rules& rules = board.rules();
  return std::tuple(board.rows(), board.columns(), board.start(), board.neighbors(), board.wraps(),
                    board.is_graph(), board.edges(), rules.free, rules.best_start,
                    rules.goal.has_value());
}

/// Whether they are one game, however their colours are numbered. A picture's colours have no names
/// of their own, so there it is enough that the same cells are alike.
bool is_same_game(const StoredBoard& stored, const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  std::map<Color, Color> to_stored = {{wall, wall}};
  std::map<Color, Color> from_stored = to_stored;
  const auto is_paired = [&](Color color, Color old) {
    const auto [pair, is_new] = to_stored.try_emplace(color, old);
    return pair->second == old && from_stored.try_emplace(old, color).first->second == color &&
           (!is_new || puzzle.format == "image" || stored.name(old) == board.color_name(color));
  };
  return layout_of(board) == layout_of(stored.board) &&
         is_paired(board.rules().goal.value_or(wall), stored.board.rules().goal.value_or(wall)) &&
         std::equal(board.cells().begin(), board.cells().end(), stored.board.cells().begin(),
                    is_paired);
}

}  // namespace

std::string identity_of(const Item& item) {
  return item.puzzle ? write_json(Puzzle{.board = item.puzzle->board}) : "bad";
}

Likeness likeness(const std::string& identity, const Item& item) {
  if (identity == identity_of(item)) {
    return Likeness::same;
  }
  try {
    const StoredBoard stored =
        identity.starts_with('{') ? StoredBoard{board_in(identity)} : read_listed(identity);
    if (!item.puzzle || !is_same_game(stored, *item.puzzle)) {
      return Likeness::different;
    }
    const std::vector<std::string>& ids = stored.board.node_ids();
    if (ids == item.puzzle->board.node_ids()) {
      return Likeness::same;
    }
    return ids.empty() ? Likeness::same_but_for_ids : Likeness::different;
  } catch (const InputError&) {
    return Likeness::different;
  } catch (const std::logic_error&) {
    return Likeness::different;
  }
}

}  // namespace floodit::cli
