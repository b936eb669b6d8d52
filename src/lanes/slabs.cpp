#include "lanes/slabs.hpp"

#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace floodit::detail {

void* Slabs::take(std::size_t bytes) {
  made_bytes_ += bytes;
  if (!ample_ || made_bytes_ < slab_bytes / 2) {
    return nullptr;
  }
  if (Unused*& first = unused_[bytes]; first != nullptr) {
    return std::exchange(first, first->next);
  }
  const std::size_t aligned = (bytes + 63) / 64 * 64;
  if (used_of_last_ + aligned > slab_bytes) {
    std::unique_ptr<std::byte, FreeSlab> slab(
        static_cast<std::byte*>(::operator new (slab_bytes, std::align_val_t{slab_bytes})));
#ifdef __linux__
    madvise(slab.get(), slab_bytes, MADV_HUGEPAGE);
#endif
    slabs_.push_back(std::move(slab));
    used_of_last_ = 0;
  }
  return slabs_.back().get() + std::exchange(used_of_last_, used_of_last_ + aligned);
}

void Slabs::give_back(void* place, std::size_t bytes) {
  // `take` made this entry, so nothing is allocated here.
  Unused*& first = unused_[bytes];
  first = new (place) Unused{first};
}

SlabList::~SlabList() { keep_first(0); }

void* SlabList::add_place(std::size_t bytes) {
  // Room in the list comes first, so that a failure leaks nothing.
  if (places_.size() == places_.capacity()) {
    places_.reserve(2 * places_.size() + 1);
  }
  object_bytes_ = bytes;
  void* const in_slab = slabs_->take(bytes);
  places_.push_back({in_slab != nullptr ? in_slab : ::operator new (bytes, std::align_val_t{64}),
                     in_slab != nullptr});
  return places_.back().address;
}

void SlabList::keep_first(std::size_t count) {
  for (; places_.size() > count; places_.pop_back()) {
    if (places_.back().in_slab) {
      slabs_->give_back(places_.back().address, object_bytes_);
    } else {
      ::operator delete (places_.back().address, std::align_val_t{64});
    }
  }
}

}  // namespace floodit::detail
