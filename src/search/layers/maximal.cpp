#include "search/layers/maximal.hpp"

#include <algorithm>
#include <numeric>

namespace floodit::detail::layers {

bool Maximal::pick(const Lists<Place>& sets, Meter& meter) {
  sort(sets);
  kept_.clear();
  fronts_.clear();
  container_of_.resize(sets.size());
  for (const Counted& next : order_) {
    Front front = front_of(sets[next.set], next.in_rest);
    std::uint64_t work = 0;
    const std::size_t container = find_container(sets, sets[next.set], front, work);
    container_of_[next.set] = static_cast<std::uint32_t>(container);
    if (container == kept_.size()) {
      front.most_in_rest = std::max(next.in_rest, kept_.empty() ? 0 : fronts_.back().most_in_rest);
      kept_.push_back(next.set);
      fronts_.push_back(front);
    }
    if (!meter.spend(work)) {
      return false;
    }
  }
  return true;
}

/// Into buckets by the count in the main arm, and then each by the count in the rest.
void Maximal::sort(const Lists<Place>& sets) {
  counted_.resize(sets.size());
  std::uint32_t least = ~std::uint32_t{0};
  std::uint32_t most = 0;
  for (std::uint32_t set = 0; set < sets.size(); ++set) {
    const Runs runs = sets[set];
    std::uint32_t in_all = 0;
    std::uint32_t in_rest = 0;
    for (std::size_t edge = 0; edge < runs.size(); edge += 2) {
      in_all += runs[edge + 1] - runs[edge];
      in_rest += std::min(runs[edge + 1], main_begin_) - std::min(runs[edge], main_begin_);
    }
    counted_[set] = {in_all - in_rest, in_rest, set};
    least = std::min(least, in_all - in_rest);
    most = std::max(most, in_all - in_rest);
  }
  buckets_.assign(std::size_t{most - least} + 2, 0);
  for (const Counted& set : counted_) {
    ++buckets_[most - set.in_main + 1];
  }
  std::partial_sum(buckets_.begin(), buckets_.end(), buckets_.begin());
  order_.resize(sets.size());
  for (const Counted& set : counted_) {
    order_[buckets_[most - set.in_main]++] = set;
  }
  const auto comes_first = [](const Counted& one, const Counted& other) {
    return one.in_rest != other.in_rest ? one.in_rest > other.in_rest : one.set < other.set;
  };
  Counted* begin = order_.data();
  for (const std::uint32_t end : buckets_) {
    if (!std::is_sorted(begin, order_.data() + end, comes_first)) {
      std::sort(begin, order_.data() + end, comes_first);
    }
    begin = order_.data() + end;
  }
}

Maximal::Front Maximal::front_of(Runs runs, std::uint32_t in_rest) {
  Front front{0, runs.back(), in_rest};
  for (std::size_t edge = runs.size(); edge > 0 && front.end - runs[edge - 1] < 64; --edge) {
    front.bits ^= ~std::uint64_t{0} << (front.end - runs[edge - 1]);
  }
  return front;
}

std::size_t Maximal::find_container(const Lists<Place>& sets, Runs runs, Front front,
                                    std::uint64_t& work) const {
  std::size_t next = kept_.size();
  for (; next > 0 && fronts_[next - 1].most_in_rest >= front.most_in_rest; --next) {
    const Front& other = fronts_[next - 1];
    const Place lead = other.end - front.end;
    const bool may_contain =
        lead < 64 ? ((front.bits << lead) & ~other.bits) == 0 : other.end > front.end;
    work += may_contain ? 16 + runs.size() : 2;
    if (may_contain && is_subset(runs, sets[kept_[next - 1]])) {
      return next - 1;
    }
  }
  return kept_.size();
}

std::size_t Maximal::bytes() const {
  return sizeof(Counted) * (counted_.capacity() + order_.capacity()) +
         sizeof(Front) * fronts_.capacity() +
         sizeof(std::uint32_t) *
             (buckets_.capacity() + kept_.capacity() + container_of_.capacity());
}

}  // namespace floodit::detail::layers
