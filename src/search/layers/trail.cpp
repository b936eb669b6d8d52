#include "search/layers/trail.hpp"

#include <algorithm>

namespace floodit::detail::layers {

std::vector<Color> Trail::moves_to(Step step) const {
  std::vector<Color> moves;
  for (; step != root; step = links_[step].from) {
    moves.push_back(links_[step].move);
  }
  std::reverse(moves.begin(), moves.end());
  return moves;
}

void Trail::prune(std::vector<Step>& ends) {
  if (links_.size() < 4 * size_when_pruned_) {
    return;
  }
  constexpr Step unused = 0;
  constexpr Step used = 1;
  std::vector<Step> renumbered(links_.size(), unused);
  for (const Step end : ends) {
    renumbered[end] = used;
  }
  for (std::size_t step = links_.size() - 1; step > root; --step) {
    renumbered[links_[step].from] |= renumbered[step];
  }
  renumbered[root] = root;
  Step count = 1;
  for (std::size_t step = 1; step < links_.size(); ++step) {
    if (renumbered[step] == used) {
      links_[count] = {renumbered[links_[step].from], links_[step].move};
      renumbered[step] = count++;
    }
  }
  links_.resize(count);
  size_when_pruned_ = count;
  for (Step& end : ends) {
    end = renumbered[end];
  }
}

}  // namespace floodit::detail::layers
