#include "calls.hpp"

namespace floodit::wasm {
namespace {

std::optional<Puzzle> given_shape(const ReadOptions& options, Request& request) {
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
  return read_shape(request.input(), options);
}

}  // namespace

JsonValue call_generate(Request& request) {
  const ReadOptions layout = request.has("shape") ? request.reading() : request.layout();
  const std::optional<Puzzle> shape = given_shape(layout, request);
  Series series{.layout = layout, .shape = shape ? std::optional(shape->board) : std::nullopt};
  Recipe& recipe = series.recipe;
  recipe.rows = request.integer("rows").value_or(recipe.rows);
  recipe.columns = request.integer("columns").value_or(recipe.rows);
  recipe.colors = request.integer("colors").value_or(recipe.colors);
  recipe.seed = seed_of(request.text("seed").value_or(""));
  if (const auto par = request.integers("par", 2)) {
    series.filter.par = Estimate{(*par)[0], (*par)[1]};
  }
  if (const auto difficulty = request.text("difficulty")) {
    series.filter.difficulty = difficulty_named(*difficulty);
  }
  series.cluster = request.number("cluster").value_or(0);
  series.climb = request.flag("climb").value_or(false);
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
    levels.emplace_back(with_reading(level_json(level, recipe.seed, slack), dealt, as_option));
    return true;
  };
  find_levels(series, static_cast<std::uint64_t>(after), static_cast<std::size_t>(count), keep,
              options);
  return JsonValue::list(levels);
}

JsonValue call_rate(Request& request) {
  Puzzle puzzle = request.only_puzzle();
  const Options options = request.limits();
  const int max_solutions = request.integer("maxSolutions").value_or(default_max_solutions);
  request.finish();
  JsonObject rated = assessment_json(puzzle, assess(puzzle.board, options, max_solutions));
  // A saved game comes back as it stands.
  puzzle.before_played.reset();
  return with_reading(std::move(rated), puzzle, as_option);
}

}  // namespace floodit::wasm
