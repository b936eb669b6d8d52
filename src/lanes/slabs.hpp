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
  struct GiveBack {
    /// Null if the object came from `new`.
    Slabs* slabs;

    template <class Object>
    void operator()(Object* object) const {
      if (slabs == nullptr) {
        delete object;
      } else {
        slabs->give_back(object, sizeof(Object));
      }
    }
  };

  template <class Object>
  using Pointer = std::unique_ptr<Object, GiveBack>;

  /// Slabs are not freed before the end, so they are only used where `memory` is ample.
  explicit Slabs(std::size_t memory) : ample_(memory >= 32 * slab_bytes) {}
  Slabs(const Slabs&) = delete;
  Slabs& operator=(const Slabs&) = delete;
  ~Slabs() = default;

  template <class Object>
  Pointer<Object> make() {
    static_assert(std::is_trivially_destructible_v<Object> && alignof(Object) <= 64 &&
                  sizeof(Object) <= slab_bytes);
    made_bytes_ += sizeof(Object);
    if (!ample_ || made_bytes_ < slab_bytes / 2) {
      return Pointer<Object>(new Object(), GiveBack{nullptr});
    }
    return Pointer<Object>(new (take(sizeof(Object))) Object(), GiveBack{this});
  }

 private:
  static constexpr std::size_t slab_bytes = std::size_t{2} << 20U;

  struct FreeSlab {
    void operator()(std::byte* slab) const {
      ::operator delete (slab, std::align_val_t{slab_bytes});
    }
  };

  struct Unused {
    Unused* next;
  };

  void* take(std::size_t bytes);
  void give_back(void* place, std::size_t bytes);

  bool ample_;
  std::size_t made_bytes_ = 0;
  std::vector<std::unique_ptr<std::byte, FreeSlab>> slabs_;
  std::size_t used_of_last_ = slab_bytes;
  /// For each size, a list of places given back.
  std::map<std::size_t, Unused*> unused_;
};

}  // namespace floodit::detail
