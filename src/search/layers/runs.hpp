#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace floodit::detail::layers {

/// A region's number in the order of `Arms`.
using Place = std::uint32_t;

/// A set of places, as the first of each run and the one past its last, in rising order.
/// {0, 1, 2, 5} is 0 3 5 6. Behind a narrow front it is short, however much is touched.
using Runs = std::span<const Place>;

inline bool contains(Runs runs, Place place) {
  constexpr std::size_t few = 16;
  if (runs.size() > few) {
    return (std::upper_bound(runs.begin(), runs.end(), place) - runs.begin()) % 2 == 1;
  }
  bool inside = false;
  for (const Place edge : runs) {
    inside = inside != (edge <= place);
  }
  return inside;
}

inline bool is_subset(Runs part, Runs whole) {
  std::size_t run = 0;
  for (std::size_t edge = 0; edge < part.size(); edge += 2) {
    while (run < whole.size() && whole[run + 1] < part[edge + 1]) {
      run += 2;
    }
    if (run == whole.size() || whole[run] > part[edge]) {
      return false;
    }
  }
  return true;
}

/// Lists that lie end to end in one block. A list is appended to `items` and then closed.
template <class Item>
class Lists {
 public:
  [[nodiscard]] std::size_t size() const { return begins_.size() - 1; }
  std::span<const Item> operator[](std::size_t list) const {
    return {items.data() + begins_[list], begins_[list + 1] - begins_[list]};
  }
  [[nodiscard]] std::size_t bytes() const {
    return items.capacity() * sizeof(Item) + begins_.capacity() * sizeof(std::size_t);
  }

  void close() { begins_.push_back(items.size()); }
  void add(std::span<const Item> list) {
    for (const Item& item : list) {
      items.push_back(item);
    }
    close();
  }
  void clear() {
    items.clear();
    begins_.resize(1);
  }

  std::vector<Item> items;

 private:
  std::vector<std::size_t> begins_ = {0};
};

}  // namespace floodit::detail::layers
