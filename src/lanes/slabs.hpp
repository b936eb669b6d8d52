#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <vector>

namespace floodit::detail {

/// Memory for many objects of a few sizes, for any thread. Past the first megabyte it comes in
/// huge pages: with small ones, page faults took a fifth of a 30x30 proof.
class Slabs {
 public:
  /// Slabs are not freed before the end, so they are only used where `memory` is ample.
  explicit Slabs(std::size_t memory) : ample_(memory >= 32 * huge_bytes) {}
  Slabs(const Slabs&) = delete;
  Slabs& operator=(const Slabs&) = delete;
  ~Slabs() = default;

  /// The bytes in use.
  [[nodiscard]] std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }
  /// The same, with all that have been given back.
  [[nodiscard]] std::uint64_t bytes_ever() const { return ever_.load(std::memory_order_relaxed); }

 private:
  friend class SlabList;

  static constexpr std::size_t huge_bytes = std::size_t{2} << 20U;

  struct FreeSlab {
    std::align_val_t alignment;
    void operator()(std::byte* slab) const { ::operator delete(slab, alignment); }
  };

  struct Unused {
    Unused* next;
  };

  void* take(std::size_t bytes);
  void give_back(void* place, std::size_t bytes);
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

/// Objects of one type, which never move. While one thread adds, others may use the objects that
/// they know of. It is no template, because the prover would compile it for every width of set on
/// every instruction set.
class SlabList {
 public:
  explicit SlabList(Slabs& slabs) : slabs_(slabs) {}
  SlabList(const SlabList&) = delete;
  SlabList& operator=(const SlabList&) = delete;
  ~SlabList();

  /// These are for the thread that adds.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return size_ * object_bytes_; }

  template <class Object>
  [[nodiscard]] Object& at(std::size_t number) const {
    return *static_cast<Object*>(places_.load(std::memory_order_acquire)[number]);
  }

  /// Room for an object, which the caller must fill.
  template <class Object>
  void* add() {
    static_assert(std::is_trivially_destructible_v<Object> && alignof(Object) <= 64 &&
                  sizeof(Object) % 64 == 0 && sizeof(Object) <= Slabs::huge_bytes);
    return add_place(sizeof(Object));
  }

  /// Renumbers the rest. No other thread may be using the list.
  void drop_first(std::size_t count);

 private:
  void* add_place(std::size_t bytes);

  Slabs& slabs_;
  std::size_t object_bytes_ = 0;
  std::size_t size_ = 0;
  std::array<void*, 8> first_places_{};
  /// Each is twice the last. Outgrown ones stay, as another thread may be reading them.
  std::vector<std::vector<void*>> more_places_;
  std::atomic<void**> places_ = first_places_.data();
};

}  // namespace floodit::detail
