#if defined(FLOODIT_SEARCH_CORE_STORE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_CORE_STORE_INL
#undef FLOODIT_SEARCH_CORE_STORE_INL
#else
#define FLOODIT_SEARCH_CORE_STORE_INL
#endif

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
};

/// The cores of one level. Their addresses and numbers hold until `forget_oldest`.
/// Few cores contain another, so none is dropped for that.
template <class Set>
class CoreStore {
 public:
  explicit CoreStore(Slabs& slabs) : index_(slabs), chunks_(slabs) {}

  void share() { index_.share(); }
  [[nodiscard]] std::size_t size() const { return index_.size(); }
  [[nodiscard]] std::size_t bytes() const { return index_.bytes() + chunks_.bytes(); }

  const Core<Set>& operator[](std::size_t number) const { return *place(number); }

  HWY_NOINLINE const Core<Set>& add(const Core<Set>& core) {
    const Core<Set>* stored = nullptr;
    index_.add(core.regions, [&](std::size_t number) HWY_ATTR {
      if (number == chunks_.size() * chunk_size) {
        chunks_.add<Chunk>();
      }
      stored = new (place(number)) Core<Set>(core);
    });
    return *stored;
  }

  /// Appends all the cores that have none of those regions, newest first. Choosing among only the
  /// first few gives larger cores, and many times the states.
  HWY_INLINE void find_disjoint(const Set& regions, std::vector<const Core<Set>*>& found) {
    static_cast<void>(index_.find_disjoint(regions, [&](std::size_t number) HWY_ATTR {
      const Core<Set>* core = place(number);
      found.push_back(core);
      if constexpr (Set::is_wide) {
        for (std::size_t byte = 0; byte < 2 * sizeof(Set); byte += 64) {
          __builtin_prefetch(reinterpret_cast<const char*>(core) + byte);
        }
      }
      return false;
    }));
  }

  /// The search moves on, so the oldest cores are of least use. They can be learned again.
  void forget_oldest() {
    const std::size_t forgotten = index_.forget_oldest();
    chunks_.drop_first((forgotten + chunk_size - 1) / chunk_size);
  }

 private:
  static constexpr std::size_t chunk_size = Set::is_wide ? 8 : 32;
  using Chunk = std::array<Core<Set>, chunk_size>;

  [[nodiscard]] Core<Set>* place(std::size_t number) const {
    return &chunks_.at<Core<Set>>(number / chunk_size) + number % chunk_size;
  }

  SetIndex<Set> index_;
  SlabList chunks_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
