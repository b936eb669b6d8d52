#include "calls.hpp"

#include <array>
#include <charconv>
#include <stdexcept>

#include "host.hpp"
#include "replies.hpp"

namespace floodit::wasm {
namespace {

Puzzle only_puzzle(std::string_view input, Request& request) {
  std::vector<Puzzle> puzzles = read_boards(input, request.reading());
  if (puzzles.size() != 1) {
    throw InputError(0, "expected one board, found " + std::to_string(puzzles.size()) +
                            (puzzles.empty() ? "" : "; use read() for several"));
  }
  return std::move(puzzles[0]);
}

Json puzzle_json(const Puzzle& puzzle) {
  return with_reading(from_library(write_json(puzzle)), puzzle);
}

Json progress_json(const Board& board, const Progress& progress) {
  Result so_far;
  so_far.moves.assign(progress.moves.begin(), progress.moves.end());
  so_far.taps.assign(progress.taps.begin(), progress.taps.end());
  so_far.lower_bound = progress.lower_bound;
  Json report = from_library(write_json(board, so_far));
  report.erase("stop");
  report["seconds"] = progress.seconds;
  return report;
}

/// The puzzle's game, with the moves of that option made too.
Game game_after(const std::string& key, const Puzzle& puzzle, Request& request,
                std::optional<int> limit = std::nullopt) {
  Game game = Game::of(puzzle, limit);
  game.tap(request.taps(key, puzzle.board));
  return game;
}

Json call_read(std::string_view input, Request& request) {
  const ReadOptions options = request.reading();
  request.finish();
  Json puzzles = Json::array();
  for (const Puzzle& puzzle : read_boards(input, options)) {
    puzzles.push_back(puzzle_json(puzzle));
  }
  return puzzles;
}

Json call_read_screenshot(std::string_view input, Request& request) {
  const Image image{request.integer("width").value_or(0),
                    request.integer("height").value_or(0),
                    {input.begin(), input.end()}};
  ScreenshotOptions options{request.integer("rows"), request.integer("columns"),
                            request.integer("colors")};
  if (const auto crop = request.integers("crop", 4)) {
    options.crop = Rectangle{(*crop)[0], (*crop)[1], (*crop)[2], (*crop)[3]};
  }
  request.finish();
  const Screenshot found = read_screenshot(image, options);
  const Rectangle& area = found.area;
  Json puzzle = puzzle_json({.board = found.board, .format = "image", .remarks = found.remarks});
  puzzle["area"] = {area.x, area.y, area.width, area.height};
  return puzzle;
}

Json call_write(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  BoardWriter writer(request.text("to").value_or(""));
  request.finish();
  const BoardWriter::Written written = write_puzzle(writer, puzzle);
  return {{"text", written.text + writer.finish()}, {"notes", written.notes}};
}

Json call_solve(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  Options options = request.limits();
  options.max_moves = request.integer("maxMoves");
  if (request.flag("onProgress").value_or(false)) {
    options.on_progress = [&](const Progress& progress) {
      const std::string text = dump(progress_json(puzzle.board, progress));
      floodit_report(text.data(), text.size());
    };
  }
  request.finish();
  const Result result = solve(puzzle.board, options);
  return with_doubts(from_library(write_json(puzzle.board, result, options.max_moves)), puzzle);
}

Json call_hint(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  const Game game = game_after("played", puzzle, request);
  const Options options = request.limits();
  request.finish();
  const Hint found = hint(game.position(), options);
  return with_doubts(from_library(write_json(game.position(), found)), puzzle);
}

Json call_review(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  const Game game = game_after("played", puzzle, request, request.integer("limit"));
  const Options options = request.limits();
  request.finish();
  const Review found = review_taps(game.opening(), game.taps(), game.move_limit(), options);
  return with_doubts(from_library(write_json(game, found)), puzzle);
}

Json call_play(std::string_view input, Request& request) {
  const Game game = game_after("moves", only_puzzle(input, request), request);
  request.finish();
  return {{"cells", from_library(write_json(game.position(), game.position().cells()))},
          {"flooded", game.flooded()},
          {"cellsLeft", game.cells_left()},
          {"solved", game.solved()},
          {"overLimit", game.over_limit()}};
}

Json call_is_image(std::string_view input, Request& /*request*/) { return is_image_file(input); }

Json call_tiling(std::string_view input, Request& /*request*/) {
  const Tiling tiles = tiling(neighbors_named(input));
  return {{"outlines", tiles.outlines}, {"period", tiles.period}};
}

std::uint64_t read_seed(const std::string& text) {
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc() || end != text.data() + text.size()) {
    throw std::invalid_argument("seed must be a whole number from 0 to 2^64 - 1");
  }
  return seed;
}

Series read_series(Request& request) {
  Series series{.layout = request.layout()};
  Recipe& recipe = series.recipe;
  recipe.rows = request.integer("rows").value_or(recipe.rows);
  recipe.columns = request.integer("columns").value_or(recipe.rows);
  recipe.colors = request.integer("colors").value_or(recipe.colors);
  recipe.seed = read_seed(request.text("seed").value_or(""));
  if (const auto par = request.integers("par", 2)) {
    series.filter.par = Estimate{(*par)[0], (*par)[1]};
  }
  if (const auto difficulty = request.text("difficulty")) {
    series.filter.difficulty = difficulty_named(*difficulty);
  }
  return series;
}

Json call_generate(std::string_view /*input*/, Request& request) {
  const Series series = read_series(request);
  const Options options = request.limits();
  const int count = request.integer("count").value_or(1);
  const int after = request.integer("after").value_or(0);
  if (count < 0 || after < 0) {
    throw std::invalid_argument("count and after must be 0 or more");
  }
  request.finish();
  Json levels = Json::array();
  const auto keep = [&](const Level& level) {
    levels.push_back(with_reading(from_library(write_json(level, series.recipe.seed)),
                                  {.board = level.board, .format = "json"}));
    return true;
  };
  find_levels(series, static_cast<std::uint64_t>(after), static_cast<std::size_t>(count), keep,
              options);
  return levels;
}

}  // namespace

Json call(std::string_view name, std::string_view input, Request& request) {
  using Call = std::pair<std::string_view, Json (*)(std::string_view, Request&)>;
  constexpr std::array<Call, 10> calls = {{{"read", call_read},
                                           {"readScreenshot", call_read_screenshot},
                                           {"write", call_write},
                                           {"solve", call_solve},
                                           {"hint", call_hint},
                                           {"review", call_review},
                                           {"play", call_play},
                                           {"isImage", call_is_image},
                                           {"tiling", call_tiling},
                                           {"generate", call_generate}}};
  for (const auto& [known, function] : calls) {
    if (name == known) {
      return function(input, request);
    }
  }
  throw std::logic_error("there is no such call");
}

}  // namespace floodit::wasm
