#pragma once

#include <array>
#include <cstdint>
#include <floodit/board.hpp>
#include <floodit/coach.hpp>
#include <floodit/formats.hpp>
#include <floodit/solve.hpp>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace floodit {

/// What a series of random boards is made from.
struct Recipe {
  int rows = 14;
  int columns = 14;
  int colors = 6;
  std::uint64_t seed = 0;
};

/// The seed that a text stands for. A whole number below 2^64 is itself, and any other text, such
/// as a date, gives one below 2^53 for good. Throws `std::invalid_argument` for a blank text.
[[nodiscard]] std::uint64_t seed_of(std::string_view text);

/// Board `number` of the series, with colours named 1, 2 and so on. It is never of one colour,
/// and is the same on every platform and in every later release.
/// Throws `std::invalid_argument` for fewer than two cells or colours, or too many.
[[nodiscard]] Board random_board(const Recipe& recipe, std::uint64_t number);

/// By how far greedy play falls short of par or, in the free game, by the score: see
/// docs/levels.md.
enum class Difficulty { easy, medium, hard };

/// In the order of the values. `difficulty_named` throws `std::invalid_argument` for any other
/// text.
inline constexpr std::array<std::string_view, 3> difficulty_names = {"easy", "medium", "hard"};
[[nodiscard]] Difficulty difficulty_named(std::string_view name);
[[nodiscard]] std::string_view to_string(Difficulty difficulty);

struct Rating {
  Estimate par;
  /// The moves of a player who always floods the most cells, taking the first colour on a tie.
  /// docs/levels.md says how it starts and ends under other rules.
  int greedy = 0;
  /// Unknown unless the par is proved and, in the free game, the score is known.
  std::optional<Difficulty> difficulty = std::nullopt;
  /// `Stop::proved` unless a limit kept the par, or a figure for a filter, from being found.
  Stop stop = Stop::proved;
  /// As `Playtest` has it. It is found in the free game, and if a filter asks for it.
  std::optional<double> score = std::nullopt;
  /// The number of shortest answers, if a filter asks for it.
  std::optional<int> solutions = std::nullopt;
};

/// Throws as `solve` does.
[[nodiscard]] Rating rate(const Board& board, const Options& options = {});

/// Which boards are wanted. What is left out may be anything.
struct LevelFilter {
  std::optional<Estimate> par = std::nullopt;
  /// By greedy play under all rules, since seeds keep their boards. In the free game, use `score`.
  std::optional<Difficulty> difficulty = std::nullopt;
  /// The lowest and the highest.
  std::optional<std::pair<double, double>> score = std::nullopt;
  /// The number of shortest answers.
  std::optional<Estimate> solutions = std::nullopt;

  [[nodiscard]] bool wants_all() const { return !par && !difficulty && !score && !solutions; }
  /// Throws `std::invalid_argument` for an empty range, and if no unsolved board of this one's size
  /// and rules has such a par.
  void require_possible(const Board& board) const;
};

/// The board's rating, or `std::nullopt` if it is proved not to fit, which is often much quicker.
/// Throws as `solve` does.
[[nodiscard]] std::optional<Rating> rate_if_fitting(const Board& board, const LevelFilter& filter,
                                                    const Options& options = {});

/// A board of a series, with its number in it.
struct Level {
  Board board;
  std::uint64_t number = 0;
  Rating rating;

  /// For writing: with its par if that is proved and, given `slack`, a limit that much above it.
  [[nodiscard]] Puzzle puzzle(std::optional<int> slack = std::nullopt) const;
};

/// `both` is the first two at once, and `rotation` is by half a turn.
enum class Symmetry { none, left_right, top_bottom, both, rotation };

/// In the order of the values. `symmetry_named` throws `std::invalid_argument` for any other text.
inline constexpr std::array<std::string_view, 5> symmetry_names = {
    "none", "left-right", "top-bottom", "both", "rotation"};
[[nodiscard]] Symmetry symmetry_named(std::string_view name);

struct Series {
  Recipe recipe = {};
  LevelFilter filter = {};
  /// The start, neighbours and rules, as for `lay_out`.
  ReadOptions layout = {};
  /// In place of the recipe's rectangle: a board whose walls, start, neighbours and rules are kept,
  /// and whose other cells get new colours. `read_shape` gives one.
  std::optional<Board> shape = std::nullopt;
  /// From 0 to 1: the share of the cells that take a neighbour's colour.
  double cluster = 0;
  /// Whether each board is changed cell by cell until it fits the filter, instead of skipped.
  bool climb = false;
  /// A cell that would have no mirror image becomes a wall in a rectangle, and is refused in a
  /// shape.
  Symmetry symmetry = Symmetry::none;
};

/// Board `number` of the series as it is drawn, before any filter or climb. Throws
/// `std::invalid_argument` for a series that can give none.
[[nodiscard]] Board draw_board(const Series& series, std::uint64_t number);

/// The search for a level gave up. `what()` says why.
class NoLevel : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// After this many boards in a row that do not fit, none is likely to.
inline constexpr std::size_t most_unfit_boards = 200'000;

/// The first board after number `after` that fits; 0 begins the series. Without a filter its par
/// may be unproved. With one, throws `NoLevel` if none is found within the time limit or
/// `most_unfit_boards`, or if one is left unproved: skipping that would make the series depend on
/// the clock. Throws as `random_board`, `lay_out`, `require_possible` and `solve` do.
[[nodiscard]] Level next_level(const Series& series, std::uint64_t after,
                               const Options& options = {});

/// The `count` levels that `next_level` would give one after another, found by rating boards side
/// by side on `Options::threads`. They go to `on_level` in order, on any thread, until it returns
/// false or the search is cancelled. Throws as `next_level` does. `on_progress` may not be called.
void find_levels(const Series& series, std::uint64_t after, std::size_t count,
                 const std::function<bool(const Level&)>& on_level, const Options& options = {});

}  // namespace floodit
