#include <floodit/palette.hpp>
#include <map>
#include <set>

#include "colors/everyday_names.hpp"
#include "screenshot_checks.hpp"

namespace floodit::painter {
namespace {

using Names = std::set<std::string>;

Names names_of(std::vector<std::uint32_t> palette) {
  const Board board = expect_read({.pitch = 12, .palette = std::move(palette), .margin = 0}).board;
  Names names;
  for (Color color = 0; color < board.color_count(); ++color) {
    names.insert(board.color_name(color));
  }
  return names;
}

/// Mixes `tint` into the cell in row 3, column 4.
Screen with_highlight(const Scene& scene, std::uint32_t tint, double amount) {
  Screen screen = paint(scene);
  const std::uint32_t color = scene.palette[screen.cells[index_of(3, 2, scene.columns)]];
  fill(screen.image, {screen.area.x + 60, screen.area.y + 40, 20, 20},
       [&](int, int) { return mix(color, tint, amount); });
  return screen;
}

TEST(Screenshot, GivesPlainNamesWhereThereIsNoRival) {
  EXPECT_EQ(names_of({0x800000, 0x66CCFF, 0x90EE90, 0xFFC42D, 0x000000, 0xFFFFFF, 0x808080}),
            (Names{"red", "blue", "green", "yellow", "black", "white", "gray"}));
}

TEST(Screenshot, TellsRivalsApartByName) {
  EXPECT_EQ(names_of({0x2040FF, 0x80C8FF, 0xFFC42D, 0xFFF830, 0x004000, 0x00C000}),
            (Names{"blue", "light blue", "orange", "yellow", "dark green", "green"}));
  EXPECT_EQ(names_of({0x000060, 0x0000B0, 0x0000FF, 0x5050FF, 0xA0A0FF}).size(), 5);
}

TEST(Screenshot, NamesColorsAsPeopleDo) {
  const std::map<std::string, std::vector<std::uint32_t>> samples = {
      {"red", {0xDC143C, 0xFF0055, 0x800020, 0xB22222, 0xFF6347, 0xE74C3C, 0xDC4A20}},
      {"pink", {0xFF1493, 0xFF69B4, 0xFFC0CB, 0xDB7093, 0xED70A1, 0xCC79A7}},
      {"orange", {0xFFA500, 0xFF7F50, 0xD35400, 0xFF5722}},
      {"yellow", {0xFFD700, 0xF0E68C, 0xFFC107, 0xF2F5B0}},
      {"green", {0x2E8B57, 0x3CB371, 0x1ABC9C, 0x16A085, 0x66CDAA, 0x7FFF00, 0x7E9D1E}},
      {"teal", {0x008080, 0x20B2AA, 0x009688, 0x5F9EA0}},
      {"cyan", {0x00FFFF, 0x40E0D0, 0x00BCD4}},
      {"blue", {0x000080, 0x4169E1, 0x87CEEB, 0x4682B4, 0x3F51B5}},
      {"purple", {0x800080, 0x4B0082, 0x9370DB, 0xDA70D6, 0x673AB7, 0xACA0CC}},
      {"magenta", {0xFF00FF}},
      {"brown", {0x8B4513, 0xA0522D, 0xCD853F, 0x795548}},
      {"beige", {0xF5DEB3, 0xD2B48C, 0xF2E4D5}},
      {"gray", {0x708090, 0xC0C0C0, 0x95A5A6}},
      {"white", {0xFFFFF0, 0xF0F8FF}}};
  for (const auto& [name, colors] : samples) {
    for (const std::uint32_t color : colors) {
      EXPECT_EQ(detail::name_colors({detail::rgb_of(color)}).at(0), name) << css_color(color);
    }
  }
}

TEST(Screenshot, ARivalDoesNotMakeCrimsonPinkOrSeaGreenCyan) {
  EXPECT_EQ(names_of({0xDC143C, 0xFF2020, 0x1ABC9C, 0x2ECC71}),
            (Names{"red", "light red", "teal", "green"}));
}

TEST(Screenshot, KeepsThePicturesColors) {
  const Scene scene{.palette = {0x03045E, 0x0057B7, 0x2E8BFF, 0xA8CCFF, 0xFFD60A, 0xE63946}};
  const Screen screen = paint(scene);
  const Board board = expect_read(scene, screen).board;
  const std::vector<Swatch> swatches = palette(board);
  for (std::size_t cell = 0; cell < screen.cells.size(); ++cell) {
    EXPECT_EQ(swatches.at(board.cells().at(cell)).fill, scene.palette[screen.cells[cell]]);
  }
}

TEST(Screenshot, TellsTexturedPastelsApart) {
  for (const Style style : {Style::flat, Style::shaded, Style::stripes}) {
    expect_read({.rows = 14,
                 .columns = 14,
                 .style = style,
                 .palette = {0xD8DC98, 0x98D0B7, 0x92C3D1, 0x9488B4, 0xD197B3, 0xDACCBD},
                 .backdrop = 0xFFFFFF});
  }
}

TEST(Screenshot, SeesThroughAHighlight) {
  Scene scene{.backdrop = 0x2F4F4F};
  for (const std::uint32_t tint : {0x000000U, 0xFFFFFFU, scene.backdrop}) {
    for (const double amount : {0.07, 0.14, 0.2}) {
      ++scene.seed;
      SCOPED_TRACE(scene.seed);
      expect_read(scene, with_highlight(scene, tint, amount));
    }
  }
}

TEST(Screenshot, DoubtsAStrongHighlightUnlessTheColorsAreCounted) {
  const Scene scene{.palette = {0xFF0000, 0x00FF00, 0x0000FF}};
  const Screen screen = with_highlight(scene, 0, 0.4);
  const Screenshot shot = read_screenshot(screen.image);
  EXPECT_TRUE(shows(shot.board, scene, screen.cells));
  EXPECT_TRUE(doubts(shot, "row 3, column 4 was taken to be highlighted"));
  expect_read(scene, screen, {.colors = 3});
  EXPECT_EQ(read_screenshot(screen.image, {.colors = 4}).board.color_count(), 4);
}

TEST(Screenshot, KeepsTheLastCellOfAPaleColorLateInAGame) {
  const Scene scene{.palette = {0xE03030, 0x3060E0, 0x6488E8, 0xF0E030}};
  Screen screen = paint(scene);
  std::vector<Color> cells(100);
  cells[59] = cells[77] = cells[86] = cells[95] = 1;
  cells[88] = 2;
  cells[68] = cells[99] = 3;
  repaint(screen, scene, cells);
  const Screenshot shot = read_screenshot(screen.image);
  EXPECT_TRUE(shows(shot.board, scene, cells));
  EXPECT_TRUE(doubts(shot, "row 9, column 9 was given a colour of its own"));
}

}  // namespace
}  // namespace floodit::painter
