#include "search/exact/proof_log.hpp"

namespace floodit::detail {
namespace {

constexpr std::size_t chunk_bytes = 1U << 15U;

}  // namespace

ProofLog::ProofLog(const Board& board, const RegionGraph& graph, const Sink& sink)
    : graph_(graph),
      sink_(sink),
      color_numbers_(board.color_count(), wall),
      lower_bound_(graph.finishing_moves()) {
  gathered_ = "floodit-proof 1\nboard";
  for (const int number :
       {board.rows(), board.columns(), board.start().row, board.start().column}) {
    gathered_ += ' ' + std::to_string(number);
  }
  Color colors = 0;
  for (const Color color : board.cells()) {
    if (color != wall && color_numbers_[color] == wall) {
      color_numbers_[color] = colors++;
    }
    gathered_ += color == wall ? " #" : ' ' + std::to_string(color_numbers_[color]);
  }
  gathered_ += '\n';
}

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

void ProofLog::conclude(int lower_bound, int blind_steps, CoreId core) {
  const std::lock_guard lock(mutex_);
  if (lower_bound > lower_bound_) {
    lower_bound_ = lower_bound;
    blind_steps_ = blind_steps;
    last_core_ = core;
  }
}

void ProofLog::conclude_by_layers(std::vector<std::string> layers) {
  layers_ = std::move(layers);
  gathered_[gathered_.find('1')] = '2';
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

void ProofLog::finish() {
  sink_(gathered_);
  for (const std::string& lines : layers_) {
    sink_(lines);
  }
  if (layers_.empty()) {
    sink_("bound " + std::to_string(lower_bound_) + ' ' + std::to_string(blind_steps_) + ' ' +
          std::to_string(last_core_) + "\nend\n");
  }
}

}  // namespace floodit::detail
