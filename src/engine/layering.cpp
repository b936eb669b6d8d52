#include "engine/layering.hpp"

#include <optional>

#include "search/greedy/greedy.hpp"
#include "search/layers/layered_search.hpp"

namespace floodit::detail {
namespace {

class Layering {
 public:
  Layering(const RegionGraph& graph, Resources resources, bool has_rival, Best& best,
           Budget& budget)
      : graph_(graph),
        memory_(resources.memory),
        has_rival_(has_rival),
        best_(best),
        budget_(budget),
        log_(resources.proof_log != nullptr
                 ? std::optional<layers::LayerLog>(std::in_place, *resources.proof_log)
                 : std::nullopt),
        meter_([this] { return keep_going(); }),
        search_(graph, meter_, log_ ? &*log_ : nullptr) {}

  bool run(Counters& counters) {
    const bool solved = search_.run();
    counters.proof_states += search_.states();
    if (has_rival_ && gave_up_) {
      return false;
    }
    best_.offer(complete_answer(graph_, search_.other_moves()), solved);
    if (gave_up_ || search_.lower_bound() <= best_.lower_bound()) {
      return false;
    }
    if (log_) {
      log_->conclude(search_.lower_bound(), search_.tips());
    }
    best_.raise_bound(search_.lower_bound());
    return true;
  }

 private:
  bool keep_going() {
    gave_up_ = is_too_wide() || search_.bytes() > memory_;
    return !gave_up_ && budget_.poll() && !is_beyond_question() && (has_rival_ || !is_too_slow());
  }

  /// Where the front is wide the layers grow exponentially, so this is soon over.
  [[nodiscard]] bool is_too_wide() const {
    const std::uint64_t work_per_layer = has_rival_ ? 1U << 21U : 1U << 23U;
    return meter_.work() > work_per_layer * static_cast<std::uint64_t>(search_.depth() + 1);
  }

  [[nodiscard]] bool is_beyond_question() const {
    return best_.max_moves() && search_.lower_bound() > *best_.max_moves();
  }

  /// If it cannot end in time, the rest is better spent on a short answer. The pace is judged only
  /// after a quarter of the time, so that a brief stall does not decide.
  [[nodiscard]] bool is_too_slow() const {
    const double spent = budget_.seconds() - began_;
    const double left = budget_.seconds_left();
    const int layers_left = search_.lower_bound() - search_.depth() - graph_.finishing_moves();
    return 3 * spent > left && spent * layers_left > left * search_.depth();
  }

  const RegionGraph& graph_;
  std::size_t memory_;
  bool has_rival_;
  Best& best_;
  Budget& budget_;
  std::optional<layers::LayerLog> log_;
  layers::Meter meter_;
  layers::LayeredSearch search_;
  double began_ = budget_.seconds();
  bool gave_up_ = false;
};

}  // namespace

bool suits_layers(const RegionGraph& graph, int blind_steps) {
  // Cores are quick on shorter boards. A square is at most four times as long as its mean front.
  constexpr int least_length = 64;
  constexpr double least_length_by_front = 6;
  constexpr double widest_front = 64;
  if (blind_steps < least_length) {
    return false;
  }
  const double front = static_cast<double>(graph.size()) / blind_steps;
  return front <= widest_front && blind_steps >= least_length_by_front * front;
}

bool search_layers(const RegionGraph& graph, Resources resources, bool has_rival, Best& best,
                   Budget& budget, Counters& counters) {
  return !best.settled() && budget.seconds_left() > 0 &&
         layers::LayeredSearch::least_bytes(graph) < resources.memory &&
         Layering(graph, resources, has_rival, best, budget).run(counters);
}

}  // namespace floodit::detail
