#pragma once

#include <cstdint>
#include <vector>

namespace floodit::detail {

/// Superset dominance for a beam's layer: a state within another can do nothing that the other
/// cannot. Comparing all pairs would cost more than it gains, and nearly all such pairs are near
/// relatives, so a state is compared only with those whose parents are near its own.
class Relatives {
 public:
  /// Touched sets have `words` words. Each run of `reach` parents in family order is one family.
  Relatives(std::size_t words, std::size_t parents, std::size_t reach);

  /// `touched` must stay valid.
  void add(const std::uint64_t* touched, std::size_t parent);
  [[nodiscard]] bool dominate(const std::uint64_t* touched, std::size_t parent);

 private:
  bool contains(const std::uint64_t* outer, const std::uint64_t* inner);

  std::size_t words_;
  std::size_t reach_;
  /// The sets of each run of `reach_` parents.
  std::vector<std::vector<const std::uint64_t*>> families_;
  /// The word that last told two sets apart, which will most likely do so again.
  std::size_t telling_word_ = 0;
};

}  // namespace floodit::detail
