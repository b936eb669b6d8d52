#include "search/exact/proof_log.hpp"

#include "search/proof_heading.hpp"

namespace floodit::detail {
namespace {

constexpr std::size_t chunk_bytes = 1U << 15U;

}  // namespace

ProofLog::ProofLog(const Board& board, const RegionGraph& graph, const Sink& sink)
    : graph_(graph),
      sink_(sink),
      color_numbers_(proof_color_numbers(board)),
      gathered_(proof_heading(board)),
      conclusions_{{RegionGraph::start, {graph.finishing_moves(), 0, 0}}} {}

CoreId ProofLog::add(Derivation& derivation) {
  std::string line = ' ' + std::to_string(derivation.fallback);
  for (const auto& [color, core] : derivation.by_color) {
    if (core != derivation.fallback) {
      line += ' ' + std::to_string(color_numbers_[color]) + ':' + std::to_string(core);
    }
  }
  for (const Region region : derivation.regions) {
    line += ' ' + std::to_string(graph_.first_cell(region));
  }
  derivation.fallback = 0;
  derivation.by_color.clear();
  derivation.regions.clear();
  // One append, so that a failed allocation leaves no half line.
  const std::lock_guard lock(mutex_);
  gathered_ += std::to_string(cores_ + 1) + line + '\n';
  return ++cores_;
}

void ProofLog::conclude(int lower_bound, int blind_steps, CoreId core, Region start) {
  const std::lock_guard lock(mutex_);
  if (Conclusion& known = conclusions_[start]; lower_bound > known.lower_bound) {
    known = {lower_bound, blind_steps, core};
  }
}

void ProofLog::conclude_by(char version, std::vector<std::string> body) {
  body_ = std::move(body);
  raise_proof_version(gathered_, version);
}

void ProofLog::flush() {
  {
    const std::lock_guard lock(mutex_);
    if (held_ || gathered_.size() < chunk_bytes) {
      return;
    }
    sending_.clear();
    sending_.swap(gathered_);
  }
  sink_(sending_);
}

void ProofLog::finish(int lower_bound) {
  sink_(gathered_);
  for (const std::string& lines : body_) {
    sink_(lines);
  }
  if (!body_.empty()) {
    return;
  }
  std::string text;
  for (const auto& [cell, finishing_moves] : outposts_) {
    text += "start " + std::to_string(cell) + ' ' + std::to_string(finishing_moves) + " 0 0\n";
  }
  for (const auto& [start, known] : conclusions_) {
    text += graph_.chooses_start() ? "start " + std::to_string(cell_number(start)) + ' ' : "bound ";
    text += std::to_string(known.lower_bound) + ' ' + std::to_string(known.blind_steps) + ' ' +
            std::to_string(known.core) + '\n';
  }
  if (graph_.chooses_start()) {
    text += "bound " + std::to_string(lower_bound) + '\n';
  }
  sink_(text + "end\n");
}

}  // namespace floodit::detail
