#include "search/beam/beam_player.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace floodit::detail {
namespace {

/// Neighbours are copied this many at a time, so that how many there are seldom causes a branch.
constexpr std::size_t neighbors_per_copy = 8;

}  // namespace

BeamPlayer::BeamPlayer(const RegionGraph& graph)
    : graph_(graph),
      set_words_(set_words(graph)),
      bit_of_(graph.size()),
      first_bit_{0},
      first_neighbor_{0} {
  region_at_.reserve(graph.size());
  for (Color color = 0; color < graph.color_count(); ++color) {
    for (const Region region : graph.regions_of(color)) {
      const auto neighbors = graph.neighbors(region);
      bit_of_[region] = static_cast<Region>(region_at_.size());
      region_at_.push_back(region);
      first_neighbor_.push_back(first_neighbor_.back() +
                                static_cast<std::uint32_t>(neighbors.size()));
    }
    first_bit_.push_back(static_cast<Region>(region_at_.size()));
  }
  neighbors_.resize(first_neighbor_.back() + neighbors_per_copy);
  for (std::size_t bit = 0; bit < region_at_.size(); ++bit) {
    const auto neighbors = graph.neighbors(region_at_[bit]);
    std::copy(neighbors.begin(), neighbors.end(), &neighbors_[first_neighbor_[bit]]);
  }
}

void BeamPlayer::start(Region region, Word* position) const {
  std::fill_n(position, 2 * set_words_, 0);
  position[region / 64] = Word{1} << (region % 64);
  Word* untouched = position + 2 * set_words_;
  for (Color color = 0; color < graph_.color_count(); ++color) {
    untouched[color] = graph_.regions_of(color).size();
  }
  --untouched[graph_.color(region)];
  untouched[graph_.color_count()] = graph_.size() - 1;
  const auto neighbors = graph_.neighbors(region);
  Trail trail{{neighbors.begin(), neighbors.end()}, {}};
  touch(trail.regions, position, trail);
  for (std::size_t next = 0; next < trail.to_finish.size(); ++next) {
    play(position, trail.to_finish[next], trail);
  }
}

std::span<const Region> BeamPlayer::play(Word* position, Color color, Trail& trail) const {
  Word* front = position + set_words_;
  const std::size_t end = first_bit_[color + 1];
  const std::size_t most =
      first_neighbor_[end] - first_neighbor_[first_bit_[color]] + neighbors_per_copy;
  if (trail.regions.size() < most) {
    trail.regions.resize(most);
  }
  const Region* neighbors = neighbors_.data();
  const std::uint32_t* first_neighbor = first_neighbor_.data();
  Region* listed = trail.regions.data();
  for (std::size_t bit = first_bit_[color]; bit < end; bit = bit / 64 * 64 + 64) {
    const std::size_t word = bit / 64;
    Word bits = front[word] & (~Word{0} << (bit % 64));
    if (word == end / 64) {
      bits &= (Word{1} << (end % 64)) - 1;
    }
    front[word] ^= bits;
    for (; bits != 0; bits &= bits - 1) {
      const auto flooded = 64 * word + static_cast<std::size_t>(std::countr_zero(bits));
      const Region* from = neighbors + first_neighbor[flooded];
      const std::size_t count = first_neighbor[flooded + 1] - first_neighbor[flooded];
      for (std::size_t done = 0; done < count; done += neighbors_per_copy) {
        std::memcpy(listed + done, from + done, sizeof(Region) * neighbors_per_copy);
      }
      listed += count;
    }
  }
  return touch({trail.regions.data(), listed}, position, trail);
}

void BeamPlayer::list_front(const Word* position, std::vector<Region>& front) const {
  front.clear();
  for (std::size_t word = 0; word < set_words_; ++word) {
    for (Word bits = position[set_words_ + word]; bits != 0; bits &= bits - 1) {
      const Region region =
          region_at_[64 * word + static_cast<std::size_t>(std::countr_zero(bits))];
      const auto neighbors = graph_.neighbors(region);
      // The farthest come last, and are the likeliest to be untouched.
      if (!std::all_of(neighbors.rbegin(), neighbors.rend(),
                       [&](Region neighbor) { return has(position, neighbor); })) {
        front.push_back(region);
      }
    }
  }
}

/// Returns those of the regions that were untouched, which it moves to their beginning.
std::span<const Region> BeamPlayer::touch(std::span<Region> regions, Word* position,
                                          Trail& trail) const {
  std::size_t count = 0;
  // Marking 64 before moving any spares each load the wait for the last store's address.
  for (std::size_t first = 0; first < regions.size(); first += 64) {
    const std::size_t size = std::min<std::size_t>(64, regions.size() - first);
    Word fresh = 0;
    for (std::size_t place = 0; place < size; ++place) {
      const Region region = regions[first + place];
      fresh |= (~position[region / 64] >> (region % 64) & 1U) << place;
      position[region / 64] |= Word{1} << (region % 64);
    }
    for (; fresh != 0; fresh &= fresh - 1) {
      regions[count++] = regions[first + static_cast<std::size_t>(std::countr_zero(fresh))];
    }
  }
  Word* front = position + set_words_;
  Word* untouched = front + set_words_;
  for (const Region region : regions.first(count)) {
    front[bit_of_[region] / 64] |= Word{1} << (bit_of_[region] % 64);
    if (--untouched[graph_.color(region)] == 0 && graph_.color(region) != graph_.goal()) {
      trail.to_finish.push_back(graph_.color(region));
    }
  }
  untouched[graph_.color_count()] -= count;
  return regions.first(count);
}

}  // namespace floodit::detail
