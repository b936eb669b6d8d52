#include "calls.hpp"

namespace floodit::c {
namespace {

/// Takes the rest of the request. Steps with no moves given are those of the best answer.
RenderOptions picture_options(const Puzzle& puzzle, View view, Request& request) {
  const bool needs_answer = view != View::board && !request.has("moves");
  const Json moves = request.take("moves").value_or(Json::array());
  RenderOptions options{.view = view,
                        .title = request.text("title").value_or(""),
                        .symbols = request.flag("symbols").value_or(true),
                        .cell_size = request.integer("cell_size").value_or(0),
                        .color_labels = puzzle.board.color_labels(),
                        .taps = as_taps(moves, "moves", puzzle.board),
                        .move_limit = puzzle.move_limit,
                        .moves_played = puzzle.played.size()};
  for (const char* key : {"lower_bound", "lowerBound"}) {
    if (moves.contains(key) && moves[key].is_number_unsigned() &&
        moves[key].get<std::uint64_t>() <= max_cells) {
      options.lower_bound = moves[key].get<int>();
    }
  }
  const Options limits = request.limits();
  request.finish();
  if (needs_answer) {
    // Refuses a board that cannot be drawn before any time is spent on it.
    static_cast<void>(render_svg(puzzle.board, {.cell_size = options.cell_size}));
    Result result = solve(puzzle.board, limits);
    options.taps = std::move(result.taps);
    options.lower_bound = result.lower_bound;
  }
  return options;
}

}  // namespace

JsonValue call_render(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  const View view = view_named(request.text("view").value_or("board"));
  return render_svg(puzzle.board, picture_options(puzzle, view, request));
}

JsonValue call_render_frames(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  const floodit_extras& extras = request.extras();
  require(extras.on_bytes != nullptr, "the callback on_bytes", "given, to receive the frames");
  std::vector<JsonObject> frames;
  render_frames(
      puzzle.board, picture_options(puzzle, View::animation, request),
      [&](const Image& image, int milliseconds) {
        extras.on_bytes(extras.context, image.rgba.data(), image.rgba.size());
        frames.push_back(
            {{"width", image.width}, {"height", image.height}, {"milliseconds", milliseconds}});
      });
  return JsonValue::list(frames);
}

JsonValue call_read_screenshot(Request& request) {
  const std::string_view pixels = request.bytes("pixels");
  const Image image{request.integer("width").value_or(0),
                    request.integer("height").value_or(0),
                    {pixels.begin(), pixels.end()}};
  ReadOptions options = request.layout();
  options.guess = request.flag("guess").value_or(false);
  options.screenshot = {request.integer("rows"), request.integer("columns"),
                        request.integer("colors")};
  if (const auto crop = request.integers("crop", 4)) {
    options.screenshot.crop = Rectangle{(*crop)[0], (*crop)[1], (*crop)[2], (*crop)[3]};
  }
  request.finish();
  const Screenshot found = read_pixels(image, options);
  const Rectangle& area = found.area;
  return read_puzzle_json({.board = found.board, .format = "image", .remarks = found.remarks},
                          request)
      .set("area", JsonValue::list(std::array{area.x, area.y, area.width, area.height}));
}

JsonValue call_is_image(Request& request) {
  const bool is_image = is_image_file(request.bytes("file"));
  request.finish();
  return is_image;
}

JsonValue call_tiling(Request& request) {
  const Tiling tiles = tiling(neighbors_named(request.text("neighbors").value_or("")));
  request.finish();
  // Only the JSON library writes every digit of a fraction.
  return JsonValue::verbatim(Json{{"outlines", tiles.outlines}, {"period", tiles.period}}.dump());
}

}  // namespace floodit::c
