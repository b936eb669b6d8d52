#include "replies.hpp"

#include <charconv>

namespace floodit::wasm {
namespace {

Json name_or_null(const Board& board, std::optional<Color> color) {
  return color ? Json(board.color_name(*color)) : Json();
}

std::string css_color(std::uint32_t color) {
  std::string text = "#";
  for (unsigned shift = 24; shift > 0; shift -= 4) {
    text += "0123456789abcdef"[color >> (shift - 4) & 15U];
  }
  return text;
}

/// A name that is a whole number becomes that number.
Json value_json(const Board& board, Color color) {
  if (color == wall) {
    return nullptr;
  }
  const std::string& name = board.color_name(color);
  int number = 0;
  std::from_chars(name.data(), name.data() + name.size(), number);
  return std::to_string(number) == name ? Json(number) : Json(name);
}

Json values_json(const Board& board, std::span<const Color> colors) {
  Json values = Json::array();
  for (const Color color : colors) {
    values.push_back(value_json(board, color));
  }
  return values;
}

Json grid_json(const Board& board) {
  const auto columns = static_cast<std::size_t>(board.columns());
  Json object;
  for (std::size_t first = 0; first < board.cells().size(); first += columns) {
    object["grid"].push_back(values_json(board, std::span(board.cells()).subspan(first, columns)));
  }
  object["start"] = {board.start().row, board.start().column};
  if (board.neighbors() != Neighbors::four) {
    object["neighbors"] = board.neighbors() == Neighbors::hex ? Json("hex") : Json(8);
  }
  if (board.wraps()) {
    object["wrap"] = true;
  }
  return object;
}

Json graph_json(const Board& board) {
  Json edges = Json::array();
  for (std::size_t node = 0; node < board.cells().size(); ++node) {
    for (const std::size_t other : board.links(node)) {
      if (node < other) {
        edges.push_back({node, other});
      }
    }
  }
  return {{"nodes", values_json(board, board.cells())},
          {"edges", std::move(edges)},
          {"start", board.start().column}};
}

}  // namespace

std::string dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json names_json(const Board& board, std::span<const Color> colors) {
  Json names = Json::array();
  for (const Color color : colors) {
    names.push_back(color == wall ? Json() : Json(board.color_name(color)));
  }
  return names;
}

Json estimate_json(Estimate estimate) {
  return {{"length", estimate.at_most},
          {"lowerBound", estimate.at_least},
          {"optimal", estimate.proved()}};
}

Json result_json(const Board& board, const Result& result) {
  Json object = estimate_json({result.lower_bound, result.length()});
  object["moves"] = names_json(board, result.moves);
  object["stop"] = to_string(result.stop);
  object["seconds"] = result.seconds;
  return object;
}

Json hint_json(const Board& board, const Hint& hint) {
  Json object = estimate_json(hint.moves_left);
  object["moves"] = names_json(board, hint.moves);
  object["choices"] = Json::array();
  for (const Choice& choice : hint.choices) {
    Json& entry = object["choices"].emplace_back(estimate_json(choice.moves));
    entry["color"] = board.color_name(choice.color);
    entry["gains"] = choice.gains;
  }
  object["stop"] = to_string(hint.stop);
  return object;
}

Json review_json(const Board& board, const Review& review, std::optional<int> limit) {
  Json moves = Json::array();
  for (const ReviewedMove& move : review.moves) {
    Json& entry = moves.emplace_back(estimate_json(move.game));
    entry["color"] = board.color_name(move.played);
    entry["lost"] = move.lost.proved() ? Json(move.lost.at_most) : Json();
    entry["better"] = name_or_null(board, move.better);
  }
  return {{"par", estimate_json(review.par)}, {"moves", std::move(moves)},
          {"solved", review.finish.empty()},  {"finish", names_json(board, review.finish)},
          {"limit", or_null(limit)},          {"limitLostAfter", or_null(review.limit_lost_after)},
          {"stop", to_string(review.stop)}};
}

Json puzzle_json(const Puzzle& puzzle) {
  const Board& board = puzzle.before_played ? *puzzle.before_played : puzzle.board;
  Json object = board.is_graph() ? graph_json(board) : grid_json(board);
  if (board.find_color(ReadOptions().wall)) {
    object["wall"] = "";
  }
  if (!puzzle.played.empty()) {
    object["played"] = values_json(board, puzzle.played);
  }
  if (puzzle.move_limit) {
    object["limit"] = *puzzle.move_limit;
  }
  if (puzzle.known_optimum) {
    object["par"] = *puzzle.known_optimum;
  }
  object["format"] = puzzle.format;
  object["doubts"] = puzzle.doubts;
  object["palette"] = Json::array();
  Color color = 0;
  for (const Swatch& swatch : palette(puzzle.board, puzzle.color_labels)) {
    const std::string& name = puzzle.board.color_name(color);
    object["palette"].push_back(
        {{"color", value_json(board, color)},
         {"label", color < puzzle.color_labels.size() ? puzzle.color_labels[color] : name},
         {"fill", css_color(swatch.fill)},
         {"ink", css_color(swatch.ink)},
         {"symbol", swatch.symbol}});
    ++color;
  }
  return object;
}

}  // namespace floodit::wasm
