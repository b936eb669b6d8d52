#include "search/beam/beam.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <memory>
#include <numeric>
#include <utility>

#include "lanes/distance_scorer.hpp"
#include "search/beam/beam_layer.hpp"
#include "search/beam/beam_player.hpp"
#include "search/beam/selector.hpp"

namespace floodit::detail {
namespace {

/// Steps of about the golden ratio visit every place once, and spread evenly from the first.
std::size_t golden_stride(std::size_t places) {
  auto stride = static_cast<std::size_t>(std::uint64_t{places} * 618 / 1000);
  while (std::gcd(stride, places) != 1) {
    ++stride;
  }
  return stride;
}

/// Gives a target the `count` regions nearest to it.
void claim_around(const RegionGraph& graph, Region target, std::size_t count,
                  std::vector<Region>& owners) {
  std::vector<Region> claimed = {target};
  claimed.reserve(count);
  owners[target] = target;
  for (std::size_t next = 0; next < claimed.size(); ++next) {
    for (const Region neighbor : graph.neighbors(claimed[next])) {
      if (claimed.size() >= count) {
        return;
      }
      if (owners[neighbor] != target) {
        owners[neighbor] = target;
        claimed.push_back(neighbor);
      }
    }
  }
}

/// At most `most` regions outside the set `common`, spread evenly; all of them if they fit.
/// `needed`, which must be outside the set, is among them. A beam exploits any gap between
/// its targets, so each keeps the others away.
std::vector<Region> draw_targets(const RegionGraph& graph, const std::uint64_t* common,
                                 Region needed, std::size_t most) {
  std::vector<Region> lacking;
  lacking.reserve(graph.size());
  for (Region region = 0; region < graph.size(); ++region) {
    if (!BeamPlayer::has(common, region)) {
      lacking.push_back(region);
    }
  }
  if (lacking.size() <= most) {
    return lacking;
  }
  constexpr Region nobody = ~Region{0};
  std::vector<Region> owners(graph.size(), nobody);
  std::vector<Region> targets;
  std::vector<Region> spares;
  const std::size_t room = 3 * lacking.size() / (2 * most);
  const std::size_t stride = golden_stride(lacking.size());
  auto place = static_cast<std::size_t>(std::lower_bound(lacking.begin(), lacking.end(), needed) -
                                        lacking.begin());
  for (std::size_t tried = 0; tried < lacking.size() && targets.size() < most; ++tried) {
    if (const Region region = lacking[place]; owners[region] == nobody) {
      targets.push_back(region);
      claim_around(graph, region, room, owners);
    } else if (spares.size() < most) {
      spares.push_back(region);
    }
    place = (place + stride) % lacking.size();
  }
  targets.insert(targets.end(), spares.begin(), spares.end());
  targets.resize(most);
  return targets;
}

class Beam {
 public:
  Beam(const RegionGraph& graph, BeamSize size, const BeamPace& pace, Workers& workers,
       InstructionSet set)
      : graph_(graph),
        size_(size),
        pace_(pace),
        position_words_(BeamPlayer::position_words(graph)),
        workers_(workers),
        player_(graph),
        scorer_(DistanceScorer::create(graph, set)),
        selector_(*scorer_, graph.color_count(), workers, size.threads),
        desks_(size.threads) {
    for (BeamLayer* layer : {&layer_, &next_}) {
      layer->positions.reset(size.max_width, position_words_);
      layer->gains.reset(size.max_width, graph.color_count());
    }
    const Region allowed = std::min(DistanceScorer::most_starts, graph.start_count());
    const std::size_t starts = std::min<std::size_t>(allowed, size.max_width);
    for (Region start = 0; start < starts; ++start) {
      player_.start(start, layer_.positions[start]);
      layer_.standings.push_back({0, player_.untouched(layer_.positions[start])});
    }
    find_best();
  }

  BeamResult run() {
    while (!is_complete()) {
      const std::size_t width = pace_.width_at(history_.size());
      if (width == 0 || (needs_targets() && !(take_targets() && survey_layer())) ||
          !selector_.select(layer_, width) || !play_selected()) {
        break;
      }
    }
    return result();
  }

 private:
  using Word = BeamPlayer::Word;

  /// One thread's working space.
  struct alignas(64) Desk {
    BeamPlayer::Trail trail;
    std::vector<Region> front;
    std::vector<std::pair<Color, std::uint32_t>> bonuses;
  };

  [[nodiscard]] bool is_complete() const { return layer_.standings[best_].untouched == 0; }

  [[nodiscard]] bool needs_targets() const {
    return history_.empty() ||
           (!has_last_targets_ && scorer_->untouched_targets(layer_.outlooks[best_]) <= renew_at_);
  }

  /// Draws targets from the regions that some state lacks.
  bool take_targets() {
    std::vector<Word> common(BeamPlayer::set_words(graph_), ~Word{0});
    for (std::size_t state = 0; state < layer_.size(); ++state) {
      const Word* touched = layer_.positions[state];
      for (std::size_t word = 0; word < common.size(); ++word) {
        common[word] &= touched[word];
      }
    }
    // With a target that the best state lacks, some move has a gain.
    Region needed = graph_.size() - 1;
    while (BeamPlayer::has(layer_.positions[best_], needed)) {
      --needed;
    }
    const std::vector<Region> targets =
        draw_targets(graph_, common.data(), needed, size_.groups * DistanceScorer::lanes);
    has_last_targets_ = targets.size() < DistanceScorer::lanes;
    const std::size_t groups = scorer_->aim(targets, common.data());
    std::atomic<bool> measured = true;
    const auto measure = [&](std::size_t group, std::size_t worker) {
      if (!scorer_->measure(group, [&] { return workers_.keep_going(worker); })) {
        measured = false;
      }
    };
    if (!share_out(workers_, size_.threads, groups, 1, measure) || !measured) {
      return false;
    }
    constexpr std::uint64_t nanoseconds_per_visit = 12;
    nanoseconds_ += nanoseconds_per_visit * scorer_->visits_to_measure();
    pace_.on_measured();
    return true;
  }

  bool survey_layer() {
    layer_.outlooks.reset(size_.max_width, scorer_->outlook_blocks());
    next_.outlooks.reset(size_.max_width, scorer_->outlook_blocks());
    const auto survey_state = [&](std::size_t state, std::size_t worker) {
      survey(layer_, state, desks_[worker]);
      layer_.standings[state].score = scorer_->score(layer_.outlooks[state]);
      judge_moves(layer_, state, desks_[worker]);
    };
    if (!share_out(workers_, size_.threads, layer_.size(), states_per_poll(), survey_state)) {
      return false;
    }
    renew_at_ = scorer_->untouched_targets(layer_.outlooks[best_]) * 3 / 5;
    return true;
  }

  void survey(BeamLayer& layer, std::size_t state, Desk& desk) const {
    player_.list_front(layer.positions[state], desk.front);
    scorer_->survey(layer.positions[state], desk.front, layer.outlooks[state]);
  }

  /// A move that lets a colour finish is also credited with about what that will gain.
  void judge_moves(BeamLayer& layer, std::size_t state, Desk& desk) const {
    constexpr std::uint32_t for_last_region = 10;
    std::uint32_t* gains = layer.gains[state];
    scorer_->gains(layer.outlooks[state], gains);
    desk.bonuses.clear();
    player_.for_each_closing_move(layer.positions[state], [&](Color move, Color closed) {
      desk.bonuses.emplace_back(move, gains[closed] + for_last_region);
    });
    for (const auto& [move, bonus] : desk.bonuses) {
      gains[move] = static_cast<std::uint32_t>(
          std::min(layer.standings[state].score, std::uint64_t{gains[move]} + bonus));
    }
  }

  [[nodiscard]] std::size_t states_per_poll() const {
    constexpr std::size_t words_per_poll = 1U << 16U;
    constexpr std::size_t most = 32;
    return std::clamp<std::size_t>(words_per_poll / position_words_, 1, most);
  }

  /// Makes a state of the next layer, by a move and its finishing moves.
  void play(const Selector::Child& child, std::size_t state, Desk& desk) {
    // With more finishing moves than this, a survey is quicker than following each.
    constexpr std::size_t most_followed = 8;
    const auto [parent, color] = child.step;
    Word* position = next_.positions[state];
    DistanceScorer::Block* outlook = next_.outlooks[state];
    std::vector<Color>& to_finish = desk.trail.to_finish;
    to_finish.clear();
    std::copy_n(layer_.positions[parent], position_words_, position);
    scorer_->advance(layer_.outlooks[parent], color, player_.play(position, color, desk.trail),
                     outlook);
    for (std::size_t next = 0; next < to_finish.size(); ++next) {
      const auto gained = player_.play(position, to_finish[next], desk.trail);
      if (to_finish.size() <= most_followed) {
        scorer_->advance(outlook, to_finish[next], gained, outlook);
      }
    }
    if (to_finish.size() > most_followed) {
      survey(next_, state, desk);
    }
    // The child's score was exact unless it counted on finishing moves.
    next_.standings[state] = {to_finish.empty() ? child.standing.score : scorer_->score(outlook),
                              player_.untouched(position)};
    judge_moves(next_, state, desk);
  }

  bool play_selected() {
    const std::vector<Selector::Child>& children = selector_.selected();
    next_.standings.resize(children.size());
    const auto play_child = [&](std::size_t state, std::size_t worker) {
      play(children[state], state, desks_[worker]);
    };
    if (!share_out(workers_, size_.threads, children.size(), states_per_poll(), play_child)) {
      return false;
    }
    count_work();
    std::vector<BeamStep>& steps = history_.emplace_back(children.size());
    std::transform(children.begin(), children.end(), steps.begin(),
                   [](const Selector::Child& child) { return child.step; });
    std::swap(layer_, next_);
    find_best();
    return true;
  }

  void find_best() {
    const auto& standings = layer_.standings;
    best_ = static_cast<std::size_t>(std::min_element(standings.begin(), standings.end()) -
                                     standings.begin());
  }

  void count_work() {
    states_ += std::uint64_t{layer_.size()} * graph_.color_count();
    // The front grows as the root of the regions.
    const auto root = static_cast<std::uint64_t>(std::sqrt(graph_.size()));
    const std::size_t rivals = std::min<std::size_t>(next_.size(), 128);
    nanoseconds_ +=
        next_.size() * (35 * root + 30 * scorer_->outlook_blocks() + 8 * size_.groups * rivals);
  }

  [[nodiscard]] BeamResult result() const {
    std::vector<Color> moves(history_.size());
    std::size_t state = best_;
    for (std::size_t depth = history_.size(); depth-- > 0;) {
      moves[depth] = history_[depth][state].color;
      state = history_[depth][state].parent;
    }
    return {std::move(moves), is_complete(), states_, nanoseconds_, static_cast<Region>(state)};
  }

  const RegionGraph& graph_;
  BeamSize size_;
  const BeamPace& pace_;
  std::size_t position_words_;
  Workers& workers_;
  BeamPlayer player_;
  std::unique_ptr<DistanceScorer> scorer_;
  Selector selector_;
  std::vector<Desk> desks_;
  // Only two layers have whole states; older ones keep a parent and a colour.
  BeamLayer layer_;
  BeamLayer next_;
  std::vector<std::vector<BeamStep>> history_;
  std::size_t best_ = 0;
  /// New targets are drawn when the best state lacks only this many.
  std::size_t renew_at_ = 0;
  bool has_last_targets_ = false;
  std::uint64_t states_ = 0;
  std::uint64_t nanoseconds_ = 0;
};

}  // namespace

std::uint64_t beam_bytes(const RegionGraph& graph, BeamSize size, std::size_t length) {
  constexpr std::uint64_t per_layer = 128;
  // From one side of the board to the other is up to twice as far as from its middle.
  const std::size_t depth = graph.chooses_start() ? 2 * length : length;
  const std::size_t planes = DistanceScorer::planes_for(depth);
  const std::size_t colors = graph.color_count();
  const std::size_t plane_bytes = size.groups * sizeof(DistanceScorer::Block);
  const std::uint64_t state = sizeof(BeamPlayer::Word) * BeamPlayer::position_words(graph) +
                              std::uint64_t{plane_bytes} * (planes + colors) +
                              sizeof(std::uint32_t) * colors + 2 * sizeof(BeamLayer::Standing);
  // The player, the draw of targets and each thread's lists are each smaller than the graph.
  return std::uint64_t{graph.bytes()} * (2 + size.threads) + per_layer * length +
         size.groups * DistanceScorer::bytes_per_group(graph, depth) +
         size.max_width * (2 * state + sizeof(BeamStep) * length) +
         Selector::bytes(size.max_width, size.threads, colors, plane_bytes * (planes + 2));
}

BeamResult beam_search(const RegionGraph& graph, BeamSize size, const BeamPace& pace,
                       Workers& workers, InstructionSet set) {
  return Beam(graph, size, pace, workers, set).run();
}

}  // namespace floodit::detail
