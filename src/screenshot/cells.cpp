#include "screenshot/cells.hpp"

#include <array>

namespace floodit::detail::screenshot {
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
    // One bit at a time, by counting: several times faster than sorting so few values.
    std::array<std::uint8_t, sample_count> values{};
    values.fill(255);
    std::transform(samples.begin(), samples.end(), values.begin(),
                   [&](Rgb sample) { return sample.*channel; });
    std::uint8_t middle = 0;
    for (unsigned bit = 128; bit > 0; bit /= 2) {
      const auto trial = static_cast<std::uint8_t>(middle | bit);
      std::uint8_t below = 0;
      for (const std::uint8_t value : values) {
        below = static_cast<std::uint8_t>(below + (value < trial ? 1 : 0));
      }
      middle = below <= samples.size() / 2 ? trial : middle;
    }
    return middle;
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

std::optional<Rgb> plain_color(const std::vector<Rgb>& samples) {
  constexpr int grain = 8;
  MeanColor mean;
  for (const Rgb sample : samples) {
    if (contrast(sample, samples.front()) > grain) {
      return std::nullopt;
    }
    mean.add(sample);
  }
  return mean.value();
}

Cell judge(const std::vector<Rgb>& samples, const std::vector<Offset>& offsets) {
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
  const auto few = sample_offsets(sample_count / 6, pitch);
  const auto many = sample_offsets(pitch < 10 ? sample_count / 4 : sample_count, pitch);
  std::vector<Rgb> samples;
  return Cells::of(lattice.across.count, lattice.down.count, [&](int column, int row) {
    const auto take = [&](const std::vector<Offset>& offsets) {
      samples.resize(offsets.size());
      std::transform(offsets.begin(), offsets.end(), samples.begin(), [&](const Offset& offset) {
        const auto x = static_cast<int>(lattice.across.pixel(column + 0.5 + offset.x));
        const auto y = static_cast<int>(lattice.down.pixel(row + 0.5 + offset.y));
        return pixels.at(std::clamp(x, 0, pixels.width() - 1),
                         std::clamp(y, 0, pixels.height() - 1));
      });
    };
    // Most of a screen is plain, and a few samples show it.
    take(few);
    if (const auto color = plain_color(samples)) {
      return Cell{*color, 1, true};
    }
    take(many);
    return judge(samples, many);
  });
}

}  // namespace floodit::detail::screenshot
