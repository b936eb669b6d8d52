#pragma once

#include <cstddef>
#include <vector>

namespace floodit::detail {

/// Times the layers of each beam, and from them finds the widths at which the next ends on time.
/// All times are seconds on one clock.
class Pacer {
 public:
  /// Whether a beam has been timed.
  [[nodiscard]] bool has_forecast() const { return !forecast_.empty(); }
  /// How long the last beam would have taken at that width. Requires a forecast.
  [[nodiscard]] double seconds_at(std::size_t width) const;
  /// The reverse of `seconds_at`.
  [[nodiscard]] double width_for(double seconds) const;

  /// A beam begins that does `effort` times as much for each state as the last.
  void begin_beam(double effort);
  /// Ends the layer that is being timed, if there is one.
  void end_layer(double now);
  /// The width for the beam's remaining layers that would use up `seconds`. Requires a forecast.
  [[nodiscard]] double affordable_width(double seconds) const;
  void begin_layer(double now, std::size_t width);
  /// The layer's time so far would have been the same at any width.
  void note_fixed_cost(double now);
  void end_beam(double now);

 private:
  struct Cost {
    double fixed = 0;
    double per_state = 0;
  };

  /// For each layer of the last beam, the cost from there to the end.
  std::vector<Cost> forecast_;
  std::vector<Cost> layers_;
  double effort_ = 1;
  double layer_began_ = 0;
  /// 0 between layers.
  std::size_t layer_width_ = 0;
  // For each state of the latest layers.
  double taken_ = 0;
  double foreseen_ = 0;
};

}  // namespace floodit::detail
