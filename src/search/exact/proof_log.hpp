#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graph/region_graph.hpp"
#include "search/starts/center.hpp"

namespace floodit::detail {

/// Counted from 1; 0 is none.
using CoreId = std::uint64_t;

/// How a core follows from earlier ones.
struct Derivation {
  /// For the colours not in `by_color`.
  CoreId fallback = 0;
  std::vector<std::pair<Color, CoreId>> by_color;
  /// The regions added to it.
  std::vector<Region> regions;
};

/// Writes a certificate in the format of docs/proofs.md.
class ProofLog {
 public:
  using Sink = std::function<void(std::string_view)>;

  /// All three must outlive the log.
  ProofLog(const Board& board, const RegionGraph& graph, const Sink& sink);

  /// For any thread. Empties the derivation, for its next use.
  CoreId add(Derivation& derivation);
  /// For any thread: the core, or with none the steps alone, shows this bound for the start.
  /// The highest stands.
  void conclude(int lower_bound, int blind_steps, CoreId core, Region start = RegionGraph::start);
  /// The distances to these bound every start.
  void set_outposts(std::vector<Center::Outpost> outposts) { outposts_ = std::move(outposts); }

  /// What a certificate calls a region, and a colour.
  [[nodiscard]] std::uint32_t cell_number(Region region) const { return graph_.first_cell(region); }
  [[nodiscard]] Color color_number(Color color) const { return color_numbers_[color]; }
  /// While held it passes nothing on, so that its version can still change.
  void hold(bool held) { held_ = held; }
  /// Makes it a certificate of another kind, of at least that version, with this text after the
  /// heading. It must have no core, now or later, and have passed nothing on.
  void conclude_by(char version, std::vector<std::string> body);

  /// For the calling thread: passes on what has gathered, if it is much.
  void flush();
  /// For the calling thread, once the others are idle. If the player chooses the start, it claims
  /// this bound for them all.
  void finish(int lower_bound = 0);

 private:
  struct Conclusion {
    int lower_bound = 0;
    int blind_steps = 0;
    CoreId core = 0;
  };

  const RegionGraph& graph_;
  const Sink& sink_;
  std::vector<Color> color_numbers_;
  std::mutex mutex_;
  std::string gathered_;
  std::string sending_;
  /// In a certificate without cores, all that follows the heading.
  std::vector<std::string> body_;
  bool held_ = false;
  CoreId cores_ = 0;
  std::map<Region, Conclusion> conclusions_;
  std::vector<Center::Outpost> outposts_;
};

}  // namespace floodit::detail
