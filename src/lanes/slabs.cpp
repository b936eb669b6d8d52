#include "lanes/slabs.hpp"

#include <algorithm>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace floodit::detail {
namespace {

constexpr std::align_val_t cache_line{64};

}  // namespace

void Slabs::add_slab(std::size_t least_bytes) {
  constexpr std::size_t small_bytes = std::size_t{1} << 16U;
  const bool huge = bytes() >= huge_bytes / 2;
  const std::size_t size = huge ? huge_bytes : std::max(least_bytes, small_bytes);
  const FreeSlab free{huge ? std::align_val_t{huge_bytes} : cache_line};
  std::unique_ptr<std::byte, FreeSlab> slab(
      static_cast<std::byte*>(::operator new(size, free.alignment)), free);
#ifdef __linux__
  if (huge) {
    madvise(slab.get(), size, MADV_HUGEPAGE);
  }
#endif
  slabs_.push_back(std::move(slab));
  next_in_last_ = slabs_.back().get();
  left_in_last_ = size;
}

void* Slabs::take(std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  void* place = nullptr;
  if (!ample_) {
    place = ::operator new(bytes, cache_line);
  } else if (Unused*& first = unused_[bytes]; first != nullptr) {
    place = std::exchange(first, first->next);
  } else {
    if (bytes > left_in_last_) {
      add_slab(bytes);
    }
    left_in_last_ -= bytes;
    place = std::exchange(next_in_last_, next_in_last_ + bytes);
  }
  bytes_.store(this->bytes() + bytes, std::memory_order_relaxed);
  ever_.store(bytes_ever() + bytes, std::memory_order_relaxed);
  return place;
}

void Slabs::give_back(void* place, std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  bytes_.store(this->bytes() - bytes, std::memory_order_relaxed);
  if (ample_) {
    // `take` made this entry, so nothing is allocated here.
    Unused*& first = unused_[bytes];
    first = new (place) Unused{first};
  } else {
    ::operator delete(place, cache_line);
  }
}

void* Arena::take_page(Slabs& slabs, std::size_t bytes, std::size_t page_bytes) {
  const std::size_t size = std::max(page_bytes, sizeof(Page) + bytes);
  newest_ = new (slabs.take(size)) Page{newest_, size};
  bytes_ += size;
  auto* const place = reinterpret_cast<std::byte*>(newest_ + 1);
  if (const std::size_t left = size - sizeof(Page) - bytes; left > left_) {
    next_ = place + bytes;
    left_ = left;
  }
  return place;
}

void Arena::give_back(Slabs& slabs) const {
  for (Page* page = newest_; page != nullptr;) {
    const Page old = *page;
    slabs.give_back(std::exchange(page, old.older), old.bytes);
  }
}

}  // namespace floodit::detail
