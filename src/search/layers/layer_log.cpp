#include "search/layers/layer_log.hpp"

#include <algorithm>

namespace floodit::detail::layers {

void LayerLog::begin_line(const char* word) {
  if (!chunks_.empty()) {
    chunks_.back() += '\n';
  }
  if (chunks_.empty() || chunks_.back().size() + full_line + 32 > chunk_capacity) {
    chunks_.emplace_back().reserve(chunk_capacity);
  }
  line_begin_ = chunks_.back().size();
  chunks_.back() += word;
}

void LayerLog::begin(int limit, const std::vector<Region>& tips) {
  begin_line("limit ");
  chunks_.back() += std::to_string(limit);
  for (const Region tip : tips) {
    chunks_.back() += ' ' + std::to_string(log_.cell_number(tip));
  }
}

void LayerLog::begin_layer() {
  begin_line("layer ");
  last_container_ = 0;
}

void LayerLog::end_state() {
  constexpr std::size_t letters = 26;
  std::sort(moves_.begin(), moves_.end());
  for (const auto& [color, container] : moves_) {
    if (chunks_.back().size() - line_begin_ >= full_line) {
      begin_line("more ");
    }
    const std::size_t code = container >= last_container_ ? 2 * (container - last_container_)
                                                          : 2 * (last_container_ - container) - 1;
    if (code >= letters) {
      chunks_.back() += std::to_string(code / letters);
    }
    chunks_.back() += static_cast<char>('a' + code % letters);
    last_container_ = container;
  }
  moves_.clear();
}

void LayerLog::conclude(int lower_bound) {
  begin_line("bound ");
  chunks_.back() += std::to_string(lower_bound) + "\nend\n";
  log_.conclude_by('2', std::move(chunks_));
}

}  // namespace floodit::detail::layers
