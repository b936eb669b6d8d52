#if defined(FLOODIT_SEARCH_CHOICES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_CHOICES_INL
#undef FLOODIT_SEARCH_CHOICES_INL
#else
#define FLOODIT_SEARCH_CHOICES_INL
#endif

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "search/exact/finder-inl.hpp"
#include "search/exact/open_moves-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// The candidates of all the states on one prover's path, the deepest last.
struct CandidateStack {
  std::vector<Core> cores;
  /// For each core and then each group, the mask of the moves that it closes.
  std::vector<Vector> closed;
  std::size_t top = 0;
};

/// The moves of one state, and the cores that close them. A core one level down is a *candidate*
/// if it is untouched in the state. It closes each move that floods none of its rim.
template <class Form>
class Choices {
 public:
  using Colors = typename Rules<Form>::Colors;

  Choices(const Rules<Form>& rules, CandidateStack& stack)
      : rules_(&rules), stack_(&stack), open_(rules) {}

  [[nodiscard]] OpenMoves<Form>& open_moves() { return open_; }
  /// The older come first.
  [[nodiscard]] std::span<const Core> candidates() const {
    return {stack_->cores.data() + first_, count_};
  }
  [[nodiscard]] Vector* closed() const { return stack_->closed.data() + first_ * rules_->groups(); }

  /// Starts afresh, with the moves that no known core closes. It takes all the candidates, since
  /// choosing among only a few gives larger cores, and many times the states.
  HWY_NOINLINE void list(const State& state, ZoneView cores, Finder<Form>& finder) {
    first_ = stack_->top;
    count_ = 0;
    cores_seen_ = cores.count();
    open_.open_all();
    const std::span<const Core* const> likely = finder.likely_cores(cores, state);
    admit(state, likely.size(), [last = likely.rbegin()](std::size_t number) {
      return *last[static_cast<std::ptrdiff_t>(number)];
    });
  }

  /// Closes moves by the cores that have been learned since.
  HWY_NOINLINE void update(const State& state, ZoneView cores) {
    cores.since(cores_seen_, [&](std::span<const Core> some) HWY_ATTR {
      admit(state, some.size(), [some](std::size_t number) { return some[number]; });
    });
    cores_seen_ = cores.count();
  }

  /// Follows `list`, when the state is done with.
  void release() {
    stack_->top = first_;
    count_ = 0;
  }

  /// Keeps a copy of one candidate for each move that is closed, so that the store may forget.
  HWY_NOINLINE void detach() {
    keep_one_for_each_move();
    std::size_t bands = 0;
    for (const Core& core : candidates()) {
      bands += core.size();
    }
    std::vector<Band> copies(bands, Band{});
    Band* next = copies.data();
    for (Core& core : std::span(stack_->cores).subspan(first_, count_)) {
      core = core.copy_to(std::exchange(next, next + core.size()), core.size());
    }
    copies_.swap(copies);
  }

 private:
  /// Makes candidates of those cores that are untouched, and closes moves by them. A region of a
  /// candidate's rim is on the front just if it is touched.
  template <class CoreAt>
  HWY_INLINE void admit(const State& state, std::size_t count, const CoreAt& core_at) {
    if (stack_->cores.size() <= first_ + count_ + count) {
      grow(first_ + count_ + count);
    }
    const Band* const bands = state.bands;
    const Bands wanted = {state.live.begin, most_bands};
    const std::size_t groups = rules_->groups();
    Core* next = &stack_->cores[first_ + count_];
    Vector* noted = closed() + count_ * groups;
    for (std::size_t number = 0; number < count; ++number) {
      const Core core = core_at(number);
      Vector touched = Vector::none();
      for (std::size_t group = 0; group < groups; ++group) {
        Vector flooded = Vector::none();
        Form::zip(core, groups == 1 ? wanted : rules_->in_group(group, wanted), bands,
                  [&](const Band& own, const Band& now) HWY_ATTR {
                    touched |= own.regions - now.regions;
                    flooded |= own.rim - now.regions;
                  });
        noted[group] = Colors::vacant(flooded);
      }
      const std::size_t kept = touched.empty() ? 1 : 0;
      *next = core;
      next += kept;
      noted += kept * groups;
    }
    const std::size_t known =
        std::exchange(count_, static_cast<std::size_t>(next - &stack_->cores[first_]));
    for (std::size_t group = 0; group < groups; ++group) {
      Vector by_any = Vector::none();
      for (const Vector* mask = closed() + known * groups + group; mask < noted; mask += groups) {
        by_any |= *mask;
      }
      open_.close(group, Colors::bits_of(by_any));
    }
    // A candidate's number must fit in any lane.
    if (count_ > std::numeric_limits<std::uint16_t>::max()) {
      keep_one_for_each_move();
    }
    stack_->top = first_ + count_;
  }

  HWY_NOINLINE void grow(std::size_t needed) {
    const std::size_t count = needed + needed / 2 + 128;
    stack_->closed.resize(count * rules_->groups(), Vector::none());
    stack_->cores.resize(count);
  }

  HWY_NOINLINE void keep_one_for_each_move() {
    const std::size_t groups = rules_->groups();
    std::vector<Vector> by_any(groups, Vector::none());
    std::size_t kept = 0;
    for (std::size_t number = 0; number < count_; ++number) {
      bool is_needed = false;
      for (std::size_t group = 0; group < groups; ++group) {
        const Vector own = closed()[kept * groups + group] = closed()[number * groups + group];
        is_needed |= (own - by_any[group]).meets(rules_->colors(group));
        by_any[group] |= own;
      }
      stack_->cores[first_ + kept] = stack_->cores[first_ + number];
      kept += is_needed ? 1 : 0;
    }
    count_ = kept;
  }

  const Rules<Form>* rules_;
  CandidateStack* stack_;
  std::size_t first_ = 0;
  std::size_t count_ = 0;
  std::uint64_t cores_seen_ = 0;
  OpenMoves<Form> open_;
  std::vector<Band> copies_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
