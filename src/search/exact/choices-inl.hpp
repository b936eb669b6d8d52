#if defined(FLOODIT_SEARCH_CHOICES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_CHOICES_INL
#undef FLOODIT_SEARCH_CHOICES_INL
#else
#define FLOODIT_SEARCH_CHOICES_INL
#endif

#include <algorithm>
#include <span>
#include <vector>

#include "search/exact/core_store-inl.hpp"
#include "search/exact/move_order-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Finds the lowest number of the least cost, with no branch to mispredict.
class Cheapest {
 public:
  HWY_INLINE void offer(std::size_t number, std::uint64_t cost) {
    key_ = std::min(key_, cost << 32U | number);
  }
  [[nodiscard]] HWY_INLINE std::size_t number() const { return static_cast<std::uint32_t>(key_); }

 private:
  std::uint64_t key_ = ~std::uint64_t{0};
};

/// The moves of one state, and the cores that close them. A core one level down is a *candidate*
/// if it is untouched in the state. It closes each move that floods none of its halo.
template <class Set>
class Choices {
 public:
  explicit Choices(const Rules<Set>& rules)
      : rules_(&rules), stride_((rules.color_count() + group_size - 1) / group_size * group_size) {}

  /// The colours of the front: the open ones, then the closed ones, the latest first.
  [[nodiscard]] std::span<const Color> moves() const { return {moves_.data(), move_count_}; }
  [[nodiscard]] std::span<const Color> open_moves() const { return {moves_.data(), open_count_}; }

  /// Of the candidates that close a move, the first of the least cost. Requires one.
  template <class Cost>
  [[nodiscard]] HWY_INLINE const Core<Set>& cheapest(Color color, Cost cost) const {
    Cheapest cheapest;
    for (std::size_t first = 0; first < candidates_.size(); first += batch_size) {
      for (std::uint64_t bits = closers(first, color); bits != 0; bits &= bits - 1) {
        const std::size_t number = first + static_cast<std::size_t>(std::countr_zero(bits));
        cheapest.offer(number, cost(*candidates_[number]));
      }
    }
    return *candidates_[cheapest.number()];
  }

  /// Starts afresh, with the moves that no known core closes.
  HWY_NOINLINE void list(const State<Set>& state, CoreStore<Set>& cores) {
    const Color colors = rules_->color_count();
    if (moves_.empty()) {
      moves_.resize(2 * colors + 2);
      closers_.resize(stride_);
      candidates_.reserve(batch_size);
    }
    candidates_.clear();
    cores_seen_ = cores.size();
    find_candidates(state, cores);
    const Probe<Set> front(state.front);
    mark_closers(front, 0);

    Color* const open = moves_.data();
    Color* const closed = open + colors + 1;
    std::size_t open_count = 0;
    std::size_t closed_count = 0;
    for (Color first = 0; first < colors; first += group_size) {
      std::uint64_t on_front = rules_->colors_in(front, first);
      for (Color color = first; color < std::min(first + group_size, colors);
           ++color, on_front >>= 1U) {
        const std::uint64_t is_closed = is_move_closed(color) ? 1 : 0;
        open[open_count] = closed[closed_count] = color;
        open_count += on_front & (is_closed ^ 1U);
        closed_count += on_front & is_closed;
      }
    }
    for (Color place = 0; place < colors; ++place) {
      open[open_count + place] = closed[place];
    }
    open_count_ = open_count;
    move_count_ = open_count + closed_count;
  }

  HWY_INLINE void sort(MoveOrder<Set>& order, const State<Set>& state) {
    if (open_count_ > 1) {
      open_count_ = order.sort(state, {moves_.data(), open_count_});
    }
  }

  /// Closes moves by the cores that have been learned since.
  HWY_NOINLINE void update(const State<Set>& state, const CoreStore<Set>& cores) {
    const std::size_t first = candidates_.size();
    for (const std::size_t end = cores.size(); cores_seen_ < end; ++cores_seen_) {
      if (const Core<Set>& core = cores[cores_seen_]; core.regions.is_within(state.untouched)) {
        candidates_.push_back(&core);
      }
    }
    mark_closers(Probe<Set>(state.front), first);
    std::size_t kept = 0;
    for (std::size_t place = 0; place < open_count_; ++place) {
      std::swap(moves_[place], moves_[kept]);
      kept += is_move_closed(moves_[kept]) ? 0U : 1U;
    }
    open_count_ = kept;
  }

  /// Gives up the open moves from that place on.
  void keep_first(std::size_t count) { open_count_ = count; }
  /// For a state that is passed over.
  void clear() { candidates_.clear(); }

  /// Keeps a copy of one candidate for each move that is closed, so that the store may forget.
  HWY_NOINLINE void detach(const State<Set>& state) {
    if (candidates_.empty()) {
      return;
    }
    std::vector<Core<Set>> copies;
    copies.reserve(move_count_);
    for (const Color color : moves()) {
      if (is_move_closed(color)) {
        copies.push_back(cheapest(color, [](const Core<Set>& /*core*/) { return 0U; }));
      }
    }
    copies_.swap(copies);
    candidates_.resize(copies_.size());
    for (std::size_t number = 0; number < copies_.size(); ++number) {
      candidates_[number] = &copies_[number];
    }
    mark_closers(Probe<Set>(state.front), 0);
  }

  /// Follows `detach`, once the store has renumbered its cores.
  void reattach(const CoreStore<Set>& cores) { cores_seen_ = cores.size(); }

 private:
  static constexpr Color group_size = Rules<Set>::group_size;
  static constexpr std::size_t batch_size = 64;

  [[nodiscard]] HWY_INLINE std::uint64_t closers(std::size_t first, Color color) const {
    return closers_[first / batch_size * stride_ + color];
  }

  [[nodiscard]] HWY_INLINE bool is_move_closed(Color color) const {
    std::uint64_t any = closers(0, color);
    for (std::size_t first = batch_size; first < candidates_.size(); first += batch_size) {
      any |= closers(first, color);
    }
    return any != 0;
  }

  HWY_INLINE void find_candidates(const State<Set>& state, CoreStore<Set>& cores) {
    if constexpr (Set::is_wide) {
      // Nearly every core that is touched meets the front, which is far less to ask the index for.
      cores.find_disjoint(state.front, candidates_);
      std::size_t kept = 0;
      for (const Core<Set>* core : candidates_) {
        candidates_[kept] = core;
        kept += core->regions.is_within(state.untouched) ? 1U : 0U;
      }
      candidates_.resize(kept);
    } else {
      cores.find_disjoint(rules_->all() - state.untouched, candidates_);
    }
  }

  /// For the candidates from `first` on.
  HWY_INLINE void mark_closers(const Probe<Set>& front, std::size_t first) {
    do {
      const std::size_t batch = first / batch_size;
      const std::size_t end = std::min(candidates_.size() - batch * batch_size, batch_size);
      if (closers_.size() <= batch * stride_) {
        closers_.resize((batch + 1) * stride_);
      }
      const Core<Set>* const* cores = candidates_.data() + batch * batch_size;
      for (Color color = 0; color < stride_; color += group_size) {
        std::uint64_t* const closers = &closers_[batch * stride_ + color];
        if (first % batch_size == 0) {
          std::fill_n(closers, group_size, 0);
        }
        rules_->color_group(color).mark_misses(
            front, first % batch_size, end,
            [&](std::size_t number) -> const Set& { return cores[number]->halo; }, closers);
      }
      first = (batch + 1) * batch_size;
    } while (first < candidates_.size());
  }

  const Rules<Set>* rules_;
  std::size_t stride_;
  std::vector<Color> moves_;
  std::size_t move_count_ = 0;
  std::size_t open_count_ = 0;
  std::vector<const Core<Set>*> candidates_;
  /// For each batch of candidates and each colour, a bit for each candidate that closes it.
  std::vector<std::uint64_t> closers_;
  std::size_t cores_seen_ = 0;
  std::vector<Core<Set>> copies_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
