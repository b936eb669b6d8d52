// Each search returns plain tuples, paired with what Python raised while it ran.
#include "limits.hpp"
#include "module.hpp"

namespace floodit::python {
namespace {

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

auto plain_answer(const Board& board, Options options, bool with_proof) {
  std::optional<std::string> proof;
  if (with_proof) {
    options.on_proof = [&text = proof.emplace()](std::string_view piece) { text += piece; };
  }
  const Result result = solve(board, options);
  return std::tuple(result.taps, result.lower_bound, to_string(result.stop), result.seconds,
                    result.counters.states(), std::move(proof));
}

py::tuple solve_one(const Board& board, const Limits& limits, bool with_proof) {
  return watched(limits,
                 [&](const Options& options) { return plain_answer(board, options, with_proof); });
}

py::tuple solve_many(const std::vector<const Board*>& boards, const Limits& limits,
                     bool with_proof) {
  return watched_batch(boards, limits, [&](const Board& board, const Options& share) {
    return plain_answer(board, share, with_proof);
  });
}

auto plain_hint(const Board& board, const Options& options) {
  const Hint found = hint(board, options);
  std::vector<std::tuple<Tap, Estimate, bool>> choices;
  choices.reserve(found.choices.size());
  for (const Choice& choice : found.choices) {
    choices.emplace_back(Tap{choice.cell, choice.color}, choice.moves, choice.gains);
  }
  return std::tuple(found.taps, found.moves_left, choices, to_string(found.stop));
}

py::tuple find_hint(const Board& board, const Limits& limits) {
  return watched(limits, [&](const Options& options) { return plain_hint(board, options); });
}

py::tuple hint_many(const std::vector<const Board*>& boards, const Limits& limits) {
  return watched_batch(boards, limits, plain_hint);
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

}  // namespace

void define_searches(py::module_& module) {
  py::class_<Limits>(module, "Limits").def(py::init(&make_limits));
  module.def("solve", solve_one);
  module.def("solve_many", solve_many);
  module.def("hint", find_hint);
  module.def("hint_many", hint_many);
  module.def("review", find_review);
}

}  // namespace floodit::python
