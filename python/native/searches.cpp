// Each search returns the library's JSON, paired with what Python raised while it ran.
#include "module.hpp"
#include "watch.hpp"

namespace floodit::python {
namespace {

using Games = std::vector<const Game*>;

/// Searches the games side by side. One that is never begun has `None`.
template <class Search>
py::tuple watched_batch(const Games& games, const Arguments& limits, Search search) {
  return watched(limits, [&](const Options& options) {
    std::vector<std::optional<decltype(search(*games[0], options))>> all(games.size());
    std::size_t taken = 0;
    const auto next = [&]() -> std::optional<Batch::Job> {
      if (taken == games.size()) {
        return std::nullopt;
      }
      return Batch::Job{[&, at = taken++](const Options& share) {
        all[at] = search(*games[at], share);
        return Batch::Done{[] { return true; }};
      }};
    };
    run_batch({next}, options);
    return all;
  });
}

/// The JSON comes with the number of states and the certificate, which are no part of it.
auto answer(const Game& game, Options options, bool with_proof) {
  std::optional<std::string> proof;
  if (with_proof) {
    options.on_proof = [&text = proof.emplace()](std::string_view piece) { text += piece; };
  }
  const Result result = solve(game.position(), options);
  return std::tuple(result_json(game.position(), result).text(), result.counters.states(),
                    std::move(proof));
}

py::tuple solve_one(const Game& game, const Arguments& given) {
  const auto with_proof = argument<bool>(given, "proof");
  Watch watch(given);
  watch.report_progress(game.position(), argument<py::object>(given, "on_progress"));
  const auto found = without_gil([&] { return answer(game, watch.options(), with_proof); });
  return py::make_tuple(found, watch.raised());
}

py::tuple solve_many(const Games& games, const Arguments& given) {
  const auto with_proof = argument<bool>(given, "proof");
  return watched_batch(games, given, [&](const Game& game, const Options& share) {
    return answer(game, share, with_proof);
  });
}

std::string find_hint(const Game& game, const Options& options) {
  return hint_json(game, hint(game.position(), options)).text();
}

py::tuple hint_one(const Game& game, const Arguments& limits) {
  return watched(limits, [&](const Options& options) { return find_hint(game, options); });
}

py::tuple hint_many(const Games& games, const Arguments& limits) {
  return watched_batch(games, limits, find_hint);
}

py::tuple review_game(const Game& game, const Arguments& limits) {
  return watched(limits, [&](const Options& options) {
    const Review found = review_taps(game.opening(), game.taps(), game.move_limit(), options);
    return review_json(game, found).text();
  });
}

std::optional<bool> within(Estimate range, std::int64_t limit) { return range.within(limit); }

}  // namespace

void define_searches(py::module_& module) {
  module.def("solve", solve_one);
  module.def("solve_many", solve_many);
  module.def("hint", hint_one);
  module.def("hint_many", hint_many);
  module.def("review", review_game);
  module.def("within", within);
}

}  // namespace floodit::python
