#include <random>

#include "calls.hpp"

namespace floodit::c {
namespace {

/// A board would take `false` for the name of a colour.
std::string with_walls_for_false(Json shape) {
  Json& rows = shape.contains("grid") ? shape["grid"] : shape;
  for (std::size_t row = 0; rows.is_array() && row < rows.size(); ++row) {
    if (rows[row].is_array()) {
      std::replace(rows[row].begin(), rows[row].end(), Json(false), Json());
    }
  }
  return shape.dump();
}

std::uint64_t given_seed(Request& request) {
  const std::optional<Json> seed = request.take("seed");
  if (!seed) {
    return std::random_device()();
  }
  require(seed->is_string() || seed->is_number_unsigned(), "seed",
          "a string, or a whole number from 0 to 2^64 - 1");
  return seed->is_string() ? seed_of(seed->get<std::string>()) : seed->get<std::uint64_t>();
}

std::optional<Estimate> given_range(const std::string& key, Request& request) {
  const auto ends = request.integers(key, 2);
  return ends ? std::optional(Estimate{ends->front(), ends->back()}) : std::nullopt;
}

std::optional<Puzzle> given_shape(const ReadOptions& options, Request& request) {
  if (!request.has("shape")) {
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
  Request::File shape = request.file("shape");
  std::string walled;
  if (shape.is_json) {
    walled = with_walls_for_false(parsed(shape.text, "shape"));
    shape.text = walled;
  }
  return shape.read_with(options, read_shape);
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
  recipe.seed = given_seed(request);
  series.filter.par = given_range("par", request);
  series.filter.solutions = given_range("solutions", request);
  if (const std::optional<Json> score = request.take("score")) {
    const auto is_number = [](const Json& end) { return end.is_number(); };
    require(score->is_array() && score->size() == 2 &&
                std::all_of(score->begin(), score->end(), is_number),
            "score", "a list of two numbers");
    series.filter.score = std::pair(score->front().get<double>(), score->back().get<double>());
  }
  series.symmetry = symmetry_named(request.text("symmetry").value_or("none"));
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
    levels.emplace_back(
        with_reading(level_json(level, recipe.seed, slack), dealt, request.namer()));
    return true;
  };
  find_levels(series, static_cast<std::uint64_t>(after), static_cast<std::size_t>(count), keep,
              options);
  return JsonValue::list(levels);
}

JsonValue call_rate(Request& request) {
  Puzzle puzzle = request.only_puzzle();
  const Options options = request.limits();
  const int max_solutions = request.integer("max_solutions").value_or(default_max_solutions);
  request.finish();
  JsonObject rated = assessment_json(puzzle, assess(Game::of(puzzle), options, max_solutions));
  // A saved game comes back as it stands.
  puzzle.before_played.reset();
  return with_reading(std::move(rated), puzzle, request.namer());
}

}  // namespace floodit::c
