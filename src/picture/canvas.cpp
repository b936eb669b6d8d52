#include <algorithm>
#include <cmath>
#include <floodit/render.hpp>
#include <stdexcept>

#include "picture/views.hpp"

namespace floodit {
namespace detail::picture {
namespace {

double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

double distance(Point point, const Segment& segment) {
  const Point along = segment.to - segment.from;
  const double squared = dot(along, along);
  const double part =
      squared == 0 ? 0 : std::clamp(dot(point - segment.from, along) / squared, 0.0, 1.0);
  const Point away = point - (segment.from + along * part);
  return std::sqrt(dot(away, away));
}

/// Paints shapes with smooth edges: a pixel is covered by as much as its centre is inside them.
class Canvas {
 public:
  explicit Canvas(const Scene& scene) : image_{scene.width, scene.height, {}} {
    static_assert(paper_color == 0xFFFFFF);
    const int pixels = scene.width * scene.height;
    image_.rgba.assign(static_cast<std::size_t>(pixels) * 4, 255);
    paint(scene.heading);
  }

  void paint(const Drawing& drawing) {
    for (const Tiles& tiles : drawing.tiles) {
      paint_tiles(tiles);
    }
    for (const Lines& lines : drawing.lines) {
      paint_lines(lines, {});
    }
    for (const Labels& labels : drawing.labels) {
      const Lines strokes = lettering(labels);
      for (const Point place : labels.places) {
        paint_lines(strokes, place);
      }
    }
  }

  Image take() { return std::move(image_); }

 private:
  /// `depth` says how far inside the shape a point is. The shape lies within `reach` of `center`.
  template <class Depth>
  void fill(Point center, Point reach, std::uint32_t color, Depth depth) {
    const int left = std::max(0, static_cast<int>(center.x - reach.x));
    const int right = std::min(image_.width - 1, static_cast<int>(center.x + reach.x));
    const int bottom = std::min(image_.height - 1, static_cast<int>(center.y + reach.y));
    for (int y = std::max(0, static_cast<int>(center.y - reach.y)); y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        const double cover = std::min(1.0, depth(Point{x + 0.5, y + 0.5}) + 0.5);
        if (cover > 0) {
          blend(y * image_.width + x, color, cover);
        }
      }
    }
  }

  void blend(int pixel, std::uint32_t color, double cover) {
    for (std::size_t channel = 0; channel < 3; ++channel) {
      std::uint8_t& level = image_.rgba[static_cast<std::size_t>(pixel) * 4 + channel];
      const double wanted = color >> (16 - 8 * channel) & 0xFFU;
      level = static_cast<std::uint8_t>(cover < 1 ? std::lround(level + (wanted - level) * cover)
                                                  : static_cast<long>(wanted));
    }
  }

  void paint_tiles(const Tiles& tiles) {
    Point reach;
    std::vector<Point> inward;
    for (std::size_t i = 0; i < tiles.corners.size(); ++i) {
      const Point corner = tiles.corners[i];
      const Point side = tiles.corners[(i + 1) % tiles.corners.size()] - corner;
      inward.push_back(Point{-side.y, side.x} * (1 / std::sqrt(dot(side, side))));
      reach = {std::max(reach.x, std::abs(corner.x)), std::max(reach.y, std::abs(corner.y))};
    }
    for (const Point place : tiles.places) {
      fill(place, reach, tiles.color, [&](Point point) {
        double depth = 1;
        for (std::size_t i = 0; i < inward.size(); ++i) {
          depth = std::min(depth, dot(point - place - tiles.corners[i], inward[i]));
        }
        return depth;
      });
    }
  }

  void paint_lines(const Lines& lines, Point offset) {
    const double radius = lines.width / 2;
    for (const Segment& segment : lines.segments) {
      const Point half = (segment.to - segment.from) * 0.5;
      fill(offset + segment.from + half,
           {std::abs(half.x) + radius + 0.5, std::abs(half.y) + radius + 0.5}, lines.color,
           [&](Point point) { return radius - distance(point - offset, segment); });
    }
  }

  Image image_;
};

constexpr std::size_t most_painted_cells = 6'000'000;

}  // namespace
}  // namespace detail::picture

Image render_image(const Board& board, const RenderOptions& options) {
  if (options.view == View::animation) {
    throw std::invalid_argument("an animation can only be SVG or GIF");
  }
  using namespace detail::picture;
  const Scene scene = lay_out(board, options, options.view, {.cells = most_painted_cells});
  Canvas canvas(scene);
  scene.draw_steps([&](std::size_t /*step*/, const Drawing& drawing) { canvas.paint(drawing); });
  return canvas.take();
}

void render_frames(const Board& board, const RenderOptions& options,
                   const std::function<void(const Image& frame, int milliseconds)>& on_frame) {
  using namespace detail::picture;
  // A GIF stores a side in two bytes.
  constexpr Bounds bounds{.cells = most_painted_cells, .side = 65'535, .frames_pixels = 1U << 28U};
  const Scene scene = lay_out(board, options, View::animation, bounds);
  const Canvas heading(scene);
  scene.draw_steps([&](std::size_t step, const Drawing& drawing) {
    Canvas canvas = heading;
    canvas.paint(drawing);
    const int turns = step + 1 == scene.step_count ? last_step_turns : 1;
    on_frame(canvas.take(), turns * turn_milliseconds);
  });
}

}  // namespace floodit
