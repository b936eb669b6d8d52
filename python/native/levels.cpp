#include "module.hpp"
#include "watch.hpp"

namespace floodit::python {
namespace {

Series series_of(const Arguments& given) {
  const auto difficulty = argument<std::optional<std::string>>(given, "difficulty");
  return {.recipe = {argument<int>(given, "rows"), argument<int>(given, "columns"),
                     argument<int>(given, "colors"), argument<std::uint64_t>(given, "seed")},
          .filter = {argument<std::optional<Estimate>>(given, "par"),
                     difficulty ? std::optional(difficulty_named(*difficulty)) : std::nullopt,
                     argument<std::optional<std::pair<double, double>>>(given, "score"),
                     argument<std::optional<Estimate>>(given, "solutions")},
          .layout = read_options(argument<Arguments>(given, "layout")),
          .shape = argument<std::optional<Board>>(given, "shape"),
          .cluster = argument<double>(given, "cluster"),
          .climb = argument<bool>(given, "climb"),
          .symmetry = symmetry_named(argument<std::string>(given, "symmetry"))};
}

/// Each level found as its game, par and JSON, and why no more were: an exception, or `None`.
py::tuple generate(const Arguments& given) {
  const Series series = series_of(given);
  const auto after = argument<std::uint64_t>(given, "after");
  const auto count = argument<std::size_t>(given, "count");
  const auto slack = argument<std::optional<int>>(given, "slack");
  std::vector<std::tuple<Game, std::optional<int>, std::string>> levels;
  const auto keep = [&](const Level& level) {
    if (level.rating.stop != Stop::interrupted) {
      const Puzzle puzzle = level.puzzle(slack);
      levels.emplace_back(Game::of(puzzle), puzzle.known_optimum,
                          level_json(level, series.recipe.seed).text());
    }
    return true;
  };
  Remark failure;
  const py::tuple found = watched(given, [&](const Options& options) {
    try {
      find_levels(series, after, count, keep, options);
    } catch (const NoLevel& error) {
      failure = remark_of(error);
    }
    return std::move(levels);
  });
  return found[1].is_none() && !failure.empty()
             ? py::make_tuple(found[0], make_error("NoLevelError", with_arguments(failure)))
             : found;
}

py::tuple assess_game(const Game& game, const Arguments& given) {
  const auto max_solutions = argument<int>(given, "max_solutions");
  return watched(given, [&](const Options& options) {
    return assessment_json({.board = game.position()}, assess(game, options, max_solutions)).text();
  });
}

}  // namespace

void define_levels(py::module_& module) {
  module.attr("default_max_solutions") = default_max_solutions;
  module.def("seed_of", seed_of);
  module.def("generate", generate);
  module.def("assess", assess_game);
}

}  // namespace floodit::python
