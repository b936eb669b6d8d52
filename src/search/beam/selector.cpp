#include "search/beam/selector.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>

namespace floodit::detail {
namespace {

constexpr std::size_t largest_family = 128;
// A family's work grows as the product of these.
constexpr std::size_t most_listed = 32 * largest_family;
constexpr std::size_t most_admitted = 8 * largest_family;
/// In sixteenths of the width.
constexpr std::size_t shortest_shortlist = 24;
constexpr std::size_t longest_shortlist = 192;

constexpr std::uint64_t any_score = std::numeric_limits<std::uint64_t>::max();

constexpr auto is_better_child = [](const Selector::Child& first, const Selector::Child& second) {
  return std::tie(first.standing.score, first.standing.untouched, first.step.parent,
                  first.step.color) < std::tie(second.standing.score, second.standing.untouched,
                                               second.step.parent, second.step.color);
};

constexpr auto is_earlier_child = [](const Selector::Child& first, const Selector::Child& second) {
  return std::tie(first.step.parent, first.step.color) <
         std::tie(second.step.parent, second.step.color);
};

// The more colours there are, the more ways there are to almost the same state, and the more it
// pays to weed them out. With few, doing so would often lose the optimum.
std::size_t family_size_for(std::size_t colors) {
  return std::clamp<std::size_t>(6 * colors, 48, largest_family);
}
std::uint32_t most_tolerance_for(std::size_t colors) {
  return static_cast<std::uint32_t>(std::min<std::size_t>(3 * colors / 2, 36));
}

}  // namespace

Selector::Selector(const DistanceScorer& scorer, std::size_t colors, Workers& workers,
                   std::size_t threads)
    : scorer_(scorer),
      colors_(colors),
      family_size_(family_size_for(colors)),
      workers_(workers),
      desks_(threads) {}

std::uint64_t Selector::bytes(std::size_t width, std::size_t threads, std::size_t colors,
                              std::size_t distance_bytes) {
  // A vector that is growing holds up to three times its size.
  const std::uint64_t desk =
      3 * (std::uint64_t{sizeof(Child)} * std::min(width, family_size_for(colors)) * colors +
           std::uint64_t{distance_bytes} * std::min(width, most_admitted));
  const std::uint64_t admitted =
      std::min(colors, most_admitted / family_size_for(colors) + 1) * width;
  return threads * desk + 5 * sizeof(Child) * admitted + sizeof(std::uint64_t) * width * colors;
}

bool Selector::select(const BeamLayer& layer, std::size_t width) {
  const std::uint64_t worst = score_in_place(layer, width * shortlist_sixteenths_ / 16);
  families_.resize((layer.size() + family_size_ - 1) / family_size_);
  const auto sift = [&](std::size_t family, std::size_t worker) {
    sift_family(layer, family, worst, std::min(width, most_admitted), desks_[worker]);
  };
  if (!share_out(workers_, desks_.size(), families_.size(), 1, sift)) {
    return false;
  }
  selected_.clear();
  for (const std::vector<Child>& family : families_) {
    selected_.insert(selected_.end(), family.begin(), family.end());
  }
  adapt(selected_.size() >= width, worst == any_score);
  keep_best(width);
  return true;
}

/// About the score of the child in that place, judged by a sample.
std::uint64_t Selector::score_in_place(const BeamLayer& layer, std::size_t place) const {
  constexpr std::size_t place_in_sample = 128;
  const std::size_t count = layer.size() * colors_;
  if (place >= count) {
    return any_score;
  }
  std::size_t stride = std::max<std::size_t>(1, place / place_in_sample);
  while (std::gcd(stride, colors_) != 1) {
    ++stride;
  }
  std::vector<std::uint64_t> sample;
  sample.reserve(count / stride + 1);
  for (std::size_t child = 0; child < count; child += stride) {
    const std::uint32_t gain = layer.gains[0][child];
    sample.push_back(gain == 0 ? any_score : layer.standings[child / colors_].score - gain);
  }
  const auto found = sample.begin() + static_cast<std::ptrdiff_t>(place / stride);
  std::nth_element(sample.begin(), found, sample.end());
  return *found;
}

void Selector::sift_family(const BeamLayer& layer, std::size_t family, std::uint64_t worst,
                           std::size_t most, Desk& desk) {
  desk.shortlist.clear();
  const std::size_t end = std::min(layer.size(), (family + 1) * family_size_);
  for (auto parent = static_cast<std::uint32_t>(family * family_size_); parent < end; ++parent) {
    const auto [score, untouched] = layer.standings[parent];
    const std::uint64_t least_gain = score > worst ? score - worst : 1;
    const std::uint32_t* gains = layer.gains[parent];
    for (Color color = 0; color < colors_; ++color) {
      if (gains[color] >= least_gain) {
        desk.shortlist.push_back({{score - gains[color], untouched}, {parent, color}});
      }
    }
  }
  std::sort(desk.shortlist.begin(), desk.shortlist.end(), is_better_child);
  desk.shortlist.resize(std::min(desk.shortlist.size(), most_listed));
  desk.rivals.clear();
  std::vector<Child> admitted;
  for (const Child& child : desk.shortlist) {
    if (admitted.size() < most && scorer_.admit(layer.outlooks[child.step.parent], child.step.color,
                                                tolerance_, desk.rivals)) {
      admitted.push_back(child);
    }
  }
  std::sort(admitted.begin(), admitted.end(), is_earlier_child);
  families_[family] = std::move(admitted);
}

/// Seeks the shortest shortlist, and the highest tolerance, that still fill a layer.
void Selector::adapt(bool is_full, bool listed_all) {
  constexpr std::uint32_t tolerance_step = 4;
  if (is_full) {
    shortlist_sixteenths_ = std::max(shortest_shortlist, shortlist_sixteenths_ * 15 / 16);
    tolerance_ = std::min(most_tolerance_for(colors_), tolerance_ + tolerance_step);
  } else if (listed_all || shortlist_sixteenths_ == longest_shortlist) {
    tolerance_ -= std::min(tolerance_, tolerance_step);
  } else {
    shortlist_sixteenths_ = std::min(longest_shortlist, shortlist_sixteenths_ * 5 / 4);
  }
}

void Selector::keep_best(std::size_t width) {
  if (selected_.size() > width) {
    std::vector<Child> ranked = selected_;
    const auto first_cut = ranked.begin() + static_cast<std::ptrdiff_t>(width);
    std::nth_element(ranked.begin(), first_cut, ranked.end(), is_better_child);
    std::erase_if(selected_,
                  [&](const Child& child) { return !is_better_child(child, *first_cut); });
  }
}

}  // namespace floodit::detail
