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

/// Whatever was guessed in reading the board goes with the answer.
Json with_doubts(Json answer, const Puzzle& puzzle) {
  answer["doubts"] = puzzle.doubts;
  return answer;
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
  const auto [board, area, doubts] = read_screenshot(image, options);
  Json puzzle = puzzle_json({.board = board, .format = "image", .doubts = doubts});
  puzzle["area"] = {area.x, area.y, area.width, area.height};
  return puzzle;
}

Json call_write(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  BoardWriter writer(request.text("to").value_or(""));
  request.finish();
  const BoardWriter::Written written = writer.add(puzzle);
  return {{"text", written.text + writer.finish()}, {"notes", written.notes}};
}

Json call_solve(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  Options options = request.limits();
  options.max_moves = request.integer("maxMoves");
  if (request.flag("onProgress").value_or(false)) {
    options.on_progress = [&](const Progress& progress) {
      Json report = estimate_json({progress.lower_bound, progress.length});
      report["moves"] = names_json(puzzle.board, progress.moves);
      report["seconds"] = progress.seconds;
      const std::string text = dump(report);
      floodit_report(text.data(), text.size());
    };
  }
  request.finish();
  const Result result = solve(puzzle.board, options);
  Json answer = result_json(puzzle.board, result);
  if (options.max_moves) {
    answer["solvable"] = or_null(result.solvable_in(*options.max_moves));
  }
  return with_doubts(std::move(answer), puzzle);
}

Json call_hint(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  const Board board = play(puzzle.board, request.moves("played", puzzle.board));
  const Options options = request.limits();
  request.finish();
  return with_doubts(hint_json(board, hint(board, options)), puzzle);
}

Json call_review(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  std::vector<Color> played = puzzle.played;
  for (const Color move : request.moves("played", puzzle.board)) {
    played.push_back(move);
  }
  const std::optional<int> given_limit = request.integer("limit");
  const std::optional<int> limit = given_limit ? given_limit : puzzle.move_limit;
  const Options options = request.limits();
  request.finish();
  const Board board = puzzle.before_played.value_or(puzzle.board);
  return with_doubts(review_json(board, review(board, played, limit, options), limit), puzzle);
}

/// The flood is what one more move would change.
std::vector<bool> flooded_cells(const Board& board) {
  const Color current = board.at(board.start());
  const Color other = current == 0 ? static_cast<Color>(board.color_count() - 1) : 0;
  const Board after = play(board, {other});
  std::vector<bool> flooded;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    flooded.push_back(board.cells()[cell] == current && after.cells()[cell] == other);
  }
  return flooded;
}

Json call_play(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  const Board board = play(puzzle.board, request.moves("moves", puzzle.board));
  request.finish();
  const Verdict verdict = verify(board, {});
  return {{"cells", names_json(board, board.cells())},
          {"flooded", flooded_cells(board)},
          {"cellsLeft", verdict.cells_left},
          {"solved", verdict.solved()}};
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
  for (auto number = static_cast<std::uint64_t>(after); static_cast<int>(levels.size()) < count;) {
    const auto [board, found, rating] = next_level(series, number, options);
    number = found;
    Json& level = levels.emplace_back(puzzle_json({.board = board, .format = "json"}));
    if (rating.par.proved()) {
      level["par"] = rating.par.at_most;
    }
    level.update(estimate_json(rating.par));
    level["greedy"] = rating.greedy;
    level["difficulty"] = rating.difficulty ? Json(to_string(*rating.difficulty)) : Json();
    level["number"] = number;
    if (options.cancelled && options.cancelled()) {
      break;
    }
  }
  return levels;
}

}  // namespace

Json call(std::string_view name, std::string_view input, Request& request) {
  using Call = std::pair<std::string_view, Json (*)(std::string_view, Request&)>;
  constexpr std::array<Call, 8> calls = {{{"read", call_read},
                                          {"readScreenshot", call_read_screenshot},
                                          {"write", call_write},
                                          {"solve", call_solve},
                                          {"hint", call_hint},
                                          {"review", call_review},
                                          {"play", call_play},
                                          {"generate", call_generate}}};
  for (const auto& [known, function] : calls) {
    if (name == known) {
      return function(input, request);
    }
  }
  throw std::logic_error("there is no such call");
}

}  // namespace floodit::wasm
