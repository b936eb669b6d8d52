#include "formats/kinds/json_writer.hpp"

#include <algorithm>
#include <charconv>

#include "board/neighbors.hpp"
#include "colors/fills.hpp"
#include "formats/kinds/json_rules.hpp"
#include "formats/start.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

void add_start_and_rules(JsonObject& object, const Board& board,
                         const std::vector<std::string>& values) {
  const Rules& rules = board.rules();
  object.add("start", board.needs_taps()
                          ? json_string(rules.free ? any_start_name : best_start_name)
                          : json_cell(board, board.start()));
  JsonObject members;
  if (rules.free) {
    members.add("free", "true");
  }
  if (rules.goal) {
    members.add("goal", values.at(*rules.goal));
  }
  // A node with that id would be taken for the start.
  const bool start_is_unclear = rules.best_start && board.find_node(best_start_name);
  if (start_is_unclear) {
    members.add("bestStart", "true");
  }
  if (rules.free || rules.goal || start_is_unclear) {
    object.add("rules", members.text());
  }
}

/// Unless `in_link`, only where the cells do not say it all.
void add_palette(JsonObject& object, const Board& board, const std::vector<std::string>& values,
                 bool in_link) {
  const std::vector<bool> used = colors_in_use(board);
  if (in_link || std::find(used.begin(), used.end(), false) != used.end() ||
      !board.color_fills().empty()) {
    object.add("palette", json_list(values, [](const std::string& value) { return value; }));
  }
  if (!board.color_fills().empty()) {
    object.add("fills", json_list(board.color_fills(),
                                  [](Fill fill) { return json_string(fill_text(fill)); }));
  }
}

void add_graph(JsonObject& object, const Board& board, const std::vector<std::string>& values) {
  const std::vector<std::string>& ids = board.node_ids();
  auto id = ids.begin();
  object.add("nodes", json_list(board.cells(), [&](Color color) {
               const std::string value = color == wall ? "null" : values.at(color);
               return ids.empty() ? value
                                  : JsonObject().add("id", *id++).add("color", value).text();
             }));
  object.add("edges", json_list(board.edges(), [&](Edge edge) {
               return "[" + json_cell(board, {0, edge.first}) + "," +
                      json_cell(board, {0, edge.second}) + "]";
             }));
}

/// `values` has each colour's JSON.
JsonObject board_object(const Puzzle& puzzle, const Board& board,
                        const std::vector<std::string>& values, bool in_link = false) {
  const auto list = [&](std::span<const Color> colors) {
    return json_list(colors,
                     [&](Color color) { return color == wall ? "null" : values.at(color); });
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
    object.add("grid", json_list(rows, list));
  }
  add_start_and_rules(object, board, values);
  if (in_link || !is_plain(board.neighbors(), false)) {
    const std::string_view name = to_string(board.neighbors());
    object.add("neighbors", to_int(name) ? std::string(name) : json_string(name));
  }
  if (in_link || board.wraps()) {
    object.add("wrap", json_flag(board.wraps()));
  }
  if (board.rules().goal && !board.needs_taps()) {
    // Release 0.1 would ignore the goal without a word, but it refuses this.
    object.add("wall", "[]");
  } else if (in_link ||
             std::count(values.begin(), values.end(), json_string(ReadOptions().wall)) > 0) {
    object.add("wall", json_string(""));
  }
  if (in_link || !puzzle.played.empty()) {
    object.add("played", list(puzzle.played));
  }
  if (board.needs_taps() && !puzzle.played_taps.empty()) {
    object.add("played_cells", json_list(puzzle.played_taps, [&](const Tap& tap) {
                 return json_cell(board, tap.cell);
               }));
  }
  if (puzzle.move_limit) {
    object.add("limit", json_number(puzzle.move_limit));
  }
  if (!in_link && puzzle.known_optimum) {
    object.add("par", json_number(puzzle.known_optimum));
  }
  add_palette(object, board, values, in_link);
  return object;
}

std::vector<std::string> json_values(const Spelled& spelled) {
  std::vector<std::string> values;
  values.reserve(spelled.names.size());
  for (const std::string& name : spelled.names) {
    values.push_back(to_int(name) ? name : json_string(name));
  }
  return values;
}

}  // namespace

// Journals hold this text up to its palette, so that may not change for a board that a release
// could read.
std::string json_cell(const Board& board, Position cell) {
  if (!board.node_ids().empty()) {
    return board.node_ids().at(static_cast<std::size_t>(cell.column));
  }
  const std::string column = std::to_string(cell.column);
  return board.is_graph() ? column : "[" + std::to_string(cell.row) + "," + column + "]";
}

std::string write_json_line(const Spelled& spelled) {
  return board_object(spelled.puzzle, spelled.board, json_values(spelled)).text() + '\n';
}

JsonObject link_object(const Spelled& spelled) {
  return board_object(spelled.puzzle, spelled.board, json_values(spelled), true);
}

JsonObject puzzle_object(const Puzzle& puzzle) {
  const Board& board = puzzle.before_played ? *puzzle.before_played : puzzle.board;
  std::vector<std::string> values;
  for (Color color = 0; color < board.color_count(); ++color) {
    const std::string& name = board.color_name(color);
    int number = 0;
    std::from_chars(name.data(), name.data() + name.size(), number);
    values.push_back(std::to_string(number) == name ? name : json_string(name));
  }
  return board_object(puzzle, board, values);
}

}  // namespace floodit::detail
