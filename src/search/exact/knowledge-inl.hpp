#if defined(FLOODIT_SEARCH_KNOWLEDGE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_KNOWLEDGE_INL
#undef FLOODIT_SEARCH_KNOWLEDGE_INL
#else
#define FLOODIT_SEARCH_KNOWLEDGE_INL
#endif

#include <algorithm>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "lanes/zone_store-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// The reason that a state failed. A core of level r says: while all of its regions are
/// untouched, r other moves are not enough, whatever else is touched. It therefore refutes
/// every subset of the state that it came from, which is superset dominance, and many more.
///
/// Its `id` is its number in the certificate, if one is being written.
using Core = Zone;

/// What is known of the states with one number of moves left.
struct Level {
  Level(Slabs& slabs, std::uint32_t bands)
      : cores(slabs, bands, Sieve::By::its_regions), wins(slabs, bands, Sieve::By::other_regions) {}

  [[nodiscard]] std::size_t bytes() const { return cores.bytes() + wins.bytes(); }

  /// Few cores contain another, so none is dropped for that.
  ZoneStore cores;
  /// The states that were finished in time. Touching more never hurts, so any state that has
  /// touched all that one of these has can be too.
  ZoneStore wins;
};

/// What the provers of one board have learned, held once for them all.
class Knowledge {
 public:
  Knowledge(std::size_t memory, std::uint32_t bands)
      : slabs_(memory), memory_(memory), bands_(bands) {}

  Knowledge(const Knowledge&) = delete;
  Knowledge& operator=(const Knowledge&) = delete;
  HWY_NOINLINE ~Knowledge() = default;

  /// For any thread. A level never moves.
  HWY_NOINLINE Level& level(std::size_t left) {
    const std::lock_guard lock(mutex_);
    while (levels_.size() <= left) {
      if (spare_ == 0) {
        chunks_.push_back(std::make_unique<Chunk>());
        spare_ = chunks_.back()->size();
      }
      levels_.push_back(&(*chunks_.back())[--spare_].emplace(slabs_, bands_));
      share_if_wanted(*levels_.back());
    }
    return *levels_[left];
  }

  /// Lets many threads learn and look up from now on.
  void share() {
    shared_ = true;
    for (Level* level : levels_) {
      share_if_wanted(*level);
    }
  }

  /// For any thread: the core has helped to make another.
  HWY_INLINE void credit(const Core& core) {
    if (!credits_.empty()) {
      std::atomic<std::uint8_t>& count = credits_of(core);
      if (const auto before = count.load(std::memory_order_relaxed); before < most_credits) {
        count.store(static_cast<std::uint8_t>(before + 1), std::memory_order_relaxed);
      }
    }
  }

  /// Every core slows every look-up, so it pays to keep only a part of what is learned. Measured.
  [[nodiscard]] bool is_full() const {
    constexpr std::uint64_t always_kept = std::uint64_t{32} << 20U;
    return slabs_.bytes() + credits_.size() >
               std::min<std::uint64_t>(memory_, always_kept + slabs_.bytes_ever() / 16) &&
           slabs_.bytes() > 0;
  }

  /// The largest levels forget their oldest cores until all fits, but a core with credits pays some
  /// to stay. No other thread may be using any level.
  HWY_NOINLINE void make_room() {
    if (const std::size_t lines = slabs_.bytes() / sizeof(Band); lines > 2 * credits_.size()) {
      credits_ = std::vector<std::atomic<std::uint8_t>>(std::bit_ceil(lines));
    }
    while (is_full()) {
      Level& largest = **std::max_element(
          levels_.begin(), levels_.end(),
          [](const Level* a, const Level* b) { return a->bytes() < b->bytes(); });
      if (largest.wins.bytes() > largest.cores.bytes() / 2) {
        largest.wins.forget_oldest([](const Zone& /*win*/) {});
        continue;
      }
      largest.cores.forget_oldest([&](const Core& core) HWY_ATTR {
        if (const std::uint8_t credits = credits_of(core).exchange(0); credits >= price_to_stay) {
          credits_of(largest.cores.add<Form<void, 0>>(core)) =
              static_cast<std::uint8_t>(credits - price_to_stay);
        }
      });
    }
  }

 private:
  static constexpr std::uint8_t price_to_stay = 2;
  static constexpr std::uint8_t most_credits = 8;

  /// Some cores share a count, which only lets them stay a little longer.
  std::atomic<std::uint8_t>& credits_of(const Core& core) {
    return credits_[reinterpret_cast<std::uintptr_t>(core.bands()) / sizeof(Band) &
                    (credits_.size() - 1)];
  }

  void share_if_wanted(Level& level) const {
    if (shared_) {
      level.cores.share();
      level.wins.share();
    }
  }

  Slabs slabs_;
  std::size_t memory_;
  std::uint32_t bands_;
  std::mutex mutex_;
  /// Allocating each level alone would be a fiftieth of a small proof.
  using Chunk = std::array<std::optional<Level>, 16>;
  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::size_t spare_ = 0;
  std::vector<Level*> levels_;
  /// Empty until the first time that it is full.
  std::vector<std::atomic<std::uint8_t>> credits_;
  bool shared_ = false;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
