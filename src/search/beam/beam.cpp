#include "search/beam/beam.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <numeric>
#include <tuple>
#include <utility>

#include "lanes/distance_scorer.hpp"
#include "search/beam/beam_player.hpp"
#include "search/beam/relatives.hpp"

namespace floodit::detail {
namespace {

using Word = BeamPlayer::Word;

/// How a state came about.
struct Step {
  std::uint32_t parent;
  Color color;
};

struct Child {
  std::uint64_t score;
  std::uint64_t hash;
  /// The parent's place in family order.
  std::uint32_t parent_rank;
  Color color;

  /// Equal states have equal scores and hashes, so they come out next to each other.
  bool operator<(const Child& other) const {
    return std::tie(score, hash, parent_rank, color) <
           std::tie(other.score, other.hash, other.parent_rank, other.color);
  }
};

/// The best this many times the width of a layer's children are considered for it.
constexpr std::size_t shortlist_factor = 6;
/// The parents whose children are compared for dominance.
constexpr std::size_t family_size = 256;

void keep_best(std::vector<Child>& children, std::size_t count) {
  if (children.size() > count) {
    std::nth_element(children.begin(), children.begin() + static_cast<std::ptrdiff_t>(count),
                     children.end());
    children.resize(count);
  }
}

/// One thread's means to make and score children.
class Expander {
 public:
  Expander(const RegionGraph& graph, InstructionSet set, std::function<bool()> keep_going)
      : player(graph),
        words_(DistanceScorer::set_words(graph)),
        scorer_(DistanceScorer::create(graph, set)),
        keep_going_(std::move(keep_going)) {
    sets_.reserve(DistanceScorer::lanes * words_);
  }

  /// Returns false if it was told to stop.
  bool expand(const Word* state, std::uint64_t hash, std::uint32_t rank, std::size_t shortlist) {
    player.load(state);
    for (const Color color : player.moves()) {
      sets_.resize(std::max(sets_.size(), (unscored_ + 1) * words_));
      const auto gained = player.touch(color, &sets_[unscored_ * words_]);
      if (!gained) {
        continue;
      }
      children.push_back({0, hash + *gained, rank, color});
      if (++unscored_ == DistanceScorer::lanes && !score_pending(shortlist)) {
        return false;
      }
      if (unscored_ * words_ % words_per_poll < words_ && !keep_going_()) {
        return false;
      }
    }
    return true;
  }

  bool score_pending(std::size_t shortlist) {
    if (unscored_ == 0) {
      return true;
    }
    if (!scorer_->score(sets_.data(), {scores_.data(), unscored_}, keep_going_)) {
      return false;
    }
    for (std::size_t lane = 0; lane < unscored_; ++lane) {
      children[children.size() - unscored_ + lane].score = scores_[lane];
    }
    scored += std::exchange(unscored_, 0);
    if (children.size() >= 2 * shortlist) {
      keep_best(children, shortlist);
    }
    return true;
  }

  BeamPlayer player;
  std::vector<Child> children;
  std::uint64_t scored = 0;

 private:
  static constexpr std::size_t words_per_poll = 1U << 16U;

  std::size_t words_;
  std::unique_ptr<DistanceScorer> scorer_;
  std::function<bool()> keep_going_;
  std::vector<Word> sets_;
  std::array<std::uint64_t, DistanceScorer::lanes> scores_{};
  std::size_t unscored_ = 0;
};

class Beam {
 public:
  Beam(const RegionGraph& graph, std::size_t max_width, Workers& workers, std::size_t threads,
       InstructionSet set)
      : graph_(graph),
        instruction_set_(set),
        words_(DistanceScorer::set_words(graph)),
        workers_(workers),
        expanders_(threads) {
    states_.reserve(2 * words_ * (max_width + 1));
    next_states_.reserve(states_.capacity());
    states_.resize(2 * words_);
    expander(0).player.start(states_.data());
  }

  BeamResult run(const std::function<std::size_t(std::size_t)>& width_at) {
    BeamResult result;
    while (!result.complete) {
      const std::size_t width = width_at(history_.size());
      if (width == 0 || !expand_layer(shortlist_factor * width)) {
        break;
      }
      result.complete = shortlist_.empty();
      if (!result.complete && !select_layer(shortlist_.front().score == 0 ? 1 : width)) {
        break;
      }
    }
    result.moves = moves_to_best();
    for (const auto& used : expanders_) {
      result.states += used ? used->scored : 0;
    }
    return result;
  }

 private:
  Expander& expander(std::size_t worker) {
    if (!expanders_[worker]) {
      expanders_[worker] = std::make_unique<Expander>(
          graph_, instruction_set_, [this, worker] { return workers_.keep_going(worker); });
    }
    return *expanders_[worker];
  }

  [[nodiscard]] const Word* state(std::size_t number) const {
    return &states_[2 * words_ * number];
  }

  /// Scores every child of the layer, and sorts the best into `shortlist_`.
  bool expand_layer(std::size_t shortlist) {
    const std::size_t count = family_order_.size();
    const std::size_t parents_per_job =
        std::max<std::size_t>(1, DistanceScorer::lanes / std::max(graph_.color_count(), Color{1}));
    const std::size_t jobs = (count + parents_per_job - 1) / parents_per_job;
    std::atomic<std::size_t> next_job = 0;
    std::atomic<bool> stopped = false;
    workers_.run(std::min(jobs, expanders_.size()), [&](std::size_t worker) {
      Expander& mine = expander(worker);
      bool going = true;
      for (std::size_t job = 0; going && (job = next_job++) < jobs;) {
        const std::size_t end = std::min(count, (job + 1) * parents_per_job);
        for (std::size_t rank = job * parents_per_job; going && rank < end; ++rank) {
          const std::uint32_t parent = family_order_[rank];
          going = mine.expand(state(parent), hashes_[parent], static_cast<std::uint32_t>(rank),
                              shortlist);
        }
        going = going && workers_.keep_going(worker);
      }
      if (!going || !mine.score_pending(shortlist)) {
        stopped = true;
        return;
      }
      keep_best(mine.children, shortlist);
      std::sort(mine.children.begin(), mine.children.end());
    });
    if (!stopped) {
      merge_children(shortlist);
    }
    return !stopped;
  }

  void merge_children(std::size_t shortlist) {
    shortlist_.clear();
    for (const auto& used : expanders_) {
      if (used) {
        const auto middle =
            shortlist_.insert(shortlist_.end(), used->children.begin(), used->children.end());
        std::inplace_merge(shortlist_.begin(), middle, shortlist_.end());
        shortlist_.resize(std::min(shortlist_.size(), shortlist));
        used->children.clear();
      }
    }
  }

  /// Makes the best children the new layer, best first. `next_states_` has room reserved.
  bool select_layer(std::size_t width) {
    std::vector<Child> kept;
    std::vector<Step> steps;
    Relatives relatives(words_, family_order_.size(), family_size);
    steps.reserve(std::min(width, shortlist_.size()));
    for (std::size_t next = 0; next < shortlist_.size() && kept.size() < width; ++next) {
      if (next % 256 == 255 && !workers_.keep_going(0)) {
        return false;
      }
      const Child& child = shortlist_[next];
      const std::uint32_t parent = family_order_[child.parent_rank];
      next_states_.resize(std::max(next_states_.size(), 2 * words_ * (kept.size() + 1)));
      Word* made = &next_states_[2 * words_ * kept.size()];
      expander(0).player.play(state(parent), child.color, made);
      const bool repeats = !kept.empty() && kept.back().hash == child.hash &&
                           std::equal(made, made + words_, made - 2 * words_);
      if (!repeats && !relatives.dominate(made, child.parent_rank)) {
        relatives.add(made, child.parent_rank);
        kept.push_back(child);
        steps.push_back({parent, child.color});
      }
    }
    history_.push_back(std::move(steps));
    states_.swap(next_states_);
    hashes_.resize(kept.size());
    std::transform(kept.begin(), kept.end(), hashes_.begin(),
                   [](const Child& child) { return child.hash; });
    order_by_family(kept);
    return true;
  }

  /// Relatives are alike, and the scorer is quickest on states that are alike.
  void order_by_family(const std::vector<Child>& kept) {
    std::vector<std::uint32_t> first_child(family_order_.size() + 1);
    for (const Child& child : kept) {
      ++first_child[child.parent_rank + 1];
    }
    std::partial_sum(first_child.begin(), first_child.end(), first_child.begin());
    family_order_.resize(kept.size());
    for (std::uint32_t number = 0; number < kept.size(); ++number) {
      family_order_[first_child[kept[number].parent_rank]++] = number;
    }
  }

  [[nodiscard]] std::vector<Color> moves_to_best() const {
    std::vector<Color> moves(history_.size());
    std::uint32_t number = 0;
    for (std::size_t depth = history_.size(); depth-- > 0;) {
      moves[depth] = history_[depth][number].color;
      number = history_[depth][number].parent;
    }
    return moves;
  }

  const RegionGraph& graph_;
  InstructionSet instruction_set_;
  std::size_t words_;
  Workers& workers_;
  std::vector<std::unique_ptr<Expander>> expanders_;
  // Only two layers have whole states; older ones keep a parent and a colour.
  std::vector<Word> states_;
  std::vector<Word> next_states_;
  std::vector<std::uint64_t> hashes_ = {0};
  std::vector<std::uint32_t> family_order_ = {0};
  std::vector<Child> shortlist_;
  std::vector<std::vector<Step>> history_;
};

}  // namespace

BeamMemory::BeamMemory(const RegionGraph& graph, std::size_t depth) {
  const std::size_t set_bytes = sizeof(Word) * DistanceScorer::set_words(graph);
  constexpr std::size_t history_overhead = 64;
  per_thread = DistanceScorer::bytes(graph) + (DistanceScorer::lanes + 8) * set_bytes +
               history_overhead * depth + 16 * std::size_t{graph.color_count()};
  per_state = 4 * set_bytes + sizeof(Step) * depth;
}

std::size_t BeamMemory::bytes_per_state(std::size_t threads) const {
  // Each thread holds up to two shortlists, in a vector that may have doubled; so does the merge.
  return per_state + 4 * (threads + 2) * shortlist_factor * sizeof(Child);
}

BeamResult beam_search(const RegionGraph& graph, std::size_t max_width,
                       const std::function<std::size_t(std::size_t)>& width_at, Workers& workers,
                       std::size_t threads, InstructionSet set) {
  return Beam(graph, max_width, workers, threads, set).run(width_at);
}

}  // namespace floodit::detail
