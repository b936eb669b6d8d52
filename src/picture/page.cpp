#include "picture/page.hpp"

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"

namespace floodit::detail::picture {
namespace {

constexpr std::size_t longest_name = 16;
constexpr std::string_view goal_caption = "Goal";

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

std::vector<std::string> titles_of(const Board& board, const RenderOptions& options, View view) {
  std::vector<std::string> titles = {options.title,
                                     view == View::board ? "" : moves_in_words(board, options)};
  std::erase(titles, "");
  return titles;
}

}  // namespace

Page::Page(const Board& board, const RenderOptions& options, View view, Bounds bounds,
           double font_size)
    : story_(board, options),
      options_(options),
      bounds_(bounds),
      swatches_(palette(board, options.color_labels)),
      font_size_(font_size),
      chip_{std::max(font_size + 5, text_width(longest_symbol(swatches_)) + 6), font_size + 5},
      titles_(titles_of(board, options, view)),
      below_title_(margin + static_cast<double>(titles_.size()) * (line_height() + 4)),
      top_(below_title_ + (board.rules().goal ? line_height() + 4 : 0)) {}

double Page::text_width(std::size_t characters) const {
  return std::ceil(static_cast<double>(characters) * font_size_ * character_width);
}

double Page::line_width(std::size_t before, std::size_t after) const {
  return text_width(before + after + 1) + chip_.x + 10;
}

int Page::roomy_cell_size() const {
  const double room = 10 + 6 * static_cast<double>(longest_symbol(swatches_));
  return static_cast<int>(std::ceil(room / inner_width(board().neighbors())));
}

const std::string& Page::full_name(Color color) const {
  return options_.color_labels.size() == swatches_.size() ? options_.color_labels[color]
                                                          : board().color_name(color);
}

std::string Page::name(Color color) const {
  return full_name(color) == swatches_[color].symbol ? "" : shortened(full_name(color));
}

std::string Page::words(const std::string& color_name, const Tap& tap) const {
  const std::string place = story_.place(tap);
  return place.empty() ? color_name : color_name + (color_name.empty() ? "at " : " at ") + place;
}

std::optional<Scene> Page::blank(Point content) const {
  const std::optional<Color> goal = board().rules().goal;
  const double goal_width =
      goal ? line_width(goal_caption.size(), character_count(name(*goal))) : 0;
  double width = std::max(content.x, goal_width) + 2 * margin;
  for (const std::string& title : titles_) {
    width = std::max(width, text_width(character_count(title)) + 2 * margin);
  }
  const double height = top_ + content.y + margin;
  const std::size_t most_pixels =
      bounds_.frames_pixels ? std::min(max_pixels, *bounds_.frames_pixels / story_.step_count())
                            : max_pixels;
  if (width * height > static_cast<double>(most_pixels) || std::max(width, height) > bounds_.side) {
    return std::nullopt;
  }
  Scene scene;
  scene.width = static_cast<int>(width);
  scene.height = static_cast<int>(height);
  scene.description =
      "Flood-It board, " + std::to_string(board().columns()) + "x" + std::to_string(board().rows());
  double y = margin + chip_.y / 2;
  for (const std::string& title : titles_) {
    scene.description += ". " + title;
    scene.heading.labels.push_back({text_color, font_size_, false, title, {{margin, y}}});
    y += line_height() + 4;
  }
  if (goal) {
    scene.description += ". Goal: " + full_name(*goal);
    draw_line(std::string(goal_caption), goal, name(*goal), {margin, below_title_}, scene.heading);
  }
  return scene;
}

void Page::draw_chip(Color color, const std::string& text, Point left, Drawing& drawing) const {
  const Swatch& swatch = swatches_[color];
  const Point half = chip_ * 0.5;
  const Point center = left + Point{half.x, 0};
  drawing.tiles.push_back({swatch.fill, rectangle(half), {center}});
  drawing.labels.push_back({swatch.ink, font_size_ - 1, true, swatch.symbol, {center}});
  if (!text.empty()) {
    drawing.labels.push_back({text_color, font_size_, false, text, {left + Point{chip_.x + 6, 0}}});
  }
}

void Page::draw_line(const std::string& caption, std::optional<Color> color,
                     const std::string& text, Point corner, Drawing& drawing) const {
  const Point left = corner + Point{0, chip_.y / 2 + 1};
  drawing.labels.push_back({text_color, font_size_, false, caption, {left}});
  if (color) {
    draw_chip(*color, text, left + Point{text_width(caption.size() + 1) + 4, 0}, drawing);
  }
}

}  // namespace floodit::detail::picture
