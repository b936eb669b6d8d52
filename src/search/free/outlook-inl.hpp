#if defined(FLOODIT_SEARCH_FREE_OUTLOOK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_FREE_OUTLOOK_INL
#undef FLOODIT_SEARCH_FREE_OUTLOOK_INL
#else
#define FLOODIT_SEARCH_FREE_OUTLOOK_INL
#endif

#include <algorithm>
#include <optional>
#include <vector>

#include "lanes/quick_survey-inl.hpp"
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

  /// The same for a block of pieces, from their depths slot by slot. It may pass more.
  [[nodiscard]] HWY_INLINE ColumnSet near_ones(const std::uint8_t* by_slot, int left) const {
    if (std::min({int{direct}, first_depth + second_depth, 255}) <= 2 * left) {
      return ColumnSet::full();
    }
    return sets_with_sum_at_most(static_cast<std::uint8_t>(2 * left),
                                 by_slot + first * BitColumns::block_size, first_depth,
                                 by_slot + second * BitColumns::block_size, second_depth);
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
  Outlook(const Slots& slots, std::optional<Shade> goal)
      : slots_(slots), goal_(goal), quick_(slots.count()) {}

  HWY_INLINE void set_parent(const std::uint8_t* depth) {
    depth_ = depth;
    is_aimed_ = false;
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
    for (Front& front : fronts_) {
      std::uint64_t outside = 0;
      for (std::size_t word = front.first_word; word < front.end_word; ++word) {
        outside |= front.regions[word] & ~child[word];
      }
      open_[open_count_] = &front;
      open_count_ += outside != 0 ? 1 : 0;
      is_own_outside_ |= outside != 0 && front.shade == own;
      has_goal |= outside != 0 && front.shade == goal_;
    }
    to_finish_ = count_to_finish(open_count_, is_own_outside_, has_goal);
    return to_finish_ <= left;
  }

  /// Whether `has_few_colors` and `is_compact` might both pass the parent joined to a piece. It
  /// takes only their first step, for all the colours at once, which cuts nearly every join.
  HWY_INLINE bool might_pass(const std::uint8_t* piece_depth, Shade own, int left) {
    if (!QuickSurvey::exists || slots_.shades() > QuickSurvey::most_colors ||
        (!is_aimed_ && !aim(own))) {
      return true;
    }
    std::uint64_t detours = 0;
    for (const Front& front : fronts_) {
      detours |= std::uint64_t{std::min(depth_[front.source], piece_depth[front.source])}
                 << (8U * front.shade);
    }
    const std::array<std::uint64_t, 2> found = quick_.distances(depth_, piece_depth, detours);
    const int moves = left - (parent_to_finish_ - 1);
    const auto own_at =
        std::min<std::uint64_t>(detours >> (8U * own) & 0xFFU, QuickSurvey::horizon);
    bool might = false;
    for (const Front& front : fronts_) {
      const auto distances = static_cast<std::uint32_t>(
          found[front.shade / 4U] >> (16U * (front.shade % 4U)) & 0xFFFFU);
      const int cover = moves_to_cover<16>(distances | (front.shade == own ? 1U << own_at : 0));
      // If the piece finishes a colour, fewer moves are needed for the rest.
      might |= (int{distances == 0} | (int{cover <= moves} & int{front.shade != goal_})) != 0;
    }
    return might;
  }

  /// The other two cuts. Requires that the same child has just passed `has_few_colors`.
  [[nodiscard]] HWY_INLINE bool is_compact(const std::uint8_t* depth, Shade own, int left) {
    return can_finish_a_color(depth, own, left) && has_short_span(depth, left);
  }

 private:
  /// A colour with regions outside the parent.
  struct Front {
    Shade shade;
    /// At first its deepest region, and then the source that last made a cut.
    std::uint32_t source;
    const std::uint64_t* regions;
    std::size_t first_word;
    std::size_t end_word;
  };

  /// Returns whether the first-colour cut applies to a child that leaves all the parent's colours.
  bool aim(Shade own) {
    const auto is_outside = [&](std::optional<Shade> shade) {
      return std::any_of(fronts_.begin(), fronts_.end(),
                         [&](const Front& front) { return front.shade == shade; });
    };
    parent_to_finish_ = count_to_finish(fronts_.size(), is_outside(own),
                                        !goal_ || goal_ == own || is_outside(goal_));
    is_aimed_ = parent_to_finish_ > 0 && (is_outside(own) || goal_ == own);
    for (const Front& front : fronts_) {
      quick_.set_color(front.shade, slots_.begin(front.shade), slots_.end(front.shade),
                       slots_.distances(front.source));
    }
    return is_aimed_;
  }

  static int count_to_finish(std::size_t outside, bool is_own_outside, bool has_goal) {
    return static_cast<int>(outside) + (is_own_outside ? 0 : 1) - (has_goal ? 1 : 0);
  }

  /// The first-colour cut. The first colour to be finished must leave a move for each of the
  /// others, and until then the moves must `Cover` it.
  [[nodiscard]] HWY_INLINE bool can_finish_a_color(const std::uint8_t* depth, Shade own, int left) {
    if (to_finish_ == 0 || (!is_own_outside_ && goal_ != own)) {
      return true;
    }
    for (std::size_t number = 0; number < open_count_; ++number) {
      Front& front = *open_[number];
      if (front.shade != goal_ && can_cover(front, depth, own, left - (to_finish_ - 1))) {
        return true;
      }
    }
    return false;
  }

  /// A few sweeps from end to end find most cuts. The regions about as deep as the last end find
  /// nearly all the rest, and every blob that is cut spares many joins.
  [[nodiscard]] HWY_INLINE bool can_cover(Front& front, const std::uint8_t* depth, Shade own,
                                          int moves) {
    constexpr int sweeps = 3;
    constexpr int shallower_by = 2;
    const std::uint32_t begin = slots_.begin(front.shade);
    const std::uint32_t end = slots_.end(front.shade);
    std::uint32_t farthest = front.source;
    const auto is_cut_from = [&](std::uint32_t source) HWY_ATTR {
      const Survey found = survey(slots_.distances(source), depth, depth[source], begin, end);
      const std::uint32_t child = front.shade == own ? 1U : 0U;
      const std::uint32_t child_at = std::min<std::uint32_t>(depth[source], Survey::horizon);
      farthest = found.farthest;
      if (moves_to_cover<32>(found.distances | child << child_at) <= moves) {
        return false;
      }
      is_aimed_ &= source == front.source;
      front.source = source;
      return true;
    };
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      if (is_cut_from(farthest)) {
        return false;
      }
    }
    const int least = std::max(1, depth[farthest] - shallower_by);
    for (std::uint32_t source = begin; source < end; ++source) {
      if (depth[source] >= least && is_cut_from(source)) {
        return false;
      }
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
  const std::uint8_t* depth_ = nullptr;

  QuickSurvey quick_;
  /// Whether that has the fronts' sources.
  bool is_aimed_ = false;
  int parent_to_finish_ = 0;

  /// The first `open_count_` are the fronts that the child leaves.
  std::vector<Front*> open_;
  std::size_t open_count_ = 0;
  bool is_own_outside_ = false;
  int to_finish_ = 0;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
