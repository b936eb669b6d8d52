#pragma once

#include <floodit/palette.hpp>
#include <floodit/render.hpp>
#include <optional>
#include <string>
#include <vector>

#include "picture/scene.hpp"
#include "picture/story.hpp"

namespace floodit::detail::picture {

inline constexpr double margin = 16;

/// How large a picture may be.
struct Bounds {
  /// In all its steps, if it has several.
  std::size_t cells = 0;
  /// PNG libraries refuse more.
  int side = 1'000'000;
  /// In all its frames, if each step is painted as one.
  std::optional<std::size_t> frames_pixels = std::nullopt;
};

/// What every view has around its boards: the title, the goal, and colours as chips with names.
class Page {
 public:
  /// `options` must outlive it. Throws as `replay` does.
  Page(const Board& board, const RenderOptions& options, View view, Bounds bounds,
       double font_size);

  [[nodiscard]] const Story& story() const { return story_; }
  [[nodiscard]] const Board& board() const { return story_.opening(); }
  [[nodiscard]] const RenderOptions& options() const { return options_; }
  [[nodiscard]] const std::vector<Swatch>& swatches() const { return swatches_; }

  [[nodiscard]] double font_size() const { return font_size_; }
  [[nodiscard]] double line_height() const { return font_size_ + 13; }
  [[nodiscard]] Point chip() const { return chip_; }
  /// The top left corner of what is below the heading.
  [[nodiscard]] Point origin() const { return {margin, top_}; }
  [[nodiscard]] double text_width(std::size_t characters) const;
  /// Of a line with so many characters before and after its chip.
  [[nodiscard]] double line_width(std::size_t before, std::size_t after) const;
  /// The smallest cell with room for its symbol.
  [[nodiscard]] int roomy_cell_size() const;

  /// Empty if the symbol says it all.
  [[nodiscard]] std::string name(Color color) const;
  /// A colour's name, and in the free game where to play it.
  [[nodiscard]] std::string words(const std::string& color_name, const Tap& tap) const;

  /// The heading, above room for `content`; or `std::nullopt` if that is out of bounds.
  [[nodiscard]] std::optional<Scene> blank(Point content) const;
  /// With `text` to its right.
  void draw_chip(Color color, const std::string& text, Point left, Drawing& drawing) const;
  /// A caption and, if there is a colour, its chip and `text`.
  void draw_line(const std::string& caption, std::optional<Color> color, const std::string& text,
                 Point corner, Drawing& drawing) const;

 private:
  [[nodiscard]] const std::string& full_name(Color color) const;

  Story story_;
  const RenderOptions& options_;
  Bounds bounds_;
  std::vector<Swatch> swatches_;
  double font_size_;
  Point chip_;
  /// The title, and what is known of the moves.
  std::vector<std::string> titles_;
  double below_title_;
  double top_;
};

}  // namespace floodit::detail::picture
