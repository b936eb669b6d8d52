#include "lanes/distance_scorer.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

// clang-format off
#include "lanes/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lanes/distance_scorer.cpp"
#include <hwy/foreach_target.h>
#include "lanes/lane_counter-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

class SlicedScorer final : public DistanceScorer {
 public:
  explicit SlicedScorer(const RegionGraph& graph)
      : graph_(graph), words_(set_words(graph)), missing_(64 * words_), listed_(words_) {
    band_.reserve(graph.size());
  }

  bool score(const std::uint64_t* sets, std::span<std::uint64_t> scores,
             const std::function<bool()>& keep_going) override {
    if (!slice(sets, scores.size(), keep_going)) {
      return false;
    }
    total_.clear();
    for (std::uint64_t distance = 1; !band_.empty(); ++distance) {
      if (!count_work(band_.size(), keep_going)) {
        return false;
      }
      find_gains();
      this_step_.clear();
      this_step_.add_rows({gains_.data(), padded(band_.size())});
      total_.add_multiple(this_step_, weight(distance));
      advance_band();
    }
    total_.read(scores);
    return true;
  }

 private:
  using Row = Tile::Row;

  /// Measured: the power 1.5 gives shorter answers than 1 or 2.
  static std::uint64_t weight(std::uint64_t distance) {
    return distance * static_cast<std::uint64_t>(8 * std::sqrt(static_cast<double>(distance)));
  }

  static std::size_t padded(std::size_t rows) {
    return (rows + LaneCounter::batch - 1) / LaneCounter::batch * LaneCounter::batch;
  }

  bool count_work(std::size_t work, const std::function<bool()>& keep_going) {
    constexpr std::size_t work_per_poll = 1U << 16U;
    work_ += work;
    if (work_ < work_per_poll) {
      return true;
    }
    work_ = 0;
    return keep_going();
  }

  /// Fills `missing_`, and starts the band. Spare lanes repeat the last set.
  bool slice(const std::uint64_t* sets, std::size_t count,
             const std::function<bool()>& keep_going) {
    in_all_.assign(words_, ~std::uint64_t{0});
    in_any_.assign(words_, 0);
    for (std::size_t set = 0; set < count; ++set) {
      for (std::size_t word = 0; word < words_; ++word) {
        in_all_[word] &= sets[set * words_ + word];
        in_any_[word] |= sets[set * words_ + word];
      }
      if (!count_work(words_ / 8, keep_going)) {
        return false;
      }
    }
    for (std::size_t word = 0; word < words_; ++word) {
      slice_word(sets, count, word);
      if (!count_work(64, keep_going)) {
        return false;
      }
    }
    listed_ = in_all_;
    band_.clear();
    for (Region region = 0; region < graph_.size(); ++region) {
      if (!has(in_all_, region) && (has(in_any_, region) || borders_a_set(region))) {
        list(region);
      }
    }
    return true;
  }

  void slice_word(const std::uint64_t* sets, std::size_t count, std::size_t word) {
    Row* rows = &missing_[64 * word];
    if (in_all_[word] == in_any_[word]) {
      const std::array<Row, 2> alike = {Row::full(), Row()};
      for (std::size_t bit = 0; bit < 64; ++bit) {
        rows[bit] = alike[in_all_[word] >> bit & 1U];
      }
      return;
    }
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      tile_.word_of_set(lane) = ~sets[std::min(lane, count - 1) * words_ + word];
    }
    tile_.transpose();
    for (std::size_t bit = 0; bit < 64; ++bit) {
      rows[bit] = tile_.row(bit);
    }
  }

  /// For each region of the band, the lanes that reach it in this step.
  void find_gains() {
    if (gains_.size() < padded(band_.size())) {
      gains_.resize(padded(band_.size()));
    }
    for (std::size_t place = 0; place < band_.size(); ++place) {
      const Member& member = band_[place];
      Row still_missing = missing_[member.near[0]];
      for (std::size_t i = 1; i < member.near.size(); ++i) {
        still_missing = still_missing & missing_[member.near[i]];
      }
      if (member.has_more) {
        for (const Region neighbor : graph_.neighbors(member.region).subspan(member.near.size())) {
          still_missing = still_missing & missing_[neighbor];
        }
      }
      gains_[place] = missing_[member.region] - still_missing;
    }
    for (std::size_t place = band_.size(); place < padded(band_.size()); ++place) {
      gains_[place] = Row();
    }
  }

  /// Applies the gains. A region leaves the band once every lane has it, and its neighbours
  /// join once any lane does.
  void advance_band() {
    newly_reached_.resize(band_.size());
    std::size_t kept = 0;
    std::size_t reached = 0;
    for (std::size_t place = 0; place < band_.size(); ++place) {
      const Region region = band_[place].region;
      const bool was_reached = band_[place].reached;
      const Row missing = missing_[region] - gains_[place];
      missing_[region] = missing;
      newly_reached_[reached] = region;
      reached += was_reached ? 0 : 1;
      band_[kept] = band_[place];
      band_[kept].reached = true;
      kept += missing.empty() ? 0U : 1U;
    }
    band_.resize(kept);
    for (std::size_t i = 0; i < reached; ++i) {
      for (const Region neighbor : graph_.neighbors(newly_reached_[i])) {
        if (!has(listed_, neighbor)) {
          list(neighbor);
        }
      }
    }
  }

  static bool has(const std::vector<std::uint64_t>& set, Region region) {
    return (set[region / 64] >> (region % 64) & 1U) != 0;
  }

  [[nodiscard]] bool borders_a_set(Region region) const {
    bool borders = false;
    for (const Region neighbor : graph_.neighbors(region)) {
      borders |= has(in_any_, neighbor);
    }
    return borders;
  }

  void list(Region region) {
    listed_[region / 64] |= std::uint64_t{1} << (region % 64);
    const auto neighbors = graph_.neighbors(region);
    Member& member = band_.emplace_back();
    member.region = region;
    for (std::size_t i = 0; i < member.near.size(); ++i) {
      member.near[i] = neighbors[std::min(i, neighbors.size() - 1)];
    }
    member.has_more = neighbors.size() > member.near.size();
  }

  /// A region of the band. A fixed number of neighbours, with repeats, keeps the loop predictable.
  struct Member {
    Region region = 0;
    std::array<Region, 6> near{};
    bool has_more = false;
    bool reached = false;
  };

  LaneCounter this_step_;
  LaneCounter total_;
  Tile tile_;
  const RegionGraph& graph_;
  std::size_t words_;
  std::size_t work_ = 0;
  /// For each region, the lanes that have not reached it.
  std::vector<Row> missing_;
  /// The regions that some lane can reach by this step and some lane has not reached.
  std::vector<Member> band_;
  std::vector<Row> gains_;
  std::vector<Region> newly_reached_;
  std::vector<std::uint64_t> listed_;
  std::vector<std::uint64_t> in_all_;
  std::vector<std::uint64_t> in_any_;
};

std::unique_ptr<DistanceScorer> create_scorer(const RegionGraph& graph) {
  return std::make_unique<SlicedScorer>(graph);
}

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodit::detail {

std::size_t DistanceScorer::bytes(const RegionGraph& graph) {
  constexpr std::size_t per_region = 2 * lanes / 8 + 40;
  constexpr std::size_t fixed = 32768;
  return fixed + per_region * graph.size();
}

std::unique_ptr<DistanceScorer> DistanceScorer::create(const RegionGraph& graph,
                                                       InstructionSet set) {
  return FLOODIT_BUILD_FOR(set, create_scorer)(graph);
}

}  // namespace floodit::detail
#endif
