#if defined(FLOODIT_SEARCH_KNOWLEDGE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_KNOWLEDGE_INL
#undef FLOODIT_SEARCH_KNOWLEDGE_INL
#else
#define FLOODIT_SEARCH_KNOWLEDGE_INL
#endif

#include <algorithm>
#include <vector>

#include "search/exact/core_store-inl.hpp"
#include "search/exact/exchange.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// What one prover has learned, for each number of moves left: the cores, and the touched sets
/// known to be enough. It keeps within its memory by forgetting, and trades with other provers.
template <class Set>
class Knowledge {
 public:
  explicit Knowledge(std::size_t memory) : slabs_(memory), memory_(memory) {}

  /// Invalidates all references to cores' stores.
  void add_levels(std::size_t count) {
    if (count > levels_.capacity()) {
      levels_.reserve(count + 8);
    }
    while (levels_.size() < count) {
      levels_.push_back({CoreStore<Set>(slabs_), SetIndex<Set>(slabs_)});
    }
  }

  void limit_memory(std::size_t memory) { memory_ = memory; }
  void start_sharing() { sharing_ = true; }

  /// A counter that orders the uses of cores.
  std::uint64_t now() { return ++clock_; }
  CoreStore<Set>& cores(int left) { return at(left).cores; }

  HWY_INLINE Core<Set>& learn_core(int left, const Core<Set>& core) {
    if (sharing_) {
      post(left, Message::core, core.regions);
      post(core.halo);
      outgoing_.push_back(core.id);
    }
    return keep(left, core);
  }

  HWY_INLINE void learn_win(int left, const Set& touched) {
    if (sharing_) {
      post(left, Message::win, touched);
    }
    at(left).wins.add(touched);
  }

  /// Whether the state has touched all that a known win had. Touching more never hurts.
  HWY_INLINE bool is_win(int left, const Set& untouched) {
    return at(left).wins.find_disjoint(untouched, [](std::size_t /*number*/) { return true; });
  }

  /// Forgets some of a level if memory is short. Invalidates pointers to that level's cores.
  HWY_INLINE void make_room(int left) {
    if (is_oversized(at(left))) {
      if (at(left).wins.bytes() > at(left).cores.bytes() / 2) {
        at(left).wins.clear();
      }
      if (is_oversized(at(left))) {
        at(left).cores.forget_half();
      }
      measure();
    }
  }

  /// Once memory is short, sets the size above which a level must forget: the largest that
  /// would bring the total down to the target. A level forgets only when next visited, so if the
  /// total still climbs the size drops further.
  HWY_NOINLINE void measure() {
    constexpr std::size_t unlimited = ~std::size_t{0};
    const std::size_t total = bytes_if_capped(unlimited);
    const std::size_t target = memory_ / 5 * 4;
    level_cap_ = total <= target ? unlimited : memory_ / levels_.size() / 8;
    if (total > target && total < memory_ / 10 * 9) {
      for (std::size_t step = memory_ / 2; step > level_cap_ / 8; step /= 2) {
        level_cap_ += bytes_if_capped(level_cap_ + step) <= target ? step : 0;
      }
    }
  }

  HWY_NOINLINE void trade(Exchange& exchange, std::size_t seat) {
    exchange.trade(seat, outgoing_, incoming_);
    for (const std::uint64_t* next = incoming_.data();
         next != incoming_.data() + incoming_.size();) {
      const auto left = static_cast<int>(*next++);
      const bool is_core = static_cast<Message>(*next++) == Message::core;
      const std::uint64_t* sets = next;
      next += is_core ? 2 * Set::word_count + 1 : Set::word_count;
      if (static_cast<std::size_t>(left) >= levels_.size() || is_oversized(at(left))) {
        continue;
      }
      if (is_core) {
        keep(left, {Set::from_words(sets), Set::from_words(sets + Set::word_count),
                    sets[2 * Set::word_count]});
      } else {
        at(left).wins.add(Set::from_words(sets));
      }
    }
  }

 private:
  enum class Message : std::uint64_t { core, win };

  struct Level {
    CoreStore<Set> cores;
    SetIndex<Set> wins;

    [[nodiscard]] std::size_t bytes() const { return cores.bytes() + wins.bytes(); }
  };

  Level& at(int left) { return levels_[static_cast<std::size_t>(left)]; }

  [[nodiscard]] std::size_t bytes_if_capped(std::size_t cap) const {
    std::size_t bytes = 0;
    for (const Level& level : levels_) {
      bytes += std::min(level.bytes(), cap);
    }
    return bytes;
  }

  [[nodiscard]] bool is_oversized(const Level& level) const {
    constexpr std::size_t always_kept = 8;
    return level.bytes() > level_cap_ && level.cores.size() + level.wins.size() > always_kept;
  }

  HWY_INLINE Core<Set>& keep(int left, const Core<Set>& core) {
    Core<Set>& stored = cores(left).add(core);
    stored.last_used = now();
    return stored;
  }

  HWY_NOINLINE void post(int left, Message kind, const Set& set) {
    outgoing_.push_back(static_cast<std::uint64_t>(left));
    outgoing_.push_back(static_cast<std::uint64_t>(kind));
    post(set);
  }

  HWY_NOINLINE void post(const Set& set) {
    const auto words = set.words();
    outgoing_.insert(outgoing_.end(), words.begin(), words.end());
  }

  Slabs slabs_;
  std::vector<Level> levels_;
  std::size_t memory_;
  std::uint64_t clock_ = 0;
  std::size_t level_cap_ = ~std::size_t{0};
  bool sharing_ = false;
  Exchange::Words outgoing_;
  Exchange::Words incoming_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
