#include "picture/layout.hpp"

#include <algorithm>
#include <cmath>
#include <floodit/verify.hpp>
#include <optional>
#include <stdexcept>

#include "board/names.hpp"
#include "board/remark.hpp"
#include "board/unicode.hpp"
#include "picture/board_drawer.hpp"
#include "picture/font.hpp"

namespace floodit::detail::picture {
namespace {

constexpr double margin = 16;
constexpr double line_height = 28;
constexpr double font_size = 15;
constexpr double chip_height = 20;
constexpr std::size_t longest_name = 16;
/// In pixels. PNG libraries refuse more.
constexpr int longest_side = 1'000'000;

double text_width(std::size_t characters) {
  return std::ceil(static_cast<double>(characters) * font_size * character_width);
}

std::string shortened(std::string_view name) {
  const std::vector<std::string_view> characters = split_characters(name);
  if (characters.size() <= longest_name) {
    return std::string(name);
  }
  const auto kept = static_cast<std::size_t>(characters[longest_name - 3].data() - name.data());
  return std::string(name.substr(0, kept)) + "...";
}

std::size_t longest_symbol(const std::vector<Swatch>& swatches) {
  std::size_t longest = 1;
  for (const Swatch& swatch : swatches) {
    longest = std::max(longest, swatch.symbol.size());
  }
  return longest;
}

struct CellStyle {
  int size;
  bool symbols;
};

/// The styles to try until the picture fits. Smaller cells have no room for symbols.
std::vector<CellStyle> cell_styles(const Board& board, const RenderOptions& options,
                                   std::size_t symbol_length) {
  // With more cells than this, none can be 8 pixels wide.
  const bool symbols = options.symbols && board.cells().size() <= max_pixels / 64;
  if (options.cell_size != 0) {
    return {{options.cell_size, symbols}};
  }
  const int wanted_side = options.view == View::sheet ? 200 : 560;
  const int size = std::min(wanted_side / std::max(board.rows(), board.columns()), 48);
  const int for_symbols = symbols ? 10 + 6 * static_cast<int>(symbol_length) : 2;
  return {
      {std::max(size, for_symbols), symbols}, {std::max(size, 2), false}, {2, false}, {1, false}};
}

/// Each view is `std::nullopt`, before anything is drawn, if it would have too many pixels.
class Layout {
 public:
  Layout(const Board& board, const RenderOptions& options, std::vector<Swatch> swatches,
         CellStyle style)
      : board_(board),
        options_(options),
        swatches_(std::move(swatches)),
        drawer_(board, swatches_, style.size, style.symbols),
        chip_width_(std::max(chip_height, text_width(longest_symbol(swatches_)) + 6)),
        top_(margin + (options.title.empty() ? 0 : line_height + 4)) {}

  [[nodiscard]] std::optional<Scene> single() const {
    std::optional<Scene> scene = blank({drawer_.extent().x, drawer_.extent().y});
    if (scene) {
      drawer_.draw(play(board_, options_.moves), {margin, top_}, !options_.moves.empty(),
                   scene->steps.emplace_back());
    }
    return scene;
  }

  [[nodiscard]] std::optional<Scene> sheet() const {
    const Point pitch = panel() + Point{margin, margin / 2};
    const auto count = static_cast<double>(options_.moves.size() + 1);
    // Somewhat wider than high, like a screen, and with the last row as full as can be.
    const double rows = std::ceil(count / std::ceil(std::sqrt(1.6 * count * pitch.y / pitch.x)));
    const auto columns = static_cast<std::size_t>(std::ceil(count / rows));
    std::optional<Scene> scene =
        blank({static_cast<double>(columns) * pitch.x - margin, rows * pitch.y - margin / 2});
    if (scene) {
      add_steps(*scene, [&](std::size_t step) { return grid_place(step, columns, pitch); });
    }
    return scene;
  }

  /// Lists the moves under the board, so that the first step alone still tells the solution.
  [[nodiscard]] std::optional<Scene> animation() const {
    const Point pitch{chip_width_ + 4, line_height};
    const Point step_size = panel();
    const auto columns = static_cast<std::size_t>(std::max(1.0, (step_size.x + 4) / pitch.x));
    const std::size_t rows = (options_.moves.size() + columns - 1) / columns;
    std::optional<Scene> scene =
        blank(step_size + Point{0, static_cast<double>(rows) * pitch.y + 4});
    if (!scene) {
      return scene;
    }
    add_steps(*scene, [&](std::size_t /*step*/) { return Point{margin, top_}; });
    for (std::size_t move = 0; move < options_.moves.size(); ++move) {
      const Point place = grid_place(move, columns, pitch) + Point{0, step_size.y + 22};
      draw_chip(options_.moves[move], place, scene->heading);
      const Point below = place + Point{1, chip_height / 2 + 3.5};
      scene->steps[move + 1].lines.push_back(
          {text_color, 3, {{below, below + Point{chip_width_ - 2, 0}}}});
    }
    return scene;
  }

 private:
  [[nodiscard]] Point grid_place(std::size_t index, std::size_t columns, Point pitch) const {
    const std::size_t row = index / columns;
    return {margin + static_cast<double>(index % columns) * pitch.x,
            top_ + static_cast<double>(row) * pitch.y};
  }

  /// Empty if the symbol says it all.
  [[nodiscard]] std::string name(Color color) const {
    const std::string& full = options_.color_labels.size() == swatches_.size()
                                  ? options_.color_labels[color]
                                  : board_.color_name(color);
    return full == swatches_[color].symbol ? "" : shortened(full);
  }

  [[nodiscard]] static std::string caption(std::size_t step) {
    return step == 0 ? "Start" : "Move " + std::to_string(step);
  }

  /// The size of a step with its caption.
  [[nodiscard]] Point panel() const {
    std::size_t name_length = 0;
    for (const Color color : options_.moves) {
      name_length = std::max(name_length, character_count(name(color)));
    }
    const double caption_width =
        text_width(caption(options_.moves.size()).size() + name_length + 1) + chip_width_ + 10;
    return {std::max(drawer_.extent().x, caption_width), drawer_.extent().y + line_height};
  }

  [[nodiscard]] std::optional<Scene> blank(Point content) const {
    const double width =
        std::max(content.x, text_width(character_count(options_.title))) + 2 * margin;
    const double height = top_ + content.y + margin;
    if (width * height > static_cast<double>(max_pixels) ||
        std::max(width, height) > longest_side) {
      return std::nullopt;
    }
    Scene scene;
    scene.width = static_cast<int>(width);
    scene.height = static_cast<int>(height);
    scene.description =
        "Flood-It board, " + std::to_string(board_.columns()) + "x" + std::to_string(board_.rows());
    if (!options_.title.empty()) {
      scene.description += ". " + options_.title;
      scene.heading.labels.push_back(
          {text_color, font_size, false, options_.title, {{margin, margin + chip_height / 2}}});
    }
    return scene;
  }

  void draw_chip(Color color, Point left, Drawing& drawing) const {
    const Swatch& swatch = swatches_[color];
    const Point half{chip_width_ / 2, chip_height / 2};
    const Point center = left + Point{half.x, 0};
    drawing.tiles.push_back(
        {swatch.fill, {half * -1, {half.x, -half.y}, half, {-half.x, half.y}}, {center}});
    drawing.labels.push_back({swatch.ink, font_size - 1, true, swatch.symbol, {center}});
  }

  template <class Place>
  void add_steps(Scene& scene, Place place_of) const {
    Board position = board_;
    for (std::size_t step = 0; step <= options_.moves.size(); ++step) {
      Drawing& drawing = scene.steps.emplace_back();
      const Point origin = place_of(step);
      const Point left = origin + Point{0, chip_height / 2 + 1};
      drawing.labels.push_back({text_color, font_size, false, caption(step), {left}});
      if (step > 0) {
        const Color move = options_.moves[step - 1];
        position = play(position, {move});
        const Point chip = left + Point{text_width(caption(step).size() + 1) + 4, 0};
        draw_chip(move, chip, drawing);
        if (const std::string text = name(move); !text.empty()) {
          drawing.labels.push_back(
              {text_color, font_size, false, text, {chip + Point{chip_width_ + 6, 0}}});
        }
      }
      drawer_.draw(position, origin + Point{0, line_height}, true, drawing);
    }
  }

  const Board& board_;
  const RenderOptions& options_;
  std::vector<Swatch> swatches_;
  BoardDrawer drawer_;
  double chip_width_;
  double top_;
};

}  // namespace

Scene lay_out(const Board& board, const RenderOptions& options, std::size_t most_cells) {
  if (board.is_graph()) {
    throw std::invalid_argument("a graph has no picture: its nodes have no places");
  }
  if (options.cell_size < 0) {
    throw std::invalid_argument("the cell size is negative");
  }
  static_cast<void>(verify(board, options.moves));
  const std::size_t steps = options.view == View::board ? 1 : options.moves.size() + 1;
  if (steps > 1 && steps > most_cells / board.cells().size()) {
    throw std::invalid_argument("the picture would be too large: its " + std::to_string(steps) +
                                " steps have over " + std::to_string(most_cells) + " cells in all");
  }
  const std::vector<Swatch> swatches = palette(board, options.color_labels);
  for (const CellStyle style : cell_styles(board, options, longest_symbol(swatches))) {
    const Layout layout(board, options, swatches, style);
    std::optional<Scene> scene = options.view == View::board   ? layout.single()
                                 : options.view == View::sheet ? layout.sheet()
                                                               : layout.animation();
    if (scene) {
      return std::move(*scene);
    }
  }
  Remark remark = says("the picture would be too large: over " + std::to_string(max_pixels) +
                       " pixels, or " + std::to_string(longest_side) + " on a side");
  if (options.cell_size > 1) {
    remark.insert(remark.end(), {{" (a smaller "}, advice("cell_size"), {" can help)"}});
  }
  throw Remarked<std::invalid_argument>(remark);
}

}  // namespace floodit::detail::picture

floodit::View floodit::view_named(std::string_view name) {
  return detail::value_named<View>(name, view_names, "view");
}
