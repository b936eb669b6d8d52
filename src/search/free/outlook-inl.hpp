#if defined(FLOODIT_SEARCH_FREE_OUTLOOK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_FREE_OUTLOOK_INL
#undef FLOODIT_SEARCH_FREE_OUTLOOK_INL
#else
#define FLOODIT_SEARCH_FREE_OUTLOOK_INL
#endif

#include <algorithm>
#include <optional>
#include <vector>

#include "lanes/rows-inl.hpp"
#include "search/free/cover.hpp"
#include "search/free/slots.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Two regions that a blob leaves far apart.
struct Ends {
  /// The span cut for the blob joined to a piece, by these two alone.
  [[nodiscard]] bool are_near(const std::uint8_t* piece_depth, int left) const {
    const int detour =
        std::min(first_depth, piece_depth[first]) + std::min(second_depth, piece_depth[second]);
    return std::min<int>(direct, detour) <= 2 * left;
  }

  std::uint32_t first = 0;
  std::uint32_t second = 0;
  std::uint8_t first_depth = 0;
  std::uint8_t second_depth = 0;
  /// Their distance with nothing contracted.
  std::uint8_t direct = 0;
};

/// The cuts: which of a blob's children cannot be finished in the moves left?
///
/// If the child is part of a cheapest answer, what is left is a game on the graph with the child
/// contracted to one region, of its colour. That is false of other blobs, but no others are needed:
/// see docs/proofs.md. A region's *depth* is its distance from the child. Each cut holds for any
/// source that distances are taken from, so the parent's farthest regions serve as first guesses.
class Outlook {
 public:
  Outlook(const Slots& slots, std::optional<Shade> goal) : slots_(slots), goal_(goal) {}

  HWY_INLINE void set_parent(const std::uint8_t* depth) {
    fronts_.clear();
    deepest_.clear();
    Survey deepest;
    for (Shade shade = 0; shade < slots_.shades(); ++shade) {
      const Survey found = survey(depth, depth, 0, slots_.begin(shade), slots_.end(shade));
      if (found.distances != 0) {
        fronts_.push_back({shade, found.farthest, slots_.of(shade).data(), slots_.begin(shade) / 64,
                           (slots_.end(shade) + 63) / 64});
        deepest_.push_back(static_cast<Slot>(found.farthest));
        deepest = found.reach > deepest.reach ? found : deepest;
      }
    }
    const std::uint32_t first = deepest.farthest;
    const std::uint32_t second = survey_all(first, depth).farthest;
    ends_ = {first, second, depth[first], depth[second], slots_.distances(first)[second]};
    open_.resize(fronts_.size());
  }

  [[nodiscard]] const Ends& ends() const { return ends_; }

  /// A region of each colour outside the parent. A piece without one leaves all of those colours.
  [[nodiscard]] std::span<const Slot> deepest() const { return deepest_; }

  /// The colour cut. Every colour but the last must be *finished*: each of its regions must have
  /// been recoloured. A move recolours regions for the first time in one colour at most, so each
  /// finishes at most one.
  HWY_INLINE bool has_few_colors(const std::uint64_t* child, Shade own, int left) {
    open_count_ = 0;
    is_own_outside_ = false;
    bool has_goal = !goal_ || goal_ == own;
    for (const Front& front : fronts_) {
      std::uint64_t outside = 0;
      for (std::size_t word = front.first_word; word < front.end_word; ++word) {
        outside |= front.regions[word] & ~child[word];
      }
      open_[open_count_] = &front;
      open_count_ += outside != 0 ? 1 : 0;
      is_own_outside_ |= outside != 0 && front.shade == own;
      has_goal |= outside != 0 && front.shade == goal_;
    }
    to_finish_ = static_cast<int>(open_count_) + (is_own_outside_ ? 0 : 1) - (has_goal ? 1 : 0);
    return to_finish_ <= left;
  }

  /// The other two cuts. Requires that the same child has just passed `has_few_colors`.
  [[nodiscard]] HWY_INLINE bool is_compact(const std::uint8_t* depth, Shade own, int left) const {
    return can_finish_a_color(depth, own, left) && has_short_span(depth, left);
  }

 private:
  /// A colour with regions outside the parent.
  struct Front {
    Shade shade;
    std::uint32_t deepest;
    const std::uint64_t* regions;
    std::size_t first_word;
    std::size_t end_word;
  };

  /// The first-colour cut. The first colour to be finished must leave a move for each of the
  /// others, and until then the moves must `Cover` it.
  [[nodiscard]] HWY_INLINE bool can_finish_a_color(const std::uint8_t* depth, Shade own,
                                                   int left) const {
    if (to_finish_ == 0 || (!is_own_outside_ && goal_ != own)) {
      return true;
    }
    for (std::size_t number = 0; number < open_count_; ++number) {
      const Front& front = *open_[number];
      if (front.shade != goal_ && can_cover(front, depth, own, left - (to_finish_ - 1))) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] HWY_INLINE bool can_cover(const Front& front, const std::uint8_t* depth, Shade own,
                                          int moves) const {
    constexpr int sweeps = 3;
    std::uint32_t source = front.deepest;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      const Survey found = survey(slots_.distances(source), depth, depth[source],
                                  slots_.begin(front.shade), slots_.end(front.shade));
      const std::uint32_t child = front.shade == own ? 1U : 0U;
      const std::uint32_t child_at = std::min<std::uint32_t>(depth[source], Survey::horizon);
      if (moves_to_cover(found.distances | child << child_at) > moves) {
        return false;
      }
      source = found.farthest;
    }
    return true;
  }

  /// The span cut. All that is left must become one blob, which spans at most twice its cost.
  [[nodiscard]] HWY_INLINE bool has_short_span(const std::uint8_t* depth, int left) const {
    const Survey first = survey_all(ends_.first, depth);
    return static_cast<int>(std::max(first.reach, survey_all(first.farthest, depth).reach)) <=
           2 * left;
  }

  [[nodiscard]] HWY_INLINE Survey survey_all(std::uint32_t source,
                                             const std::uint8_t* depth) const {
    return survey(slots_.distances(source), depth, depth[source], 0,
                  static_cast<std::uint32_t>(slots_.count()));
  }

  const Slots& slots_;
  std::optional<Shade> goal_;

  std::vector<Front> fronts_;
  std::vector<Slot> deepest_;
  Ends ends_;

  /// The first `open_count_` are the fronts that the child leaves.
  std::vector<const Front*> open_;
  std::size_t open_count_ = 0;
  bool is_own_outside_ = false;
  int to_finish_ = 0;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
