#include <array>
#include <cmath>
#include <cstdio>
#include <floodit/palette.hpp>

#include "board/color_finder.hpp"
#include "colors/fills.hpp"
#include "colors/swatch_names.hpp"

namespace floodit {
namespace {

std::uint32_t ink_on(std::uint32_t fill) {
  const auto linear = [](int level) { return std::pow(level / 255.0, 2.2); };
  const auto [red, green, blue] = detail::rgb_of(fill);
  // The luminance at which black and white have the same contrast.
  constexpr double even = 0.179;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > even ? 0x000000
                                                                                      : 0xFFFFFF;
}

}  // namespace

std::vector<Swatch> palette(const Board& board, const std::vector<std::string>& labels) {
  const bool relabelled = labels.size() == board.color_count() && labels != board.color_labels();
  std::vector<std::string> shown = relabelled ? labels : board.color_labels();
  while (shown.size() < board.color_count()) {
    shown.push_back(board.color_name(static_cast<Color>(shown.size())));
  }
  const std::vector<std::uint32_t> fills = relabelled || board.color_fills().empty()
                                               ? detail::choose_fills(board, shown)
                                               : board.color_fills();
  std::vector<Swatch> swatches;
  for (std::string& symbol : detail::color_symbols(board)) {
    const std::uint32_t fill = fills[swatches.size()];
    swatches.push_back({fill, ink_on(fill), std::move(symbol)});
  }
  detail::name_swatches(swatches, shown);
  return swatches;
}

std::string css_color(std::uint32_t color) {
  std::array<char, 8> text{};
  static_cast<void>(std::snprintf(text.data(), text.size(), "#%06x", color & 0xFFFFFFU));
  return text.data();
}

}  // namespace floodit
