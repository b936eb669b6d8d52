#include "formats/kinds/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <floodit/palette.hpp>

#include "board/neighbors.hpp"
#include "formats/start.hpp"

namespace floodit::detail {
namespace {

/// Each colour's value, and then the wall's.
using ColorValues = std::vector<JsonValue>;

const JsonValue& value_of(const ColorValues& values, Color color) {
  return color == wall ? values.back() : values.at(color);
}

void add_start_and_rules(JsonObject& object, const Board& board, const ColorValues& values) {
  const Rules& rules = board.rules();
  // The free game ignores its start, but the reader takes a board without one to be typed by hand.
  const Position start = rules.free ? Position{} : board.start();
  object.set("start", rules.best_start ? best_start_name : cell_json(board, start));
  JsonObject stated;
  if (rules.free) {
    stated.set("free", true);
  }
  if (rules.goal) {
    stated.set("goal", values.at(*rules.goal));
  }
  // A node with that id would be taken for the start.
  if (rules.best_start && board.find_node(best_start_name)) {
    stated.set("bestStart", true);
  }
  if (!stated.members().empty()) {
    object.set("rules", stated);
  }
}

/// Unless `in_link`, only where the cells do not say it all.
void add_palette(JsonObject& object, const Board& board, const ColorValues& values, bool in_link) {
  if (in_link || colors_in_use(board) < board.color_count() || !board.color_fills().empty()) {
    object.set("palette", JsonValue::list(std::span(values.data(), board.color_count())));
  }
  if (!board.color_fills().empty()) {
    object.set("fills", JsonValue::list(board.color_fills(), css_color));
  }
}

void add_graph(JsonObject& object, const Board& board, const ColorValues& values) {
  const auto node_json = [&](int node) { return cell_json(board, {0, node}); };
  int next = 0;
  object.set("nodes", JsonValue::list(board.cells(), [&](Color color) -> JsonValue {
               if (board.node_ids().empty()) {
                 return value_of(values, color);
               }
               return JsonObject{{"id", node_json(next++)}, {"color", value_of(values, color)}};
             }));
  object.set("edges", JsonValue::list(board.edges(), [&](Edge edge) {
               return JsonValue::list(std::array{edge.first, edge.second}, node_json);
             }));
}

/// A file has a negative number in quotes.
JsonValue spelled_json(const std::string& name) {
  return name.starts_with('-') ? JsonValue::name(name) : name_json(name);
}

JsonObject board_object(const Puzzle& puzzle, const Board& board,
                        const std::vector<std::string>& names,
                        JsonValue (*spell)(const std::string&), bool in_link = false) {
  ColorValues values(names.size() + 1);
  std::transform(names.begin(), names.end(), values.begin(), spell);
  const auto list = [&](std::span<const Color> colors) {
    return JsonValue::list(
        colors, [&](Color color) -> const JsonValue& { return value_of(values, color); });
  };
  JsonObject object;
  if (board.is_graph()) {
    add_graph(object, board, values);
  } else {
    const auto columns = static_cast<std::size_t>(board.columns());
    std::vector<std::span<const Color>> rows;
    for (std::size_t first = 0; first < board.cells().size(); first += columns) {
      rows.emplace_back(&board.cells()[first], columns);
    }
    object.set("grid", JsonValue::list(rows, list));
  }
  add_start_and_rules(object, board, values);
  if (in_link || !is_plain(board.neighbors(), false)) {
    object.set("neighbors", name_json(std::string(to_string(board.neighbors()))));
  }
  if (in_link || board.wraps()) {
    object.set("wrap", board.wraps());
  }
  if (in_link || std::find(names.begin(), names.end(), ReadOptions().wall) != names.end()) {
    object.set("wall", "");
  }
  if (in_link || !puzzle.played.empty()) {
    object.set("played", list(puzzle.played));
  }
  if (board.needs_taps() && !puzzle.played_taps.empty()) {
    object.set("played_cells", cells_json(board, puzzle.played_taps));
  }
  if (puzzle.move_limit) {
    object.set("limit", puzzle.move_limit);
  }
  if (!in_link && puzzle.known_optimum) {
    object.set("par", puzzle.known_optimum);
  }
  add_palette(object, board, values, in_link);
  return object;
}

}  // namespace

JsonValue name_json(const std::string& name) {
  int number = 0;
  std::from_chars(name.data(), name.data() + name.size(), number);
  return std::to_string(number) == name ? number : JsonValue::name(name);
}

JsonValue row_and_column_json(Position cell) {
  return JsonValue::list(std::array{cell.row, cell.column});
}

JsonValue cell_json(const Board& board, Position cell) {
  if (!board.node_ids().empty()) {
    return JsonValue::verbatim(board.node_ids().at(static_cast<std::size_t>(cell.column)));
  }
  return board.is_graph() ? cell.column : row_and_column_json(cell);
}

JsonValue cells_json(const Board& board, std::span<const Tap> taps) {
  return JsonValue::list(taps, [&](const Tap& tap) { return cell_json(board, tap.cell); });
}

std::string write_json_line(const Spelled& spelled) {
  return board_object(spelled.puzzle, spelled.board, spelled.names, spelled_json).text() + '\n';
}

JsonObject link_object(const Spelled& spelled) {
  return board_object(spelled.puzzle, spelled.board, spelled.names, spelled_json, true);
}

JsonObject puzzle_object(const Puzzle& puzzle) {
  const Board& board = puzzle.before_played ? *puzzle.before_played : puzzle.board;
  return board_object(puzzle, board, color_names(board), name_json);
}

}  // namespace floodit::detail
