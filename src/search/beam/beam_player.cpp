#include "search/beam/beam_player.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "lanes/distance_scorer.hpp"

namespace floodit::detail {
namespace {

using Word = BeamPlayer::Word;

Word bit_of(Region region) { return Word{1} << (region % 64); }
bool has(const Word* set, Region region) { return (set[region / 64] & bit_of(region)) != 0; }

std::uint64_t hash_of(Region region) {
  const std::uint64_t spread = (region + std::uint64_t{1}) * 0x9E3779B97F4A7C15;
  return (spread ^ spread >> 29U) * spread;
}

}  // namespace

BeamPlayer::BeamPlayer(const RegionGraph& graph)
    : graph_(graph),
      words_(DistanceScorer::set_words(graph)),
      first_link_(graph.color_count(), end_of_list),
      finished_in_(graph.color_count()) {}

void BeamPlayer::start(Word* state) {
  std::vector<Word> before(2 * words_);
  before[0] = before[words_] = bit_of(RegionGraph::start);
  play(before.data(), graph_.color(RegionGraph::start), state);
}

template <class Visit>
void BeamPlayer::for_each_on_front(const Word* state, Visit visit) const {
  for (std::size_t word = 0; word < words_; ++word) {
    for (Word bits = state[words_ + word]; bits != 0; bits &= bits - 1) {
      visit(static_cast<Region>(64 * word) + static_cast<Region>(std::countr_zero(bits)));
    }
  }
}

void BeamPlayer::load(const Word* state) {
  for (const Color color : moves_) {
    first_link_[color] = end_of_list;
  }
  moves_.clear();
  links_.clear();
  loaded_ = state;
  for_each_on_front(state, [&](Region region) {
    Region& first = first_link_[graph_.color(region)];
    if (first == end_of_list) {
      moves_.push_back(graph_.color(region));
    }
    links_.push_back({region, std::exchange(first, static_cast<Region>(links_.size()))});
  });
}

std::optional<std::uint64_t> BeamPlayer::touch(Color color, Word* touched) {
  std::copy_n(loaded_, words_, touched);
  gained_count_ = 0;
  for (Region link = first_link_[color]; link != end_of_list; link = links_[link].next) {
    touch_around(links_[link].region, touched);
  }
  if (gained_count_ == 0) {
    return std::nullopt;
  }
  finish_colors(touched);
  std::uint64_t hash = 0;
  for (const Region region : std::span(gained_.data(), gained_count_)) {
    hash += hash_of(region);
  }
  return hash;
}

void BeamPlayer::play(const Word* state, Color color, Word* child) {
  std::copy_n(state, 2 * words_, child);
  Word* front = child + words_;
  gained_count_ = 0;
  for_each_on_front(state, [&](Region region) {
    if (graph_.color(region) == color) {
      front[region / 64] ^= bit_of(region);
      touch_around(region, child);
    }
  });
  finish_colors(child);
  for (const Region region : std::span(gained_.data(), gained_count_)) {
    front[region / 64] |= bit_of(region);
  }
}

void BeamPlayer::touch_around(Region region, Word* touched) {
  const auto neighbors = graph_.neighbors(region);
  std::size_t count = gained_count_;
  if (gained_.size() < count + neighbors.size()) {
    gained_.resize(2 * (count + neighbors.size()));
  }
  for (const Region neighbor : neighbors) {
    gained_[count] = neighbor;
    count += has(touched, neighbor) ? 0U : 1U;
    touched[neighbor / 64] |= bit_of(neighbor);
  }
  gained_count_ = count;
}

// Only a colour that has just gained a region can have become wholly touched.
void BeamPlayer::finish_colors(Word* touched) {
  ++finish_calls_;
  const auto is_touched = [&](Region region) { return has(touched, region); };
  for (std::size_t next = 0; next < gained_count_; ++next) {
    const Color color = graph_.color(gained_[next]);
    const auto regions = graph_.regions_of(color);
    if (is_touched(regions.front()) && finished_in_[color] != finish_calls_ &&
        std::all_of(regions.begin(), regions.end(), is_touched)) {
      finished_in_[color] = finish_calls_;
      for (const Region region : regions) {
        touch_around(region, touched);
      }
    }
  }
}

}  // namespace floodit::detail
