// Whole numbers only, so that every platform plays the same games. Filters choose boards for seeds
// by the score, so change nothing that it depends on.
#include "levels/playtest.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <optional>

#include "board/neighbors.hpp"
#include "graph/patches.hpp"
#include "levels/random.hpp"
#include "levels/rating.hpp"

namespace floodit::detail {
namespace {

/// What a player likes in a move: the cells or the patches that it takes, or what it opens up.
enum class Taste : std::uint8_t { cells, patches, opening };

/// Three tastes, each with three degrees of care.
constexpr std::size_t temperaments = 9;

class CasualPlayer {
 public:
  CasualPlayer(const Board& board, const RegionGraph& graph)
      : board_(board), graph_(graph), patches_(graph), move_of_color_(board.color_count()) {}

  /// The number of moves, unless it was told to stop.
  std::optional<int> play(std::size_t game, const std::function<bool()>& keep_going) {
    patches_.restart();
    unfinished_.resize(board_.needs_taps() ? graph_.size() : 0);
    std::iota(unfinished_.begin(), unfinished_.end(), Region{0});
    std::optional<Region> last;
    if (!board_.needs_taps()) {
      last = graph_.region_of(start_cell(board_));
    }
    int length = 0;
    for (; look(last, static_cast<Taste>(game % 3)); ++length) {
      const Move move = choose(static_cast<int>(game / 3 % 3) + 1);
      patches_.recolor(move.patch, move.color);
      last = move.patch;
      if (++moves_made_ % moves_per_poll == 0 && !keep_going()) {
        return std::nullopt;
      }
    }
    std::vector<int> islands_in(board_.color_count());
    for (Region region = 0; region < graph_.size(); ++region) {
      islands_in[patches_.color(region)] += patches_.is_patch(region) ? 1 : 0;
    }
    return length + closing_moves(board_, islands_in);
  }

 private:
  static constexpr int moves_per_poll = 64;
  static constexpr int glances = 8;

  struct Move {
    Region patch;
    Color color;
    std::uint64_t worth;
  };

  /// Lists the moves that it notices: on the patch last played and, if the rules allow another, on
  /// a few more. Returns whether there are any.
  bool look(std::optional<Region> last, Taste taste) {
    noticed_.clear();
    if (last) {
      notice(*last, taste);
    }
    for (int left = !last || board_.rules().free ? glances : 0; left > 0 && !unfinished_.empty();) {
      const Region region = random_.take_from(unfinished_);
      if (patches_.is_patch(region) && (region == last || notice(region, taste))) {
        glanced_.push_back(region);
        --left;
      }
    }
    unfinished_.insert(unfinished_.end(), glanced_.begin(), glanced_.end());
    glanced_.clear();
    return !noticed_.empty();
  }

  bool notice(Region patch, Taste taste) {
    const std::size_t first = noticed_.size();
    const std::span<const Region> border = patches_.border(patch);
    for (const Region other : border) {
      const Color color = patches_.color(other);
      std::size_t& move = move_of_color_[color];
      if (move < first || move >= noticed_.size() || noticed_[move].color != color) {
        move = noticed_.size();
        noticed_.push_back({patch, color, 0});
      }
      noticed_[move].worth += worth(patch, border.size(), other, taste);
    }
    return noticed_.size() > first;
  }

  std::size_t worth(Region patch, std::size_t border_size, Region other, Taste taste) {
    if (taste == Taste::patches) {
      return 1;
    }
    const bool by_cells = taste == Taste::cells;
    const std::size_t gain = by_cells ? patches_.cell_count(other) : patches_.count_beyond(other);
    if (!board_.rules().free) {
      return gain;
    }
    // A speck that is painted into its background gains no more than it brings.
    return by_cells ? std::min<std::size_t>(gain, patches_.cell_count(patch))
                    : std::min(gain + 1, border_size);
  }

  /// A move's odds are its worth squared `care` times.
  Move choose(int care) {
    constexpr unsigned fraction_bits = 16;
    std::uint64_t best = 1;
    for (const Move& move : noticed_) {
      best = std::max(best, move.worth);
    }
    std::uint64_t total = 0;
    for (Move& move : noticed_) {
      std::uint64_t odds = (move.worth << fraction_bits) / best;
      for (int time = 0; time < care; ++time) {
        odds = odds * odds >> fraction_bits;
      }
      move.worth = total += odds + 1;
    }
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): it has noticed a move.
    const std::uint64_t drawn = random_.next() % total;
    return *std::find_if(noticed_.begin(), noticed_.end(),
                         [&](const Move& move) { return move.worth > drawn; });
  }

  const Board& board_;
  const RegionGraph& graph_;
  Patches patches_;
  SplitMix random_{0};
  /// Every patch that touches another is among these.
  std::vector<Region> unfinished_;
  std::vector<Region> glanced_;
  std::vector<Move> noticed_;
  std::vector<std::size_t> move_of_color_;
  std::uint64_t moves_made_ = 0;
};

double in_thousandths(std::int64_t part, std::int64_t whole) {
  const std::int64_t rounded = (2000 * part + whole) / (2 * whole);
  return static_cast<double>(rounded) / 1000;
}

}  // namespace

std::vector<int> simulate_games(const Board& board, const Options& options) {
  constexpr double least_seconds = 2;
  const auto keep_going = [&, start = std::chrono::steady_clock::now()] {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    return !(options.cancelled && options.cancelled()) &&
           (!options.time_limit ||
            spent.count() < std::max(least_seconds, *options.time_limit / 2));
  };
  constexpr std::size_t most_games = 1000;
  constexpr std::size_t regions_in_all = std::size_t{1} << 20U;
  const RegionGraph graph = RegionGraph::of_all_islands(board);
  const std::size_t games = std::clamp(regions_in_all / graph.size(), temperaments, most_games);
  CasualPlayer player(board, graph);
  std::vector<int> lengths;
  while (lengths.size() < games) {
    const std::optional<int> length = player.play(lengths.size(), keep_going);
    if (!length) {
      return {};
    }
    lengths.push_back(*length);
  }
  std::sort(lengths.begin(), lengths.end());
  return lengths;
}

Playtest playtest_of(const std::vector<int>& lengths, int par) {
  const auto games = static_cast<std::int64_t>(lengths.size());
  Playtest playtest;
  std::int64_t over = 0;
  for (std::int64_t ended = 0, limit = par; ended < games; ++limit) {
    ended = std::upper_bound(lengths.begin(), lengths.end(), limit) - lengths.begin();
    playtest.chances.push_back(in_thousandths(ended, games));
    over += games - ended;
  }
  playtest.score = in_thousandths(over, games);
  constexpr std::array<std::size_t, 3> tenths = {1, 5, 9};
  for (std::size_t star = 0; star < tenths.size(); ++star) {
    const int reached = lengths[(tenths.at(star) * lengths.size() + 9) / 10 - 1];
    playtest.stars.at(star) = std::max(reached, star == 0 ? par : playtest.stars.at(star - 1) + 1);
  }
  return playtest;
}

}  // namespace floodit::detail
