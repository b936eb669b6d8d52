#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <floodit/board.hpp>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace floodit {

enum class Algorithm {
  automatic,  ///< The fast one.
  dfs,        ///< Depth-first branch and bound, for study and comparison.
  ida,        ///< IDA*, likewise.
  astar,      ///< A*, likewise.
};

/// In the order of the values. `algorithm_named` throws `std::invalid_argument` for any other text.
inline constexpr std::array<std::string_view, 4> algorithm_names = {"auto", "dfs", "ida", "astar"};
[[nodiscard]] Algorithm algorithm_named(std::string_view name);

/// Why a search ended.
enum class Stop {
  proved,       ///< No shorter answer exists.
  decided,      ///< `Options::max_moves` has its yes or no, and the answer is not proved shortest.
  time,         ///< `Options::time_limit` ran out.
  memory,       ///< Memory ran out.
  interrupted,  ///< `Options::cancelled` returned true.
};

/// "proved", "decided", "time", "memory" or "interrupted".
[[nodiscard]] std::string_view to_string(Stop stop);

/// A number of moves that is known to lie in a range.
struct Estimate {
  int at_least = 0;
  int at_most = 0;

  [[nodiscard]] bool proved() const { return at_least == at_most; }
  /// Whether the number is no more than `limit`; `std::nullopt` if the range does not settle it.
  [[nodiscard]] std::optional<bool> within(std::int64_t limit) const {
    return at_least <= limit && limit < at_most ? std::nullopt : std::optional(at_most <= limit);
  }
  friend Estimate operator+(Estimate range, int moves) {
    return {range.at_least + moves, range.at_most + moves};
  }
  friend bool operator==(const Estimate&, const Estimate&) = default;
};

/// A search under way.
struct Progress {
  int length = 0;
  int lower_bound = 0;
  double seconds = 0;
  /// The answer of that length. It lasts only until the callback returns.
  std::span<const Color> moves = {};
  /// The same answer with its cells.
  std::span<const Tap> taps = {};

  [[nodiscard]] Estimate optimum() const { return {lower_bound, length}; }
};

/// The callbacks run on the thread that called `solve`. What they throw passes through it.
struct Options {
  Algorithm algorithm = Algorithm::automatic;
  /// In seconds; `std::nullopt` for none. The first answer is always completed.
  std::optional<double> time_limit = 10.0;
  /// Stop once it is known whether this many moves are enough.
  std::optional<int> max_moves = std::nullopt;
  /// The bytes that this call may hold. The first answer takes what it needs regardless.
  std::size_t memory_limit = std::size_t{1} << 30U;
  /// Counting the calling thread. A proved result has the same moves for any number, though in the
  /// free game only if there is no time limit.
  int threads = 1;
  /// Called when the length or the bound has changed, and about ten times a second.
  std::function<void(const Progress&)> on_progress = nullptr;
  /// Polled every few milliseconds at most. Return true to get the best answer so far.
  std::function<bool()> cancelled = nullptr;
  /// If set, receives piece by piece a certificate of `Result::lower_bound`, for `check_proof`.
  /// Only `Algorithm::automatic` writes them.
  std::function<void(std::string_view)> on_proof = nullptr;
  /// Whether to fill `Result::trace`. Only the classic searches can.
  bool trace = false;
};

/// The work done. It repeats exactly on one thread with no time limit, within one release.
struct Counters {
  std::uint64_t proof_states = 0;  ///< States visited by the exact search.
  std::uint64_t beam_states = 0;   ///< States ranked while shortening the answer.

  [[nodiscard]] std::uint64_t states() const { return proof_states + beam_states; }
};

/// What a classic search has learnt: that it has an answer of `bound` moves, or that none is so
/// short.
struct Step {
  int bound = 0;
  bool found = false;
  /// Those visited since the step before.
  std::uint64_t states = 0;
};

struct Result {
  /// The shortest answer found. It has been replayed on the board's cells.
  std::vector<Color> moves;
  /// No answer is shorter than this.
  int lower_bound = 0;
  Stop stop = Stop::proved;
  double seconds = 0;
  Counters counters;
  /// The same answer with its cells, for `replay`. Unless the game is free, each is the start.
  std::vector<Tap> taps = {};
  std::vector<Step> trace = {};

  [[nodiscard]] int length() const { return static_cast<int>(moves.size()); }
  [[nodiscard]] Estimate optimum() const { return {lower_bound, length()}; }
  [[nodiscard]] bool optimal() const { return optimum().proved(); }
  /// Whether `max_moves` are enough; `std::nullopt` if this result does not settle it.
  [[nodiscard]] std::optional<bool> solvable_in(int max_moves) const {
    return optimum().within(max_moves);
  }
};

/// Finds the fewest moves that make the board one colour. Many threads may call it at once.
/// Throws `std::invalid_argument` for an unplayable board, a negative limit or no threads, and
/// `std::bad_alloc` if memory runs out before there is any answer.
[[nodiscard]] Result solve(const Board& board, const Options& options = {});

}  // namespace floodit
