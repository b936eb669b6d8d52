#include "replies.hpp"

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
  const BoardWriter::Written written = BoardWriter("json").add(puzzle);
  Json object = Json::parse(written.text);
  object["format"] = puzzle.format;
  object["doubts"] = puzzle.doubts;
  object["palette"] = Json::array();
  Color color = 0;
  for (const Swatch& swatch : palette(puzzle.board, puzzle.color_labels)) {
    const std::string& name = puzzle.board.color_name(color);
    object["palette"].push_back(
        {{"color", name},
         {"label", color < puzzle.color_labels.size() ? puzzle.color_labels[color] : name},
         {"fill", css_color(swatch.fill)},
         {"ink", css_color(swatch.ink)},
         {"symbol", swatch.symbol}});
    ++color;
  }
  return object;
}

}  // namespace floodit::wasm
