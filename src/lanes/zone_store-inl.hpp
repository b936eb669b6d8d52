#if defined(FLOODIT_LANES_ZONE_STORE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_ZONE_STORE_INL
#undef FLOODIT_LANES_ZONE_STORE_INL
#else
#define FLOODIT_LANES_ZONE_STORE_INL
#endif

#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>

#include "lanes/eager_lock.hpp"
#include "lanes/zone_view-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// A growing list of zones, which finds those that some slots do not rule out. Threads add under a
/// lock and read without one, since nothing that they can see ever changes.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): it parts the readers from the writer.
class ZoneStore {
 public:
  /// No zone may have more than `bands`.
  ZoneStore(Slabs& slabs, std::uint32_t bands, Sieve::By by)
      : slabs_(slabs),
        bands_(bands),
        page_bytes_(sizeof(Band) * std::clamp<std::size_t>(std::size_t{16} * bands, 48, 1024)),
        by_(by) {}
  ZoneStore(const ZoneStore&) = delete;
  ZoneStore& operator=(const ZoneStore&) = delete;
  HWY_NOINLINE ~ZoneStore() {
    if (!slabs_.is_ample()) {
      give_back(growing_);
    }
  }

  /// Lets many threads add from now on.
  void share() { shared_ = true; }

  [[nodiscard]] HWY_INLINE ZoneView view() const {
    return {newest_.load(std::memory_order_acquire), shared_};
  }

  /// Copies a zone. Look-ups are not expected to have a slot before the band `from`.
  template <class Form>
  HWY_INLINE Zone add(const Zone& zone, std::uint32_t from = most_bands) {
    const auto lock = shared_ ? lock_eagerly(mutex_) : std::unique_lock<std::mutex>();
    const Bands needed = Form::range({from, zone.size()});
    in_use_.include(needed);
    const auto place = static_cast<std::uint32_t>(count_ % block_size);
    if (place % batch_size == 0) {
      open_batch();
    }
    const Zone copy = zone.copy_to(take<Band>(needed.end), needed.end);
    // A zone is read as soon as it is written, so its place should be in the cache by then.
    const Band* const later = copy.bands() + std::size_t{2} * needed.end;
    hwy::Prefetch(later);
    hwy::Prefetch(later + 1);
    growing_->batches[place / batch_size][place % batch_size] = copy;
    if (place % batch_size == batch_size - 1) {
      close_batch();
    }
    ++count_;
    growing_->size.store(place + 1, std::memory_order_release);
    if (place == 0) {
      newest_.store(growing_, std::memory_order_release);
    }
    return copy;
  }

  /// These two require that no other thread is using the store.
  [[nodiscard]] std::size_t bytes() const { return older_bytes_ + arena_.bytes(); }

  /// Drops the oldest quarter of the blocks, or with only one, everything. First it visits the
  /// zones of each full block that goes, which may be added again.
  template <class Visit>
  HWY_INLINE void forget_oldest(Visit visit) {
    std::size_t blocks = 0;
    for (const Block* block = growing_; block != nullptr; block = block->older) {
      ++blocks;
    }
    if (blocks <= 1) {
      give_back(growing_);
      newest_ = growing_ = nullptr;
      arena_ = {};
      count_ = (count_ + block_size - 1) / block_size * block_size;
      return;
    }
    for (std::size_t dropped = 0; 4 * dropped < blocks; ++dropped) {
      Block* last = growing_;
      while (last->older->older != nullptr) {
        last = last->older;
      }
      for (const Zone* batch : last->older->batches) {
        std::for_each_n(batch, batch_size, visit);
      }
      older_bytes_ -= last->older->arena.bytes();
      give_back(std::exchange(last->older, nullptr));
    }
  }

 private:
  using Block = ZoneBlock;
  static constexpr std::uint32_t batch_size = Sieve::batch_size;
  static constexpr std::uint32_t block_size = Block::capacity;

  template <class Item>
  HWY_INLINE Item* take(std::size_t count) {
    return static_cast<Item*>(arena_.take(slabs_, count * sizeof(Item), page_bytes_));
  }

  HWY_NOINLINE void open_batch() {
    // It has begun already if the last `add` ran out of memory.
    if (count_ % block_size == 0 && (growing_ == nullptr || growing_->first != count_)) {
      Arena next;
      void* const place = next.take(slabs_, sizeof(Block), page_bytes_);
      if (growing_ != nullptr) {
        growing_->arena = arena_;
      }
      older_bytes_ += std::exchange(arena_, next).bytes();
      growing_ = new (place) Block{growing_, count_};
    }
    growing_->batches[count_ % block_size / batch_size] = take<Zone>(batch_size);
  }

  HWY_NOINLINE void close_batch() {
    const auto batch = static_cast<std::uint32_t>(count_ % block_size / batch_size);
    if (batch == 0) {
      const std::uint32_t begin = std::min(in_use_.begin, in_use_.end);
      const Bands bands = in_use_.within({begin, begin + Sieve::widest});
      growing_->sieve = Sieve(take<std::byte>(Sieve::bytes_for(bands)), bands);
    }
    growing_->sieve.add_batch(batch, growing_->batches[batch], by_);
    if (batch == 0 && growing_->older != nullptr) {
      growing_->common = find_common();
    }
  }

  /// By a sample, which is the first batch of each block.
  const Vector* find_common() {
    auto* const common = take<Vector>(bands_ + bands_ % 2);
    counts_.resize(std::size_t{bands_} * band_bits);
    growing_->sieve.count_first_batch(counts_);
    counted_ += batch_size;
    for (std::size_t word = 0; word < counts_.size() / 64; ++word) {
      std::uint64_t bits = 0;
      for (std::size_t bit = 0; bit < 64; ++bit) {
        bits |= std::uint64_t{counts_[64 * word + bit] > counted_ / 16} << bit;
      }
      common[word / Vector::word_count].set_word(word % Vector::word_count, bits);
    }
    return common;
  }

  /// With all that are older.
  void give_back(Block* block) {
    while (block != nullptr) {
      const Arena arena = block == growing_ ? arena_ : block->arena;
      block = block->older;
      arena.give_back(slabs_);
    }
  }

  std::atomic<Block*> newest_ = nullptr;
  bool shared_ = false;
  /// Only the thread that adds uses the rest, so it has cache lines of its own.
  alignas(64) std::mutex mutex_;
  Block* growing_ = nullptr;
  std::uint64_t count_ = 0;
  Bands in_use_{~0U, 0};
  /// For each slot, how many zones it rules out.
  std::vector<std::uint32_t> counts_;
  std::uint64_t counted_ = 0;
  Arena arena_;
  std::size_t older_bytes_ = 0;
  Slabs& slabs_;
  std::uint32_t bands_;
  std::size_t page_bytes_;
  Sieve::By by_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
