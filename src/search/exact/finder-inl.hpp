#if defined(FLOODIT_SEARCH_FINDER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_FINDER_INL
#undef FLOODIT_SEARCH_FINDER_INL
#else
#define FLOODIT_SEARCH_FINDER_INL
#endif

#include <hwy/cache_control.h>

#include <span>
#include <vector>

#include "search/exact/knowledge-inl.hpp"
#include "search/exact/rules-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Looks up what is known of a state, for one thread.
template <class Form>
class Finder {
 public:
  explicit Finder(std::size_t bands) : probes_(2 * bands + 1), found_(Sieve::batch_size) {}

  /// Every core that is untouched and a few others, the newest first. It holds until the next call.
  HWY_INLINE std::span<const Core* const> likely_cores(const ZoneView& cores, const State& state) {
    const std::span<const Core> fresh = cores.fresh();
    const Band* const bands = state.bands;
    const Bands wanted = {state.live.begin, most_bands};
    const Core** next = found_.data();
    for (const Core* core = fresh.data() + fresh.size(); core != fresh.data();) {
      Vector touched = Vector::none();
      Form::zip(*--core, wanted, bands, [&](const Band& own, const Band& now) HWY_ATTR {
        touched |= own.regions - now.regions;
      });
      *next = core;
      next += touched.empty() ? 1 : 0;
    }
    const auto count = static_cast<std::size_t>(next - found_.data());
    const std::size_t all = cores.has_older() ? add_older_cores(cores, state, count) : count;
    return {found_.data(), all};
  }

  /// Whether a state that has touched no more than this one is known to be finished in time.
  /// Requires an untouched region.
  [[nodiscard]] HWY_INLINE bool is_known_win(const ZoneView& wins, const State& state) {
    Bands bands = Rules<Form>::whole(state);
    while (Form::is_wide && state.bands[bands.end - 1].regions.empty()) {
      --bands.end;
    }
    bool found = false;
    for (const Zone& win : wins.fresh()) {
      found |= has_touched_all(state, bands, win);
    }
    return found || (wins.has_older() && is_older_win(wins, state, bands));
  }

 private:
  /// Nearly every core that is touched meets the front, which is far less to ask for. The farthest
  /// regions are in the most cores, and come first.
  HWY_NOINLINE std::size_t add_older_cores(const ZoneView& cores, const State& state,
                                           std::size_t count) {
    const Vector* const common = cores.common();
    const Bands bands = Rules<Form>::live(state);
    Probe* end = probes_.data();
    for (std::uint32_t band = bands.begin; band < bands.end; ++band) {
      end = list(band, state.bands[band].rim, end);
    }
    // A small core may be wholly behind the front.
    for (std::uint32_t band = bands.begin; common != nullptr && band < bands.end; ++band) {
      end = list(band, common[band] - state.bands[band].regions - state.bands[band].rim, end);
    }
    return sift(cores, end, bands, count);
  }

  static HWY_INLINE bool has_touched_all(const State& state, Bands bands, const Zone& win) {
    Vector lacking = Vector::none();
    Form::zip(win, bands, state.bands, [&](const Band& own, const Band& now) HWY_ATTR {
      lacking |= now.regions - own.regions;
    });
    return (int{lacking.empty()} & int{Form::size(win) >= bands.end}) != 0;
  }

  /// The nearest untouched regions are those that most wins have touched.
  HWY_NOINLINE bool is_older_win(const ZoneView& wins, const State& state, Bands bands) {
    Probe* end = probes_.data();
    for (std::uint32_t band = bands.end; band-- > Rules<Form>::live(state).begin;) {
      end = list(band, state.bands[band].regions, end);
    }
    const std::size_t count = sift(wins, end, {}, 0);
    for (std::size_t next = 0; next < count; ++next) {
      if (has_touched_all(state, bands, *found_[next])) {
        return true;
      }
    }
    return false;
  }

  static HWY_INLINE Probe* list(std::uint32_t band, const Vector& set, Probe* end) {
    end->band = band;
    set.to_words(end->words.data());
    return end + (set.empty() ? 0 : 1);
  }

  /// Adds to the first `count` that were found, and asks for those bands of each.
  HWY_INLINE std::size_t sift(const ZoneView& zones, const Probe* end, Bands bands,
                              std::size_t count) {
    const std::size_t all = zones.sift({probes_.data(), end}, found_, count);
    for (std::size_t next = count; Form::is_wide && next < all; ++next) {
      const Zone& zone = *found_[next];
      const std::uint32_t last = zone.size() - 1;
      for (const std::uint32_t band : {bands.begin, bands.begin + 1, bands.begin + 2, last}) {
        hwy::Prefetch(zone.bands() + std::min(band, last));
      }
    }
    return all;
  }

  std::vector<Probe> probes_;
  std::vector<const Zone*> found_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
