#include "lanes/slabs.hpp"

#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace floodit::detail {

void* Slabs::take(std::size_t bytes) {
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

}  // namespace floodit::detail
