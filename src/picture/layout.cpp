#include <algorithm>
#include <optional>
#include <stdexcept>

#include "base/names.hpp"
#include "base/remark.hpp"
#include "picture/views.hpp"

namespace floodit::detail::picture {
namespace {

/// The styles to try until the picture fits. Smaller cells have no room for symbols.
std::vector<CellStyle> cell_styles(const Page& page, View view) {
  const Board& board = page.board();
  // With more cells than this, none can be 8 pixels wide.
  const bool symbols = page.options().symbols && board.cells().size() <= max_pixels / 64;
  if (page.options().cell_size != 0) {
    return {{page.options().cell_size, symbols}};
  }
  if (view == View::card) {
    return {card_style(page)};
  }
  const int wanted_side = view == View::sheet ? 200 : 560;
  const int size = std::min(wanted_side / std::max(board.rows(), board.columns()), 48);
  // A cell to tap must be large enough to find.
  const bool roomy = symbols || (board.rules().free && board.cells().size() <= 10'000);
  const int least = roomy ? page.roomy_cell_size() : 2;
  return {{std::max(size, least), symbols}, {std::max(size, 2), false}, {2, false}, {1, false}};
}

std::optional<Scene> arrange(const Page& page, View view, CellStyle style) {
  const BoardDrawer drawer(page.board(), page.swatches(), style.size, style.symbols);
  switch (view) {
    case View::board:
      return last_step(page, drawer);
    case View::sheet:
      return sheet(page, drawer);
    case View::animation:
      return animation(page, drawer);
    case View::card:
      return card(page, drawer);
  }
  throw std::invalid_argument("there is no such view");
}

[[noreturn]] void refuse_size(const Bounds& bounds, int cell_size) {
  const std::string in_all =
      bounds.frames_pixels ? std::to_string(*bounds.frames_pixels) + " in all its frames, " : "";
  Remark remark = says("the picture would be too large: over " + std::to_string(max_pixels) +
                       " pixels, " + in_all + "or " + std::to_string(bounds.side) + " on a side");
  if (cell_size > 1) {
    remark.insert(remark.end(), {{" (a smaller "}, advice("cell_size"), {" can help)"}});
  }
  throw Refusal(remark);
}

}  // namespace

Scene lay_out(const Board& board, const RenderOptions& options, View view, const Bounds& bounds) {
  if (board.is_graph()) {
    throw std::invalid_argument("a graph has no picture: its nodes have no places");
  }
  if (options.cell_size < 0) {
    throw std::invalid_argument("the cell size is negative");
  }
  // A phone shows a card at about half its size.
  const double font_size = view == View::card ? 21 : 15;
  const auto page = std::make_shared<const Page>(board, options, view, bounds, font_size);
  const std::size_t steps =
      view == View::sheet || view == View::animation ? page->story().step_count() : 1;
  if (steps > 1 && steps > bounds.cells / board.cells().size()) {
    throw std::invalid_argument("the picture would be too large: its " + std::to_string(steps) +
                                " steps have over " + std::to_string(bounds.cells) +
                                " cells in all");
  }
  for (const CellStyle style : cell_styles(*page, view)) {
    std::optional<Scene> scene = arrange(*page, view, style);
    // Cells that are enlarged for their symbols would make a long GIF take many seconds to paint.
    constexpr double quick_pixels = 1U << 25U;
    const bool is_slow = scene && bounds.frames_pixels && style.symbols && options.cell_size == 0 &&
                         static_cast<double>(steps) * scene->width * scene->height > quick_pixels;
    if (scene && !is_slow) {
      scene->page = page;
      return std::move(*scene);
    }
  }
  refuse_size(bounds, options.cell_size);
}

}  // namespace floodit::detail::picture

floodit::View floodit::view_named(std::string_view name) {
  return detail::value_named<View>(name, view_names, "view");
}
