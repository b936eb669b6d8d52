#if defined(FLOODIT_SEARCH_KNOWLEDGE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_KNOWLEDGE_INL
#undef FLOODIT_SEARCH_KNOWLEDGE_INL
#else
#define FLOODIT_SEARCH_KNOWLEDGE_INL
#endif

#include <algorithm>
#include <deque>
#include <mutex>

#include "search/exact/core_store-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// What is known of the states with one number of moves left.
template <class Set>
struct Level {
  explicit Level(Slabs& slabs) : cores(slabs), wins(slabs) {}

  [[nodiscard]] std::size_t bytes() const { return cores.bytes() + wins.bytes(); }

  CoreStore<Set> cores;
  /// The touched sets that were enough. Touching more never hurts, so their supersets are too.
  SetIndex<Set> wins;
};

/// What the provers of one board have learned, held once for them all.
template <class Set>
class Knowledge {
 public:
  explicit Knowledge(std::size_t memory) : slabs_(memory), memory_(memory) {}

  /// For any thread. A level never moves.
  HWY_NOINLINE Level<Set>& level(std::size_t left) {
    const std::lock_guard lock(mutex_);
    while (levels_.size() <= left) {
      share_if_wanted(levels_.emplace_back(slabs_));
    }
    return levels_[left];
  }

  /// Lets many threads learn and look up from now on.
  void share() {
    shared_ = true;
    for (Level<Set>& level : levels_) {
      share_if_wanted(level);
    }
  }

  /// Old cores slow every look-up and seldom answer one. Keeping about a quarter of all that has
  /// been learned is no slower than keeping it all, and keeping an eighth is. Measured.
  [[nodiscard]] bool is_full() const {
    constexpr std::uint64_t always_kept = std::uint64_t{32} << 20U;
    return slabs_.bytes() > std::min<std::uint64_t>(memory_, always_kept + slabs_.bytes_ever() / 4);
  }

  /// The largest levels forget until all fits. No other thread may be using any level.
  HWY_NOINLINE void make_room() {
    while (is_full()) {
      Level<Set>* largest = &levels_.front();
      for (Level<Set>& level : levels_) {
        largest = level.bytes() > largest->bytes() ? &level : largest;
      }
      if (largest->wins.bytes() > largest->cores.bytes() / 2) {
        largest->wins.forget_oldest();
      } else {
        largest->cores.forget_oldest();
      }
    }
  }

 private:
  void share_if_wanted(Level<Set>& level) const {
    if (shared_) {
      level.cores.share();
      level.wins.share();
    }
  }

  Slabs slabs_;
  std::size_t memory_;
  std::mutex mutex_;
  std::deque<Level<Set>> levels_;
  bool shared_ = false;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
