#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "search/exact/proof_log.hpp"

namespace floodit::detail::layers {

/// Gathers the layers of a certificate, in version 2 of docs/proofs.md. They are held back, since a
/// search that gives up must leave no trace.
class LayerLog {
 public:
  /// It must outlive this.
  explicit LayerLog(ProofLog& log) : log_(log) { log_.hold(true); }
  LayerLog(const LayerLog&) = delete;
  LayerLog& operator=(const LayerLog&) = delete;
  ~LayerLog() { log_.hold(false); }

  /// States that are too far from a tip to finish under the limit are not played on.
  void begin(int limit, const std::vector<Region>& tips);
  void begin_layer();
  /// The move from the current state leads into that state of the new layer.
  void add_move(Color color, std::uint32_t container) {
    moves_.emplace_back(log_.color_number(color), container);
  }
  void end_state();
  /// Makes the layers the certificate.
  void conclude(int lower_bound);

  [[nodiscard]] std::size_t bytes() const { return chunks_.size() * chunk_capacity; }

 private:
  /// Within the checker's limit for any board.
  static constexpr std::size_t full_line = 2000;
  static constexpr std::size_t chunk_capacity = 1U << 15U;

  void begin_line(const char* word);

  ProofLog& log_;
  std::vector<std::string> chunks_;
  std::size_t line_begin_ = 0;
  std::vector<std::pair<Color, std::uint32_t>> moves_;
  std::size_t last_container_ = 0;
};

}  // namespace floodit::detail::layers
