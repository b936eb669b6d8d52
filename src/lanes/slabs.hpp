#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <new>
#include <vector>

namespace floodit::detail {

/// One thread's memory for many objects of a few sizes. Past the first megabyte it comes in huge
/// pages: with small ones, page faults took a fifth of a 30x30 proof and held up other threads.
class Slabs {
 public:
  /// Slabs are not freed before the end, so they are only used where `memory` is ample.
  explicit Slabs(std::size_t memory) : ample_(memory >= 32 * slab_bytes) {}
  Slabs(const Slabs&) = delete;
  Slabs& operator=(const Slabs&) = delete;
  ~Slabs() = default;

 private:
  friend class SlabList;

  static constexpr std::size_t slab_bytes = std::size_t{2} << 20U;

  struct FreeSlab {
    void operator()(std::byte* slab) const {
      ::operator delete (slab, std::align_val_t{slab_bytes});
    }
  };

  struct Unused {
    Unused* next;
  };

  /// Null while `new` is the better source.
  void* take(std::size_t bytes);
  void give_back(void* place, std::size_t bytes);

  bool ample_;
  std::size_t made_bytes_ = 0;
  std::vector<std::unique_ptr<std::byte, FreeSlab>> slabs_;
  std::size_t used_of_last_ = slab_bytes;
  /// For each size, a list of places given back.
  std::map<std::size_t, Unused*> unused_;
};

/// Objects of one type, which never move. It is no template, because the prover would compile it
/// for every width of set on every instruction set.
class SlabList {
 public:
  explicit SlabList(Slabs& slabs) : slabs_(&slabs) {}
  SlabList(SlabList&&) noexcept = default;
  SlabList& operator=(SlabList&&) = delete;
  ~SlabList();

  [[nodiscard]] std::size_t size() const { return places_.size(); }

  template <class Object>
  [[nodiscard]] Object& at(std::size_t number) const {
    return *static_cast<Object*>(places_[number].address);
  }

  template <class Object>
  Object& add() {
    static_assert(std::is_trivially_destructible_v<Object> && alignof(Object) <= 64 &&
                  sizeof(Object) <= Slabs::slab_bytes);
    return *new (add_place(sizeof(Object))) Object();
  }

  void keep_first(std::size_t count);

 private:
  struct Place {
    void* address;
    bool in_slab;
  };

  void* add_place(std::size_t bytes);

  Slabs* slabs_;
  std::size_t object_bytes_ = 0;
  std::vector<Place> places_;
};

}  // namespace floodit::detail
