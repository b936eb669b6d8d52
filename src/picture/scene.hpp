// A picture as shapes, so that one layout serves both SVG and pixels. Lengths are in pixels.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace floodit::detail::picture {

inline constexpr std::uint32_t paper_color = 0xFFFFFF;
inline constexpr std::uint32_t text_color = 0x1B1F24;

/// The width of a character, as a part of its font's size.
inline constexpr double character_width = 0.6;
/// The height of a capital letter, likewise.
inline constexpr double capital_height = 0.72;

inline constexpr double full_turn = 6.283185307;

/// An animation shows each step for one turn, and the last for several.
inline constexpr int turn_milliseconds = 800;
inline constexpr int last_step_turns = 3;

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// Copies of one convex polygon, whose corners go clockwise around each of `places`.
struct Tiles {
  std::uint32_t color = 0;
  std::vector<Point> corners;
  std::vector<Point> places;
};

struct Segment {
  Point from;
  Point to;
};

/// With round ends.
struct Lines {
  std::uint32_t color = 0;
  double width = 1;
  std::vector<Segment> segments;
};

/// Copies of one text. A place is halfway up its capitals, at its centre or its left end.
struct Labels {
  std::uint32_t color = 0;
  double size = 0;
  bool centered = false;
  std::string text;
  std::vector<Point> places;
};

/// The pen strokes that write the text around the place (0, 0). A character that the font lacks
/// is written as a box.
Lines lettering(const Labels& labels);

/// The characters in UTF-8 text.
std::size_t character_count(std::string_view text);

/// Painted in this order.
struct Drawing {
  std::vector<Tiles> tiles;
  std::vector<Lines> lines;
  std::vector<Labels> labels;
};

using StepHandler = std::function<void(std::size_t step, const Drawing& drawing)>;

class Page;

struct Scene {
  int width = 0;
  int height = 0;
  std::string description;
  Drawing heading;
  std::size_t step_count = 1;
  /// Makes them one at a time, in order, so that only one is in memory.
  std::function<void(const StepHandler&)> draw_steps;
  /// What `draw_steps` refers to.
  std::shared_ptr<const Page> page;
};

}  // namespace floodit::detail::picture
