#include "boards.hpp"
#include "calls.hpp"
#include "replies.hpp"

namespace floodit::wasm {
namespace {

Recipe read_recipe(Request& request) {
  Recipe recipe;
  recipe.rows = request.integer("rows").value_or(recipe.rows);
  recipe.columns = request.integer("columns").value_or(recipe.rows);
  recipe.colors = request.integer("colors").value_or(recipe.colors);
  recipe.seed = seed_of(request.text("seed").value_or(""));
  return recipe;
}

LevelFilter read_filter(Request& request) {
  LevelFilter filter;
  if (const auto par = request.integers("par", 2)) {
    filter.par = Estimate{(*par)[0], (*par)[1]};
  }
  if (const auto difficulty = request.text("difficulty")) {
    filter.difficulty = difficulty_named(*difficulty);
  }
  return filter;
}

std::optional<Puzzle> given_shape(std::string_view input, const ReadOptions& options,
                                  Request& request) {
  if (!request.flag("shape").value_or(false)) {
    return std::nullopt;
  }
  if (request.has("rows") || request.has("columns")) {
    throw BadOption({{"a "},
                     option_named("shape"),
                     {" has its own size, so "},
                     option_named("rows"),
                     {" and "},
                     option_named("columns"),
                     {" cannot be given"}});
  }
  return read_shape(input, options);
}

}  // namespace

JsonValue call_generate(std::string_view input, Request& request) {
  const ReadOptions layout = request.has("shape") ? request.reading() : request.layout();
  const std::optional<Puzzle> shape = given_shape(input, layout, request);
  const Series series{.recipe = read_recipe(request),
                      .filter = read_filter(request),
                      .layout = layout,
                      .shape = shape ? std::optional(shape->board) : std::nullopt,
                      .cluster = request.number("cluster").value_or(0),
                      .climb = request.flag("climb").value_or(false)};
  const std::optional<int> slack = request.count("slack");
  const Options options = request.limits();
  const int count = request.integer("count").value_or(1);
  const int after = request.integer("after").value_or(0);
  if (count < 0 || after < 0) {
    throw BadOption(
        {option_named("count"), {" and "}, option_named("after"), {" must be 0 or more"}});
  }
  request.finish();
  std::vector<JsonValue> levels;
  const auto keep = [&](const Level& level) {
    const Puzzle dealt{.board = level.board,
                       .format = "json",
                       .remarks = shape ? shape->remarks : std::vector<Remark>()};
    levels.emplace_back(
        with_reading(level_json(level, series.recipe.seed, slack), dealt, as_option));
    return true;
  };
  find_levels(series, static_cast<std::uint64_t>(after), static_cast<std::size_t>(count), keep,
              options);
  return JsonValue::list(levels);
}

JsonValue call_rate(std::string_view input, Request& request) {
  Puzzle puzzle = only_puzzle(input, request);
  const Options options = request.limits();
  const int max_solutions = request.integer("maxSolutions").value_or(default_max_solutions);
  request.finish();
  JsonObject rated = assessment_json(puzzle, assess(puzzle.board, options, max_solutions));
  // A saved game comes back as it stands.
  puzzle.before_played.reset();
  return with_reading(std::move(rated), puzzle, as_option);
}

}  // namespace floodit::wasm
