// Layers: version 2, and version 3 for the fixed game.
#include <algorithm>
#include <span>
#include <utility>

#include "proof/checks.hpp"

namespace floodit::checker {
namespace {

/// The regions from `begin` to before `end`.
struct Run {
  std::size_t begin;
  std::size_t end;
};

/// A set of regions, as runs in rising order with gaps between them.
using Runs = std::vector<Run>;

bool has(const Runs& runs, std::size_t region) {
  const auto run = std::partition_point(runs.begin(), runs.end(),
                                        [&](const Run& some) { return some.end <= region; });
  return run != runs.end() && run->begin <= region;
}

void unite(const Runs& one, const Runs& other, Runs& both) {
  both.clear();
  for (auto left = one.begin(), right = other.begin(); left != one.end() || right != other.end();) {
    const bool from_left =
        right == other.end() || (left != one.end() && left->begin < right->begin);
    const Run run = from_left ? *left++ : *right++;
    if (both.empty() || both.back().end < run.begin) {
      both.push_back(run);
    } else {
      both.back().end = std::max(both.back().end, run.end);
    }
  }
}

/// An untouched region, and the colour of a touched one next to it.
struct Exit {
  std::size_t color;
  std::size_t region;

  bool operator==(const Exit& other) const {
    return color == other.color && region == other.region;
  }
  bool operator<(const Exit& other) const {
    return color != other.color ? color < other.color : region < other.region;
  }
};

using Exits = std::span<const Exit>;

/// Takes the exits of the first colour off the front: all that its move touches.
Exits take_move(Exits& exits) {
  std::size_t count = 1;
  while (count < exits.size() && exits[count].color == exits[0].color) {
    ++count;
  }
  return std::exchange(exits, exits.subspan(count)).first(count);
}

struct State {
  Runs touched;
  /// All of them, in order and once each, after `tidy`.
  std::vector<Exit> exits;

  void tidy() {
    std::erase_if(exits, [&](const Exit& exit) { return has(touched, exit.region); });
    std::sort(exits.begin(), exits.end());
    exits.erase(std::unique(exits.begin(), exits.end()), exits.end());
  }
};

class LayerChecker {
 public:
  LayerChecker(Regions regions, Lines& lines) : regions_(std::move(regions)), lines_(lines) {
    // A walk around a tree crosses a narrow front only a few times, so a touched set has few runs.
    regions_.renumber(/*depth_first=*/true);
    std::vector<bool> is_added(regions_.color.size());
    for (const std::size_t region : regions_.of_cell) {
      if (region != none && !is_added[region] &&
          (regions_.start == none || region == regions_.start)) {
        is_added[region] = true;
        add_start(region);
      }
    }
  }

  std::size_t check() {
    read_limit();
    std::string_view word = lines_.next_line();
    for (; word == "layer"; word = lines_.next_line()) {
      add_layer();
      ++depth_;
    }
    lines_.require(word == "bound", "expected a layer or the bound");
    const std::size_t claim = lines_.number(lines_.next_word());
    lines_.require(lines_.at_line_end(), "the bound has too many words");
    std::size_t fewest = none;
    for (const State& state : layer_) {
      fewest = std::min(fewest, moves_to_tips(state));
    }
    lines_.require(claim == std::min(limit_, depth_ + std::max(finishing_moves_, fewest)),
                   "the bound claimed is not the one that follows");
    return claim;
  }

 private:
  void add_start(std::size_t start) {
    State& state = layer_.emplace_back();
    state.touched = {{start, start + 1}};
    std::vector<Exit> around;
    for (const std::size_t region : regions_.neighbors[start]) {
      around.push_back({regions_.color[start], region});
    }
    play(state, around);
    close(state);
    finishing_moves_ = std::min(finishing_moves_, regions_.finishing_moves(start));
  }

  /// `limit LIMIT CELL...`.
  void read_limit() {
    constexpr std::size_t most_tips = 8;
    lines_.require(lines_.next_line() == "limit", "expected the limit");
    limit_ = lines_.number(lines_.next_word());
    while (!lines_.at_line_end()) {
      lines_.require(tips_.size() < most_tips, "the limit has too many words");
      const std::size_t tip = region_named(lines_.next_word(), regions_, lines_);
      tips_.emplace_back(tip, distances_to(tip, regions_.neighbors));
    }
  }

  /// `layer CODES`. Each state is built from the moves sent to it, so it holds by construction.
  void add_layer() {
    codes_ = lines_.next_word();
    target_ = 0;
    std::size_t most_states = 0;
    for (State& state : layer_) {
      lines_.require(!state.exits.empty(), "a layer follows one that has touched everything");
      if (depth_ + moves_to_tips(state) >= limit_) {
        state.exits.clear();
      }
      most_states += state.exits.size();
    }
    std::size_t states = 0;
    for (const State& state : layer_) {
      for (Exits rest = state.exits; !rest.empty();) {
        read_target(most_states);
        states = std::max(states, target_ + 1);
        next_.resize(std::max(next_.size(), states));
        send(state, take_move(rest), next_[target_]);
      }
    }
    lines_.require(codes_.empty() && lines_.at_line_end(), "a layer has too many moves");
    lines_.require(states > 0, "a layer follows one that has reached the limit");
    next_.resize(states);
    for (State& state : next_) {
      lines_.require(!state.touched.empty(), "no move leads to a state");
      close(state);
    }
    layer_.swap(next_);
    for (State& state : next_) {
      state.touched.clear();
      state.exits.clear();
    }
  }

  void read_target(std::size_t most_states) {
    constexpr const char* no_state = "there is no such state";
    constexpr std::size_t letters = 26;
    if (codes_.empty()) {
      lines_.require(lines_.at_line_end() && lines_.next_line() == "more", "a layer lacks a move");
      codes_ = lines_.next_word();
    }
    const auto digits = static_cast<std::size_t>(
        std::find_if(codes_.begin(), codes_.end(), [](char c) { return c >= 'a' && c <= 'z'; }) -
        codes_.begin());
    lines_.require(digits < codes_.size(), "expected a letter");
    const std::size_t high = digits == 0 ? 0 : lines_.number(codes_.substr(0, digits));
    lines_.require(high <= 2 * most_states / letters, no_state);
    const std::size_t code = high * letters + static_cast<std::size_t>(codes_[digits] - 'a');
    codes_.remove_prefix(digits + 1);
    // Below 0 it wraps to far too much.
    target_ = code % 2 == 0 ? target_ + code / 2 : target_ - (code + 1) / 2;
    lines_.require(target_ < most_states, no_state);
  }

  /// Makes `into` contain what `from` becomes by the move.
  void send(const State& from, Exits move, State& into) {
    const auto is_in = [&](const Run& run) {
      const auto around = std::partition_point(into.touched.begin(), into.touched.end(),
                                               [&](const Run& some) { return some.end < run.end; });
      return around != into.touched.end() && around->begin <= run.begin;
    };
    if (!std::all_of(from.touched.begin(), from.touched.end(), is_in)) {
      unite(into.touched, from.touched, united_);
      into.touched.swap(united_);
      into.exits.insert(into.exits.end(), from.exits.begin(), from.exits.end());
    }
    play(into, move);
  }

  /// The move's regions must be in order, and may not lie in the state's own exits.
  void play(State& state, Exits move) {
    gained_.clear();
    for (const Exit& gain : move) {
      if (!has(state.touched, gain.region)) {
        gained_.push_back({gain.region, gain.region + 1});
        for (const std::size_t next : regions_.neighbors[gain.region]) {
          if (!has(state.touched, next)) {
            state.exits.push_back({regions_.color[gain.region], next});
          }
        }
      }
    }
    if (!gained_.empty()) {
      unite(state.touched, gained_, united_);
      state.touched.swap(united_);
    }
  }

  /// Plays every finishing move that touches anything.
  void close(State& state) {
    state.tidy();
    for (Exits rest = state.exits; !rest.empty();) {
      if (const Exits move = take_move(rest);
          move[0].color != regions_.goal && has_all(state.touched, move[0].color)) {
        play(state, std::vector(move.begin(), move.end()));
        state.tidy();
        rest = state.exits;
      }
    }
  }

  [[nodiscard]] bool has_all(const Runs& touched, std::size_t color) {
    const std::vector<std::size_t>& same = regions_.of_color[color];
    // A region that was lacking last time most often still is.
    std::size_t& lacking = last_lacking_[color];
    if (lacking < same.size() && !has(touched, same[lacking])) {
      return false;
    }
    auto end = same.end();
    for (auto run = touched.rbegin();
         run != touched.rend() && end != same.begin() && end[-1] < run->end; ++run) {
      end = std::lower_bound(same.begin(), end, run->begin);
    }
    lacking = static_cast<std::size_t>(end - same.begin()) - 1;
    return end == same.begin();
  }

  /// A tip takes one move to leave the set, one for each step from there, and one to be flooded.
  [[nodiscard]] std::size_t moves_to_tips(const State& state) const {
    std::size_t most = 0;
    for (const auto& [tip, distance] : tips_) {
      if (!has(state.touched, tip)) {
        std::size_t nearest = distance.size();
        for (const Exit& exit : state.exits) {
          nearest = std::min(nearest, distance[exit.region]);
        }
        most = std::max(most, nearest + 2);
      }
    }
    return most;
  }

  Regions regions_;
  Lines& lines_;
  /// The fewest of any start.
  std::size_t finishing_moves_ = none;
  std::size_t limit_ = 0;
  /// Each with its distance from every region.
  std::vector<std::pair<std::size_t, std::vector<std::size_t>>> tips_;
  std::size_t depth_ = 0;
  std::vector<State> layer_;
  /// Its states are empty between layers, and keep their room.
  std::vector<State> next_;
  std::string_view codes_;
  std::size_t target_ = 0;
  Runs gained_;
  Runs united_;
  /// For each colour, a position among its regions.
  std::vector<std::size_t> last_lacking_ = std::vector<std::size_t>(regions_.of_color.size());
};

}  // namespace

std::size_t check_layers(Regions regions, Lines& lines) {
  return LayerChecker(std::move(regions), lines).check();
}

}  // namespace floodit::checker
