#pragma once

#include <cmath>
#include <string>

namespace floodit::detail {

/// Rounded to that many places, of which there must be at least one, whatever the locale.
inline std::string decimal(double number, int places) {
  long long scale = 1;
  for (int place = 0; place < places; ++place) {
    scale *= 10;
  }
  const long long count = std::llround(std::abs(number) * static_cast<double>(scale));
  // The scale's leading 1 keeps the fraction's leading zeros, and then becomes the point.
  std::string fraction = std::to_string(scale + count % scale);
  fraction.front() = '.';
  return (number < 0 && count != 0 ? "-" : "") + std::to_string(count / scale) + fraction;
}

}  // namespace floodit::detail
