// The views that show whole positions.
#include <algorithm>
#include <cmath>
#include <floodit/verify.hpp>

#include "picture/views.hpp"

namespace floodit::detail::picture {
namespace {

/// Adds to a step's drawing.
using StepMarker = std::function<void(std::size_t step, Drawing& drawing)>;

Point grid_place(const Page& page, std::size_t index, std::size_t columns, Point pitch) {
  const std::size_t row = index / columns;
  return page.origin() +
         Point{static_cast<double>(index % columns) * pitch.x, static_cast<double>(row) * pitch.y};
}

/// What follows a move's chip in its caption.
std::string step_words(const Page& page, const Tap& tap) {
  return page.words(page.name(tap.color), tap);
}

/// The most characters in any move's text.
template <class Text>
std::size_t longest_text(const Story& story, Text text_of) {
  std::size_t length = 0;
  for (const Tap& tap : story.taps()) {
    length = std::max(length, character_count(text_of(tap)));
  }
  return length;
}

/// The size of a step with its caption.
Point panel(const Page& page, const BoardDrawer& drawer) {
  const Story& story = page.story();
  std::size_t caption_length = 0;
  for (std::size_t step = 0; step < story.step_count(); ++step) {
    caption_length = std::max(caption_length, story.caption(step).size());
  }
  const double caption_width = page.line_width(
      caption_length, longest_text(story, [&](const Tap& tap) { return step_words(page, tap); }));
  return {std::max(drawer.extent().x, caption_width), drawer.extent().y + page.line_height()};
}

/// With no pitch, the steps all have one place.
void add_steps(Scene& scene, const Page& page, const BoardDrawer& drawer, std::size_t columns,
               Point pitch, const StepMarker& mark = {}) {
  scene.step_count = page.story().step_count();
  scene.draw_steps = [&page, drawer, columns, pitch, mark](const StepHandler& on_step) {
    const Story& story = page.story();
    Board position = page.board();
    for (std::size_t step = 0; step < story.step_count(); ++step) {
      Drawing drawing;
      const Point origin = grid_place(page, step, columns, pitch);
      if (const std::optional<std::size_t> move = story.move_of(step)) {
        const Tap& tap = story.taps()[*move];
        page.draw_line(story.caption(step), tap.color, step_words(page, tap), origin, drawing);
      } else {
        page.draw_line(story.caption(step), std::nullopt, "", origin, drawing);
      }
      if (step > 0) {
        position = replay(position, {story.taps()[step - 1]}).board;
      }
      drawer.draw(position, origin + Point{0, page.line_height()}, story.marks(step), drawing);
      if (mark) {
        mark(step, drawing);
      }
      on_step(step, drawing);
    }
  };
}

}  // namespace

std::optional<Scene> last_step(const Page& page, const BoardDrawer& drawer) {
  std::optional<Scene> scene = page.blank(drawer.extent());
  if (scene) {
    scene->draw_steps = [&page, drawer](const StepHandler& on_step) {
      const std::vector<Tap>& taps = page.story().taps();
      Drawing drawing;
      drawer.draw(replay(page.board(), taps).board, page.origin(),
                  taps.empty() ? Marks{} : Marks{taps.back().cell}, drawing);
      on_step(0, drawing);
    };
  }
  return scene;
}

std::optional<Scene> sheet(const Page& page, const BoardDrawer& drawer) {
  const Point pitch = panel(page, drawer) + Point{margin, margin / 2};
  const auto count = static_cast<double>(page.story().step_count());
  // Somewhat wider than high, like a screen, and with the last row as full as can be.
  const double rows = std::ceil(count / std::ceil(std::sqrt(1.6 * count * pitch.y / pitch.x)));
  const auto columns = static_cast<std::size_t>(std::ceil(count / rows));
  std::optional<Scene> scene =
      page.blank({static_cast<double>(columns) * pitch.x - margin, rows * pitch.y - margin / 2});
  if (scene) {
    add_steps(*scene, page, drawer, columns, pitch);
  }
  return scene;
}

std::optional<Scene> animation(const Page& page, const BoardDrawer& drawer) {
  const Story& story = page.story();
  const std::vector<Tap>& taps = story.taps();
  const std::size_t place_length =
      longest_text(story, [&](const Tap& tap) { return story.place(tap); });
  const double place_width = place_length > 0 ? page.text_width(place_length) + 12 : 0;
  const Point pitch{page.chip().x + place_width + 4, page.line_height()};
  const Point step_size = panel(page, drawer);
  const auto columns = static_cast<std::size_t>(std::max(1.0, (step_size.x + 4) / pitch.x));
  const std::size_t rows = (taps.size() + columns - 1) / columns;
  std::optional<Scene> scene =
      page.blank(step_size + Point{0, static_cast<double>(rows) * pitch.y + 4});
  if (!scene) {
    return scene;
  }
  const auto chip_place = [&page, columns, pitch, step_size](std::size_t move) {
    return grid_place(page, move, columns, pitch) + Point{0, step_size.y + 22};
  };
  for (std::size_t move = 0; move < taps.size(); ++move) {
    page.draw_chip(taps[move].color, story.place(taps[move]), chip_place(move), scene->heading);
  }
  const auto underline = [&page, chip_place](std::size_t step, Drawing& drawing) {
    if (const std::optional<std::size_t> move = page.story().move_of(step)) {
      const Point below = chip_place(*move) + Point{1, page.chip().y / 2 + 3.5};
      drawing.lines.push_back({text_color, 3, {{below, below + Point{page.chip().x - 2, 0}}}});
    }
  };
  add_steps(*scene, page, drawer, 1, {}, underline);
  return scene;
}

}  // namespace floodit::detail::picture
