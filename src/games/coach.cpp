#include <algorithm>
#include <chrono>
#include <floodit/coach.hpp>
#include <floodit/verify.hpp>
#include <tuple>

#include "graph/region_graph.hpp"

namespace floodit {
namespace {

/// Shares one time limit among several searches.
class Searches {
 public:
  explicit Searches(const Options& options)
      : options_{.algorithm = options.algorithm,
                 .time_limit = options.time_limit,
                 .memory_limit = options.memory_limit,
                 .threads = options.threads,
                 .cancelled = options.cancelled} {}

  /// Uses up to one of `shares` of the time left.
  Result run(const Board& board, std::size_t shares, std::optional<int> max_moves = std::nullopt) {
    Options options = options_;
    options.max_moves = max_moves;
    if (options_.time_limit && began_) {
      options.time_limit = std::max(0.0, *options_.time_limit - seconds());
    }
    if (options.time_limit) {
      *options.time_limit /= static_cast<double>(shares);
    }
    began_ = true;
    Result result = solve(board, options);
    if (result.stop != Stop::proved && result.stop != Stop::decided && stop_ != Stop::interrupted) {
      stop_ = result.stop;
    }
    return result;
  }

  /// Even a search with no time makes a first answer, which many times over would be slow.
  [[nodiscard]] bool are_over() {
    if (stop_ == Stop::proved && options_.time_limit && seconds() >= *options_.time_limit) {
      stop_ = Stop::time;
    }
    return stop_ == Stop::interrupted || (options_.time_limit && seconds() >= *options_.time_limit);
  }

  [[nodiscard]] Stop stop(bool all_proved) const { return all_proved ? Stop::proved : stop_; }

 private:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  Options options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool began_ = false;
  Stop stop_ = Stop::proved;
};

std::vector<bool> gaining_colors(const Board& board) {
  const detail::RegionGraph graph(board);
  std::vector<bool> gains(board.color_count());
  for (const detail::Region region : graph.neighbors(detail::RegionGraph::start)) {
    gains[graph.color(region)] = true;
  }
  return gains;
}

}  // namespace

// Flooding more never hurts, so after any move the old answer still works. A move therefore
// leaves either one move fewer to make or just as many, and one yes-or-no search tells which.
Hint hint(const Board& board, const Options& options) {
  Searches searches(options);
  Hint result;
  const Result best = searches.run(board, 2);
  result.moves = best.moves;
  result.moves_left = {best.lower_bound, best.length()};
  if (best.moves.empty()) {
    return result;
  }
  const std::vector<bool> gains = gaining_colors(board);
  auto shares = static_cast<std::size_t>(std::count(gains.begin(), gains.end(), true));
  for (Color color = 0; color < board.color_count(); ++color) {
    Choice choice{
        color, {best.lower_bound + (gains[color] ? 0 : 1), best.length() + 1}, gains[color]};
    if (color == best.moves.front()) {
      choice.moves.at_most = best.length();
    } else if (gains[color] && !searches.are_over()) {
      const Result rest = searches.run(play(board, {color}), --shares, best.length() - 1);
      choice.moves = {std::max(best.lower_bound, rest.lower_bound + 1),
                      std::min(best.length(), rest.length()) + 1};
      if (rest.length() + 1 < result.moves_left.at_most) {
        result.moves_left.at_most = rest.length() + 1;
        result.moves = rest.moves;
        result.moves.insert(result.moves.begin(), color);
      }
    }
    result.choices.push_back(choice);
  }
  std::stable_sort(result.choices.begin(), result.choices.end(),
                   [&](const Choice& a, const Choice& b) {
                     return std::tuple(a.moves.at_most, a.color != result.moves.front(), !a.gains) <
                            std::tuple(b.moves.at_most, b.color != result.moves.front(), !b.gains);
                   });
  result.stop =
      searches.stop(std::all_of(result.choices.begin(), result.choices.end(),
                                [](const Choice& choice) { return choice.moves.proved(); }));
  return result;
}

Review review(const Board& board, const std::vector<Color>& played, std::optional<int> move_limit,
              const Options& options) {
  static_cast<void>(verify(board, played));
  Searches searches(options);
  Result rest = searches.run(board, played.empty() ? 1 : 2);
  // For each position, the whole game's length with the best play from there.
  std::vector<Estimate> games = {{rest.lower_bound, rest.length()}};
  std::vector<std::optional<Color>> advice;
  Board position = board;
  for (const Color color : played) {
    const auto made = static_cast<int>(games.size());
    advice.push_back(rest.moves.empty() ? std::nullopt : std::optional(rest.moves.front()));
    position = play(position, {color});
    int at_least = std::max(games.back().at_least, made);
    if (advice.back() == color) {
      rest.moves.erase(rest.moves.begin());
    } else if (!rest.moves.empty() && !searches.are_over()) {
      // Earlier positions are much the hardest.
      Result other = searches.run(
          position, std::min<std::size_t>(3, played.size() + 1 - games.size()), rest.length() - 1);
      at_least = std::max(at_least, made + other.lower_bound);
      if (other.length() <= rest.length()) {
        rest = std::move(other);
      }
    }
    games.push_back({at_least, made + rest.length()});
  }
  // A later way to finish serves earlier positions too, if only by following the game to it.
  for (std::size_t move = played.size(); move-- > 0;) {
    games[move].at_most = std::min(games[move].at_most, games[move + 1].at_most);
    games[move].at_least = std::max(games[move].at_least, games[move + 1].at_least - 1);
  }

  Review result{.par = games[0], .moves = {}, .finish = rest.moves};
  for (std::size_t move = 0; move < played.size(); ++move) {
    const Estimate before = games[move];
    const Estimate after = games[move + 1];
    const Estimate lost{std::max(0, after.at_least - before.at_most),
                        std::min(1, after.at_most - before.at_least)};
    result.moves.push_back(
        {played[move], after, lost, after.at_most > before.at_most ? advice[move] : std::nullopt});
  }
  for (std::size_t made = games.size();
       move_limit && made-- > 0 && games[made].at_least > *move_limit;) {
    result.limit_lost_after = static_cast<int>(made);
    result.limit_maybe_lost_earlier = made > 0 && games[made - 1].at_most > *move_limit;
  }
  result.stop = searches.stop(
      std::all_of(games.begin(), games.end(), [](const Estimate& game) { return game.proved(); }));
  return result;
}

}  // namespace floodit
