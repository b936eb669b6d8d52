#include "screenshot/cells.hpp"

#include <array>

namespace floodit::detail {
namespace {

constexpr std::size_t sample_count = 48;
/// The contrast that texture and noise may have within a cell.
constexpr int texture = 56;

struct Offset {
  double x = 0;
  double y = 0;
  std::size_t quadrant = 0;
};

/// A sunflower spiral, which falls into step with no texture. It stays off the rim, where the
/// lines and gaps are, and off the very centre, where the symbols are.
std::vector<Offset> sample_offsets(std::size_t count, double pitch) {
  constexpr double golden_angle = 2.399963229728653;
  constexpr double inner = 0.2;
  const double outer = std::clamp(0.5 - 1.4 / pitch, 0.22, 0.4);
  std::vector<Offset> offsets;
  for (std::size_t index = 0; index < count; ++index) {
    const double turns = static_cast<double>(index) + 0.5;
    const double radius = std::sqrt(inner * inner + (outer * outer - inner * inner) * turns /
                                                        static_cast<double>(count));
    const double x = radius * std::cos(turns * golden_angle);
    const double y = radius * std::sin(turns * golden_angle);
    offsets.push_back({x, y, (x < 0 ? 0U : 1U) + (y < 0 ? 0U : 2U)});
  }
  return offsets;
}

Rgb median_color(const std::vector<Rgb>& samples) {
  const auto median = [&](std::uint8_t Rgb::*channel) {
    std::array<std::uint8_t, sample_count> values{};
    std::transform(samples.begin(), samples.end(), values.begin(),
                   [&](Rgb sample) { return sample.*channel; });
    std::uint8_t* const middle = &values[samples.size() / 2];
    std::nth_element(values.data(), middle, values.data() + samples.size());
    return *middle;
  };
  return {median(&Rgb::red), median(&Rgb::green), median(&Rgb::blue)};
}

/// The blurred rim of a symbol would tint a plain mean. Samples further out count for more.
Rgb commonest_shade(const std::vector<Rgb>& samples, Rgb median) {
  constexpr int shade = 14;
  MeanColor best;
  for (std::size_t index = 0; index < samples.size(); index += 2) {
    if (contrast(samples[index], median) <= texture) {
      MeanColor mean;
      for (std::size_t other = 0; other < samples.size(); ++other) {
        mean.add(samples[other], contrast(samples[other], samples[index]) <= shade ? other + 4 : 0);
      }
      best = mean.count() > best.count() ? mean : best;
    }
  }
  return best.count() == 0 ? median : best.value();
}

Cell judge(const std::vector<Rgb>& samples, const std::vector<Offset>& offsets) {
  if (std::all_of(samples.begin(), samples.end(),
                  [&](Rgb sample) { return contrast(sample, samples.front()) <= 2; })) {
    return {samples.front(), 1, true};
  }
  const Rgb median = median_color(samples);
  MeanColor mean;
  std::array<std::size_t, 4> by_quadrant{};
  for (std::size_t index = 0; index < samples.size(); ++index) {
    if (contrast(samples[index], median) <= texture) {
      mean.add(samples[index]);
      ++by_quadrant[offsets[index].quadrant];
    }
  }
  const float purity = static_cast<float>(mean.count()) / static_cast<float>(samples.size());
  const std::size_t weakest = *std::min_element(by_quadrant.begin(), by_quadrant.end());
  if (purity <= 0.55F || 16 * weakest < samples.size()) {
    return {median, purity, false};
  }
  return {purity < 0.9F ? commonest_shade(samples, median) : mean.value(), purity, true};
}

}  // namespace

Cells sample_cells(const Pixels& pixels, const Lattice& lattice) {
  const double pitch = std::min(lattice.across.pitch, lattice.down.pitch);
  const auto offsets = sample_offsets(pitch < 10 ? sample_count / 4 : sample_count, pitch);
  std::vector<Rgb> samples(offsets.size());
  Cells cells(lattice.across.count, lattice.down.count);
  for_each_point(bounds_of(cells), [&](int column, int row) {
    std::transform(offsets.begin(), offsets.end(), samples.begin(), [&](const Offset& offset) {
      const auto x = static_cast<int>(lattice.across.pixel(column + 0.5 + offset.x));
      const auto y = static_cast<int>(lattice.down.pixel(row + 0.5 + offset.y));
      return pixels.at(std::clamp(x, 0, pixels.width() - 1), std::clamp(y, 0, pixels.height() - 1));
    });
    cells.at(column, row) = judge(samples, offsets);
  });
  return cells;
}

}  // namespace floodit::detail
