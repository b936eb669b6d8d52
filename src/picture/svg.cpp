#include "picture/svg.hpp"

#include <algorithm>
#include <cmath>
#include <floodit/error.hpp>
#include <floodit/palette.hpp>
#include <utility>

#include "base/decimal.hpp"
#include "base/unicode.hpp"
#include "picture/views.hpp"

namespace floodit::detail::picture {
namespace {

/// At about 55 bytes a cell with its symbol, more would be beyond most viewers.
constexpr std::size_t most_cells = 750'000;
/// XML parsers limit an attribute's length, and a viewer's rounding grows with each relative move.
constexpr std::size_t most_shapes_in_a_path = 1024;

/// To two decimals, with no zeros at the end.
std::string number(double value) {
  std::string text = detail::decimal(value, 2);
  const std::size_t last = text.find_last_not_of('0');
  text.resize(text[last] == '.' ? last : last + 1);
  return text;
}

std::string coordinates(Point point) { return number(point.x) + " " + number(point.y); }

std::string attribute(const std::string& name, const std::string& value) {
  return " " + name + "=\"" + value + "\"";
}

/// Leaves out what is not `printable`, and the two noncharacters that XML forbids.
std::string escaped(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto [value, bytes, valid] = take_code_point(text);
    if (value == '&' || value == '<' || value == '>') {
      safe += "&#" + std::to_string(static_cast<unsigned>(value)) + ";";
    } else if (valid && printable(bytes) == bytes && value != 0xFFFE && value != 0xFFFF) {
      safe += bytes;
    }
  }
  return safe;
}

/// `<path>` elements for `count` shapes. `outline` gets a shape's index, and whether it is the
/// first of its element.
template <class Outline>
std::string paths(const std::string& attributes, std::size_t count, Outline outline) {
  std::string svg;
  for (std::size_t first = 0; first < count; first += most_shapes_in_a_path) {
    std::string path;
    for (std::size_t i = first; i < std::min(count, first + most_shapes_in_a_path); ++i) {
      path += outline(i, i == first);
    }
    svg += "<path" + attributes + attribute("d", path) + "/>\n";
  }
  return svg;
}

std::string line_by(Point step) {
  if (step.x == 0 || step.y == 0) {
    return step.y == 0 ? "h" + number(step.x) : "v" + number(step.y);
  }
  return "l" + coordinates(step);
}

std::string element(const Tiles& tiles) {
  std::string sides;
  for (std::size_t i = 1; i < tiles.corners.size(); ++i) {
    sides += line_by(tiles.corners[i] - tiles.corners[i - 1]);
  }
  // Rounded as `number` does, so that the errors of relative moves do not add up.
  const auto corner = [&](std::size_t tile) {
    const Point exact = tiles.places[tile] + tiles.corners[0];
    return Point{std::round(exact.x * 100), std::round(exact.y * 100)} * 0.01;
  };
  return paths(attribute("fill", css_color(tiles.color)), tiles.places.size(),
               [&](std::size_t tile, bool is_first) {
                 const Point from = is_first ? Point() : corner(tile - 1);
                 return "m" + coordinates(corner(tile) - from) + sides + "z";
               });
}

std::string element(const Lines& lines) {
  return paths(
      attribute("stroke", css_color(lines.color)) + attribute("stroke-width", number(lines.width)),
      lines.segments.size(), [&](std::size_t line, bool /*is_first*/) {
        const Segment& segment = lines.segments[line];
        return "M" + coordinates(segment.from) + " " + coordinates(segment.to);
      });
}

std::string element(const Labels& labels) {
  std::string svg = "<g" + attribute("fill", css_color(labels.color)) +
                    attribute("font-size", number(labels.size)) +
                    (labels.centered ? attribute("text-anchor", "middle") : "") + ">";
  const std::string text = escaped(labels.text);
  for (const Point place : labels.places) {
    // The baseline is placed here because not every viewer knows `dominant-baseline`.
    svg += "<text" + attribute("x", number(place.x)) +
           attribute("y", number(place.y + labels.size * capital_height / 2)) + ">" + text +
           "</text>";
  }
  return svg + "</g>\n";
}

std::string elements(const Drawing& drawing) {
  std::string svg;
  const auto add = [&](const auto& shapes) {
    for (const auto& shape : shapes) {
      svg += element(shape);
    }
  };
  add(drawing.tiles);
  add(drawing.lines);
  add(drawing.labels);
  return svg;
}

/// Opens a group that shows in its turn. A viewer that does not animate shows only the first.
std::string timed_group(std::size_t step, std::size_t count) {
  const std::size_t turns = count - 1 + last_step_turns;
  const std::size_t end = step + 1 == count ? turns : step + 1;
  const auto fraction = [&](std::size_t turn) {
    const double part = static_cast<double>(turn) / static_cast<double>(turns);
    return turn == turns ? "1" : detail::decimal(part, 7);
  };
  return "<g" + attribute("display", step == 0 ? "inline" : "none") +
         R"(><animate attributeName="display" calcMode="discrete" values="none;inline;none")" +
         attribute("keyTimes", "0;" + fraction(step) + ";" + fraction(end)) +
         attribute("dur", number(static_cast<double>(turns) * turn_milliseconds / 1000) + "s") +
         attribute("repeatCount", "indefinite") + "/>\n";
}

}  // namespace

std::string draw_svg(const Board& board, const RenderOptions& options) {
  const Scene scene = lay_out(board, options, options.view, {.cells = most_cells});
  const std::string width = std::to_string(scene.width);
  const std::string height = std::to_string(scene.height);
  const std::string size = attribute("width", width) + attribute("height", height);
  std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" role="img")" + size +
                    attribute("viewBox", "0 0 " + width + " " + height) +
                    attribute("font-family", "Helvetica, Arial, sans-serif") +
                    attribute("font-weight", "bold") + attribute("stroke-linecap", "round") +
                    ">\n<title>" + escaped(scene.description) + "</title>\n<rect" + size +
                    attribute("fill", css_color(paper_color)) + "/>\n" + elements(scene.heading);
  scene.draw_steps([&](std::size_t step, const Drawing& drawing) {
    svg += options.view == View::animation ? timed_group(step, scene.step_count) : "<g>\n";
    svg += elements(drawing) + "</g>\n";
  });
  return svg + "</svg>\n";
}

}  // namespace floodit::detail::picture
