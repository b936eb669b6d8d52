// Each search returns plain tuples, paired with what Python raised while it ran.
#include "module.hpp"
#include "watch.hpp"

namespace floodit::python {
namespace {

struct Limits {
  Options options;
  py::object cancelled;
  py::object on_progress;
};

Limits make_limits(std::optional<double> time_limit, std::size_t memory_limit, int threads,
                   py::object cancelled, std::optional<int> max_moves, std::string_view algorithm,
                   py::object on_progress) {
  return {{.algorithm = algorithm_named(algorithm),
           .time_limit = time_limit,
           .max_moves = max_moves,
           .memory_limit = memory_limit,
           .threads = threads},
          std::move(cancelled),
          std::move(on_progress)};
}

template <class Search>
py::tuple watched(const Limits& limits, Search search) {
  Watch watch(limits.cancelled, limits.on_progress);
  const Options options = watch.attach(limits.options);
  const auto found = without_gil([&] { return search(options); });
  return py::make_tuple(found, watch.raised());
}

auto plain(const Result& result) {
  return std::tuple(result.taps, result.lower_bound, to_string(result.stop), result.seconds);
}

py::tuple solve_one(const Board& board, const Limits& limits) {
  return watched(limits, [&](const Options& options) { return plain(solve(board, options)); });
}

py::tuple solve_many(const std::vector<const Board*>& boards, const Limits& limits) {
  return watched(limits, [&](const Options& options) {
    // A board that is never begun keeps no answer.
    std::vector<std::optional<decltype(plain(Result()))>> all(boards.size());
    std::size_t taken = 0;
    const auto next = [&]() -> std::optional<Batch::Job> {
      if (taken == boards.size()) {
        return std::nullopt;
      }
      return Batch::Job{[&, at = taken++](const Options& share) {
        all[at] = plain(solve(*boards[at], share));
        return Batch::Done{[] { return true; }};
      }};
    };
    run_batch({next}, options);
    return all;
  });
}

py::tuple find_hint(const Board& board, const Limits& limits) {
  return watched(limits, [&](const Options& options) {
    const Hint found = hint(board, options);
    std::vector<std::tuple<Tap, Estimate, bool>> choices;
    choices.reserve(found.choices.size());
    for (const Choice& choice : found.choices) {
      choices.emplace_back(Tap{choice.cell, choice.color}, choice.moves, choice.gains);
    }
    return std::tuple(found.taps, found.moves_left, choices, to_string(found.stop));
  });
}

py::tuple find_review(const Game& game, std::optional<int> move_limit, const Limits& limits) {
  return watched(limits, [&](const Options& options) {
    const Review found = review_taps(game.opening(), game.taps(), move_limit, options);
    std::vector<std::tuple<Tap, Estimate, Estimate, std::optional<Tap>>> moves;
    moves.reserve(found.moves.size());
    for (const ReviewedMove& move : found.moves) {
      moves.emplace_back(
          Tap{move.cell, move.played}, move.game, move.lost,
          move.better ? std::optional(Tap{move.better_cell, *move.better}) : std::nullopt);
    }
    return std::tuple(found.par, moves, found.finish_taps, found.limit_lost_after,
                      to_string(found.stop), found.limit_maybe_lost_earlier);
  });
}

Series make_series(int rows, int columns, int colors, std::uint64_t seed,
                   std::optional<Estimate> par, const std::optional<std::string>& difficulty,
                   const ReadOptions& layout) {
  return {{rows, columns, colors, seed},
          {par, difficulty ? std::optional(difficulty_named(*difficulty)) : std::nullopt},
          layout};
}

/// The levels found, and why no more were: an exception, or `None`.
py::tuple generate(const Series& series, std::uint64_t after, std::size_t count,
                   const Limits& limits) {
  std::vector<std::tuple<Board, std::uint64_t, Estimate, int, std::optional<std::string_view>>>
      levels;
  const auto keep = [&](const Level& level) {
    const Rating& rating = level.rating;
    if (rating.stop != Stop::interrupted) {
      levels.emplace_back(
          level.board, level.number, rating.par, rating.greedy,
          rating.difficulty ? std::optional(to_string(*rating.difficulty)) : std::nullopt);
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

}  // namespace

void define_searches(py::module_& module) {
  py::class_<Limits>(module, "Limits").def(py::init(&make_limits));
  py::class_<Series>(module, "Series").def(py::init(&make_series));
  module.def("solve", solve_one);
  module.def("solve_many", solve_many);
  module.def("hint", find_hint);
  module.def("review", find_review);
  module.def("generate", generate);
}

}  // namespace floodit::python
