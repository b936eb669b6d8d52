#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <utility>
#include <vector>

namespace floodit::detail {

/// Memory for many objects of a few sizes, for any thread. Past the first megabyte it comes in
/// huge pages: with small ones, page faults took a fifth of a 30x30 proof.
class Slabs {
 public:
  /// The most that can be taken at once.
  static constexpr std::size_t huge_bytes = std::size_t{2} << 20U;

  /// Slabs are not freed before the end, so they are only used where `memory` is ample.
  explicit Slabs(std::size_t memory) : ample_(memory >= 32 * huge_bytes) {}
  Slabs(const Slabs&) = delete;
  Slabs& operator=(const Slabs&) = delete;
  ~Slabs() = default;

  /// Whole cache lines. Unless the memory is ample, all must be given back in the end.
  void* take(std::size_t bytes);
  void give_back(void* place, std::size_t bytes);
  [[nodiscard]] bool is_ample() const { return ample_; }

  /// The bytes in use.
  [[nodiscard]] std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }
  /// The same, with all that have been given back.
  [[nodiscard]] std::uint64_t bytes_ever() const { return ever_.load(std::memory_order_relaxed); }

 private:
  struct FreeSlab {
    std::align_val_t alignment;
    void operator()(std::byte* slab) const { ::operator delete(slab, alignment); }
  };

  struct Unused {
    Unused* next;
  };

  void add_slab(std::size_t least_bytes);

  bool ample_;
  std::mutex mutex_;
  std::atomic<std::size_t> bytes_ = 0;
  std::atomic<std::uint64_t> ever_ = 0;
  std::vector<std::unique_ptr<std::byte, FreeSlab>> slabs_;
  std::size_t left_in_last_ = 0;
  std::byte* next_in_last_ = nullptr;
  /// For each size, a list of places given back.
  std::map<std::size_t, Unused*> unused_;
};

/// Memory that is handed out bit by bit, and given back all at once. It holds no more than a
/// pointer to its pieces, so it may itself lie in one of them.
class Arena {
 public:
  /// Whole cache lines. Takes a page of that size if the last is used up, or else a larger one.
  void* take(Slabs& slabs, std::size_t bytes, std::size_t page_bytes) {
    if (bytes > left_) {
      return take_page(slabs, bytes, page_bytes);
    }
    left_ -= bytes;
    return std::exchange(next_, next_ + bytes);
  }

  void give_back(Slabs& slabs) const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct alignas(64) Page {
    Page* older;
    std::size_t bytes;
  };

  void* take_page(Slabs& slabs, std::size_t bytes, std::size_t page_bytes);

  Page* newest_ = nullptr;
  std::byte* next_ = nullptr;
  std::size_t left_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace floodit::detail
