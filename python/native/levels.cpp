#include "limits.hpp"
#include "module.hpp"

namespace floodit::python {
namespace {

Series make_series(int rows, int columns, int colors, std::uint64_t seed,
                   std::optional<Estimate> par, const std::optional<std::string>& difficulty,
                   const ReadOptions& layout, std::optional<Board> shape, double cluster,
                   bool climb) {
  return {.recipe = {rows, columns, colors, seed},
          .filter = {par, difficulty ? std::optional(difficulty_named(*difficulty)) : std::nullopt},
          .layout = layout,
          .shape = std::move(shape),
          .cluster = cluster,
          .climb = climb};
}

auto plain_rating(const Rating& rating) {
  return std::tuple(
      rating.par, rating.greedy,
      rating.difficulty ? std::optional(to_string(*rating.difficulty)) : std::nullopt);
}

/// The levels found, and why no more were: an exception, or `None`.
py::tuple generate(const Series& series, std::uint64_t after, std::size_t count,
                   std::optional<int> slack, const Limits& limits) {
  std::vector<std::tuple<Game, std::uint64_t, decltype(plain_rating({}))>> levels;
  const auto keep = [&](const Level& level) {
    if (level.rating.stop != Stop::interrupted) {
      levels.emplace_back(Game::of(level.puzzle(slack)), level.number, plain_rating(level.rating));
    }
    return true;
  };
  Remark failure;
  const py::tuple found = watched(limits, [&](const Options& options) {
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

py::tuple assess_board(const Board& board, int max_solutions, const Limits& limits) {
  return watched(limits, [&](const Options& options) {
    const Assessment found = assess(board, options, max_solutions);
    const std::optional<Playtest>& test = found.playtest;
    return std::tuple(
        plain_rating(found.rating), found.solutions, found.all_solutions,
        test ? std::optional(std::tuple(test->score, test->chances, test->stars)) : std::nullopt,
        to_string(found.stop));
  });
}

}  // namespace

void define_levels(py::module_& module) {
  module.attr("default_max_solutions") = default_max_solutions;
  py::class_<Series>(module, "Series").def(py::init(&make_series));
  module.def("seed_of", seed_of);
  module.def("generate", generate);
  module.def("assess", assess_board);
}

}  // namespace floodit::python
