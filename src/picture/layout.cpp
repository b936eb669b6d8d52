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
#include "picture/story.hpp"

namespace floodit::detail::picture {
namespace {

constexpr double margin = 16;
constexpr double line_height = 28;
constexpr double font_size = 15;
constexpr double chip_height = 20;
constexpr std::size_t longest_name = 16;
constexpr std::string_view goal_caption = "Goal";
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
  const double room = 10 + 6 * static_cast<double>(symbol_length);
  // A cell to tap must be large enough to find.
  const bool roomy = symbols || (board.rules().free && board.cells().size() <= 10'000);
  const int least = roomy ? static_cast<int>(std::ceil(room / inner_width(board.neighbors()))) : 2;
  return {{std::max(size, least), symbols}, {std::max(size, 2), false}, {2, false}, {1, false}};
}

/// Each view is `std::nullopt`, before anything is drawn, if it would have too many pixels.
class Layout {
 public:
  Layout(const Story& story, const RenderOptions& options, std::vector<Swatch> swatches,
         CellStyle style)
      : story_(story),
        board_(story.opening()),
        options_(options),
        swatches_(std::move(swatches)),
        drawer_(board_, swatches_, style.size, style.symbols),
        chip_width_(std::max(chip_height, text_width(longest_symbol(swatches_)) + 6)),
        below_title_(margin + (options.title.empty() ? 0 : line_height + 4)),
        top_(below_title_ + (board_.rules().goal ? line_height + 4 : 0)) {}

  [[nodiscard]] std::optional<Scene> single() const {
    std::optional<Scene> scene = blank({drawer_.extent().x, drawer_.extent().y});
    if (scene) {
      const std::vector<Tap>& taps = story_.taps();
      drawer_.draw(replay(board_, taps).board, {margin, top_},
                   taps.empty() ? Marks{} : Marks{taps.back().cell}, scene->steps.emplace_back());
    }
    return scene;
  }

  [[nodiscard]] std::optional<Scene> sheet() const {
    const Point pitch = panel() + Point{margin, margin / 2};
    const auto count = static_cast<double>(story_.step_count());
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
    const std::vector<Tap>& taps = story_.taps();
    const std::size_t place_length = longest([&](const Tap& tap) { return story_.place(tap); });
    const double item_width = chip_width_ + (place_length > 0 ? text_width(place_length) + 12 : 0);
    const Point pitch{item_width + 4, line_height};
    const Point step_size = panel();
    const auto columns = static_cast<std::size_t>(std::max(1.0, (step_size.x + 4) / pitch.x));
    const std::size_t rows = (taps.size() + columns - 1) / columns;
    std::optional<Scene> scene =
        blank(step_size + Point{0, static_cast<double>(rows) * pitch.y + 4});
    if (!scene) {
      return scene;
    }
    add_steps(*scene, [&](std::size_t /*step*/) { return Point{margin, top_}; });
    for (std::size_t step = 0; step < story_.step_count(); ++step) {
      const std::optional<std::size_t> move = story_.move_of(step);
      if (!move) {
        continue;
      }
      const Point place = grid_place(*move, columns, pitch) + Point{0, step_size.y + 22};
      draw_chip(taps[*move].color, story_.place(taps[*move]), place, scene->heading);
      const Point below = place + Point{1, chip_height / 2 + 3.5};
      scene->steps[step].lines.push_back(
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

  [[nodiscard]] const std::string& full_name(Color color) const {
    return options_.color_labels.size() == swatches_.size() ? options_.color_labels[color]
                                                            : board_.color_name(color);
  }

  /// Empty if the symbol says it all.
  [[nodiscard]] std::string name(Color color) const {
    return full_name(color) == swatches_[color].symbol ? "" : shortened(full_name(color));
  }

  /// What follows a move's chip in its caption.
  [[nodiscard]] std::string words(const Tap& tap) const {
    const std::string color = name(tap.color);
    const std::string place = story_.place(tap);
    return place.empty() ? color : color + (color.empty() ? "at " : " at ") + place;
  }

  /// The most characters in any move's text.
  template <class Text>
  [[nodiscard]] std::size_t longest(Text text_of) const {
    std::size_t length = 0;
    for (const Tap& tap : story_.taps()) {
      length = std::max(length, character_count(text_of(tap)));
    }
    return length;
  }

  /// Of a line with so many characters before and after its chip.
  [[nodiscard]] double line_width(std::size_t before, std::size_t after) const {
    return text_width(before + after + 1) + chip_width_ + 10;
  }

  /// The size of a step with its caption.
  [[nodiscard]] Point panel() const {
    std::size_t caption_length = 0;
    for (std::size_t step = 0; step < story_.step_count(); ++step) {
      caption_length = std::max(caption_length, story_.caption(step).size());
    }
    const double caption_width =
        line_width(caption_length, longest([&](const Tap& tap) { return words(tap); }));
    return {std::max(drawer_.extent().x, caption_width), drawer_.extent().y + line_height};
  }

  [[nodiscard]] std::optional<Scene> blank(Point content) const {
    const std::optional<Color> goal = board_.rules().goal;
    const double goal_width =
        goal ? line_width(goal_caption.size(), character_count(name(*goal))) : 0;
    const double width =
        std::max({content.x, text_width(character_count(options_.title)), goal_width}) + 2 * margin;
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
    if (goal) {
      scene.description += ". Goal: " + full_name(*goal);
      draw_line(std::string(goal_caption), goal, name(*goal), {margin, below_title_},
                scene.heading);
    }
    return scene;
  }

  /// With `text` to its right.
  void draw_chip(Color color, const std::string& text, Point left, Drawing& drawing) const {
    const Swatch& swatch = swatches_[color];
    const Point half{chip_width_ / 2, chip_height / 2};
    const Point center = left + Point{half.x, 0};
    drawing.tiles.push_back(
        {swatch.fill, {half * -1, {half.x, -half.y}, half, {-half.x, half.y}}, {center}});
    drawing.labels.push_back({swatch.ink, font_size - 1, true, swatch.symbol, {center}});
    if (!text.empty()) {
      drawing.labels.push_back(
          {text_color, font_size, false, text, {left + Point{chip_width_ + 6, 0}}});
    }
  }

  /// A caption and, if there is a colour, its chip and `text`.
  void draw_line(const std::string& caption, std::optional<Color> color, const std::string& text,
                 Point origin, Drawing& drawing) const {
    const Point left = origin + Point{0, chip_height / 2 + 1};
    drawing.labels.push_back({text_color, font_size, false, caption, {left}});
    if (color) {
      draw_chip(*color, text, left + Point{text_width(caption.size() + 1) + 4, 0}, drawing);
    }
  }

  template <class Place>
  void add_steps(Scene& scene, Place place_of) const {
    const std::vector<Tap>& taps = story_.taps();
    Board position = board_;
    for (std::size_t step = 0; step < story_.step_count(); ++step) {
      Drawing& drawing = scene.steps.emplace_back();
      const Point origin = place_of(step);
      if (const std::optional<std::size_t> move = story_.move_of(step)) {
        draw_line(story_.caption(step), taps[*move].color, words(taps[*move]), origin, drawing);
      } else {
        draw_line(story_.caption(step), std::nullopt, "", origin, drawing);
      }
      if (step > 0) {
        position = replay(position, {taps[step - 1]}).board;
      }
      drawer_.draw(position, origin + Point{0, line_height}, story_.marks(step), drawing);
    }
  }

  const Story& story_;
  const Board& board_;
  const RenderOptions& options_;
  std::vector<Swatch> swatches_;
  BoardDrawer drawer_;
  double chip_width_;
  double below_title_;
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
  const Story story(board, options);
  const std::size_t steps = options.view == View::board ? 1 : story.step_count();
  if (steps > 1 && steps > most_cells / board.cells().size()) {
    throw std::invalid_argument("the picture would be too large: its " + std::to_string(steps) +
                                " steps have over " + std::to_string(most_cells) + " cells in all");
  }
  const std::vector<Swatch> swatches = palette(board, options.color_labels);
  for (const CellStyle style : cell_styles(board, options, longest_symbol(swatches))) {
    const Layout layout(story, options, swatches, style);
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
