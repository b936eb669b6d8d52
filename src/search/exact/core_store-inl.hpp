#if defined(FLOODIT_SEARCH_CORE_STORE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_CORE_STORE_INL
#undef FLOODIT_SEARCH_CORE_STORE_INL
#else
#define FLOODIT_SEARCH_CORE_STORE_INL
#endif

#include <algorithm>
#include <vector>

#include "lanes/set_index-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// The reason that a state failed. A core of level r says: while all of `regions` is
/// untouched, r other moves are not enough, whatever else is touched. It therefore refutes
/// every subset of the state that it came from, which is superset dominance, and many more.
template <class Set>
struct Core {
  Set regions;
  /// The regions and their neighbours.
  Set halo;
  /// Its number in the certificate, if one is being written.
  std::uint64_t id = 0;
  std::uint64_t last_used = 0;
};

/// The cores of one level. Their addresses hold until `forget_half`.
template <class Set>
class CoreStore {
 public:
  explicit CoreStore(Slabs& slabs) : index_(slabs), chunks_(slabs) {}

  [[nodiscard]] std::size_t size() const { return index_.size(); }
  [[nodiscard]] std::size_t bytes() const {
    return index_.bytes() + chunks_.size() * sizeof(Chunk);
  }

  Core<Set>& operator[](std::size_t number) {
    return chunks_.at<Chunk>(number / chunk_size)[number % chunk_size];
  }

  HWY_NOINLINE Core<Set>& add(const Core<Set>& core) {
    if (size() == chunks_.size() * chunk_size) {
      chunks_.add<Chunk>();
    }
    Core<Set>& stored = (*this)[size()];
    stored = core;
    index_.add(core.regions);
    return stored;
  }

  /// The newest core with no region in `touched`, or null.
  HWY_INLINE Core<Set>* find(const Set& touched) {
    std::size_t found = 0;
    const auto take = [&](std::size_t number) {
      found = number;
      return true;
    };
    return index_.find_disjoint(touched, take) ? &(*this)[found] : nullptr;
  }

  /// Appends all the cores with no region in `touched`.
  HWY_INLINE void find_all(const Set& touched, std::vector<Core<Set>*>& found) {
    static_cast<void>(index_.find_disjoint(touched, [&](std::size_t number) HWY_ATTR {
      found.push_back(&(*this)[number]);
      return false;
    }));
  }

  /// Keeps the cores used most recently. The rest can be learned again.
  HWY_NOINLINE void forget_half() {
    const std::size_t count = size();
    std::vector<std::uint64_t> times(count);
    for (std::size_t number = 0; number < count; ++number) {
      times[number] = (*this)[number].last_used;
    }
    const auto median = times.begin() + static_cast<std::ptrdiff_t>(count / 2);
    std::nth_element(times.begin(), median, times.end());
    index_.clear();
    for (std::size_t number = 0; number < count; ++number) {
      if ((*this)[number].last_used >= *median) {
        add((*this)[number]);
      }
    }
    chunks_.keep_first((size() + chunk_size - 1) / chunk_size);
  }

 private:
  static constexpr std::size_t chunk_size = Set::word_count <= 24 ? 16 : 4;
  using Chunk = std::array<Core<Set>, chunk_size>;

  SetIndex<Set> index_;
  SlabList chunks_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
