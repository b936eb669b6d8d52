#include "engine/pacer.hpp"

#include <algorithm>
#include <utility>

namespace floodit::detail {
namespace {

/// A coarse clock may show no time at all.
constexpr double least_cost = 1e-9;

}  // namespace

double Pacer::seconds_at(std::size_t width) const {
  return forecast_.front().fixed + forecast_.front().per_state * static_cast<double>(width);
}

double Pacer::width_for(double seconds) const {
  return (seconds - forecast_.front().fixed) / std::max(least_cost, forecast_.front().per_state);
}

void Pacer::begin_beam(double effort) {
  effort_ = effort;
  layers_.clear();
  taken_ = foreseen_ = 0;
}

void Pacer::end_layer(double now) {
  if (layer_width_ == 0) {
    return;
  }
  layers_.back().per_state =
      (now - layer_began_) / static_cast<double>(std::exchange(layer_width_, 0));
  if (const std::size_t depth = layers_.size(); depth < forecast_.size()) {
    constexpr double fading = 0.96;
    taken_ = fading * taken_ + layers_.back().per_state;
    foreseen_ = fading * foreseen_ + forecast_[depth - 1].per_state - forecast_[depth].per_state;
  }
}

double Pacer::affordable_width(double seconds) const {
  // The first layers are not full, so they say nothing of the speed.
  constexpr std::size_t layers_to_fill = 8;
  const Cost& rest = forecast_[std::min(layers_.size(), forecast_.size() - 1)];
  const double slowdown =
      layers_.size() > layers_to_fill && foreseen_ > 0 ? taken_ / foreseen_ : effort_;
  return (seconds - effort_ * rest.fixed) / std::max(least_cost, slowdown * rest.per_state);
}

void Pacer::begin_layer(double now, std::size_t width) {
  layers_.emplace_back();
  layer_began_ = now;
  layer_width_ = width;
}

void Pacer::note_fixed_cost(double now) {
  layers_.back().fixed = now - std::exchange(layer_began_, now);
}

void Pacer::end_beam(double now) {
  end_layer(now);
  forecast_.swap(layers_);
  for (std::size_t depth = forecast_.size(); depth-- > 1;) {
    forecast_[depth - 1].fixed += forecast_[depth].fixed;
    forecast_[depth - 1].per_state += forecast_[depth].per_state;
  }
}

}  // namespace floodit::detail
