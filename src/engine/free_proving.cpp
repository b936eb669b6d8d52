#include "engine/free_proving.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "search/free/free_log.hpp"
#include "search/free/plan.hpp"

namespace floodit::detail {
namespace {

constexpr std::uint64_t any_states = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t states_per_step = 1U << 18U;

}  // namespace

FreeProving::FreeProving(const Island& island, const Slots& slots, Standing& standing,
                         std::optional<Color> goal, const Resources& resources,
                         const std::vector<Color>& color_numbers)
    : island_(island),
      slots_(slots),
      standing_(standing),
      goal_(goal),
      // Lists that are freed leave gaps.
      resources_(resources.with_memory(resources.memory - resources.memory / 8)),
      color_numbers_(color_numbers),
      shade_(goal ? std::optional(slots_.shade_of_color(*island.inner_color(goal)))
                  : std::nullopt) {}

bool FreeProving::step(Counters& counters) {
  if (exact_has_room_ && exact_states_ < states_before_beam()) {
    run_exact(counters);
  } else if (beam_has_room_) {
    run_beam(counters);
  }
  return exact_has_room_ || beam_has_room_;
}

/// The wider the gap, the less likely a proof, and the more the beams get.
std::uint64_t FreeProving::states_before_beam() const {
  constexpr int narrow_gap = 2;
  constexpr int even_gap = 5;
  constexpr int wide_gap = 14;
  constexpr std::uint64_t head_start = 1'000'000;
  if (gap() <= narrow_gap || !beam_has_room_) {
    return any_states;
  }
  return (gap() <= even_gap ? head_start : 0) +
         beam_states_ * (even_gap - narrow_gap) /
             static_cast<std::uint64_t>(std::min(gap(), wide_gap) - narrow_gap);
}

void FreeProving::run_exact(Counters& counters) {
  if (!exact_ || exact_->moves() >= standing_.length(goal_) ||
      exact_->moves() < standing_.lower_bound(goal_)) {
    exact_.emplace(slots_, shade_, standing_.lower_bound(goal_) + std::min(stride_, gap()) - 1,
                   resources_);
  }
  const std::uint64_t before = exact_->states();
  const BlobSearch::Verdict verdict =
      exact_->run(std::min(states_per_step, states_before_beam() - exact_states_));
  exact_states_ += exact_->states() - before;
  counters.proof_states += exact_->states() - before;
  if (verdict == BlobSearch::Verdict::paused) {
    return;
  }
  learn(*exact_, verdict);
  // On most boards one more move costs ten times the work, but on long thin ones hardly any more.
  constexpr std::uint64_t least_to_judge_by = 10'000;
  const bool lacked_room = verdict == BlobSearch::Verdict::out_of_memory;
  const bool is_level = last_states_ > least_to_judge_by && exact_->states() < 3 * last_states_;
  exact_has_room_ = !lacked_room || stride_ > 1;
  stride_ = lacked_room ? 1 : is_level ? std::min(2 * stride_, gap() + 1) : (stride_ + 1) / 2;
  last_states_ = exact_->states();
  exact_.reset();
}

void FreeProving::run_beam(Counters& counters) {
  const std::size_t held = exact_ ? std::min(exact_->bytes(), resources_.memory) : 0;
  BlobSearch beam(slots_, shade_, standing_.length(goal_) - 1,
                  resources_.with_memory(resources_.memory - held), width_);
  const BlobSearch::Verdict verdict = beam.run(any_states);
  beam_states_ += beam.states();
  counters.beam_states += beam.states();
  learn(beam, verdict);
  beam_has_room_ = verdict != BlobSearch::Verdict::out_of_memory;
  width_ *= 2;
}

void FreeProving::learn(const BlobSearch& search, BlobSearch::Verdict verdict) {
  const BlobLayers& kept = search.kept();
  if (verdict == BlobSearch::Verdict::refuted) {
    standing_.raise(goal_, {search.moves() + 1,
                            color_numbers_.empty()
                                ? ""
                                : refutation_lines(island_, slots_, shade_, kept, color_numbers_)});
  } else if (verdict == BlobSearch::Verdict::solved) {
    standing_.offer(taps_for(island_, slots_, kept.blobs));
    if (standing_.length(goal_) > search.moves()) {
      throw std::logic_error("the search gave more moves than it was allowed");
    }
  }
}

}  // namespace floodit::detail
