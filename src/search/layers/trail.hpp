#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail::layers {

/// The moves that led to each state, as a tree. The first step of each is its start.
class Trail {
 public:
  using Step = std::uint32_t;
  static constexpr Step root = 0;

  Step add(Step from, Color move) {
    links_.push_back({from, move});
    return static_cast<Step>(links_.size() - 1);
  }

  [[nodiscard]] std::vector<Color> moves_to(Step step) const;

  /// Now and then forgets the steps that lead to none of `ends`, and renumbers those.
  void prune(std::vector<Step>& ends);

  [[nodiscard]] std::size_t bytes() const { return links_.capacity() * sizeof(Link); }

 private:
  struct Link {
    Step from;
    Color move;
  };

  std::vector<Link> links_ = {{root, 0}};
  std::size_t size_when_pruned_ = 1;
};

}  // namespace floodit::detail::layers
