// The board once, with its numbered moves.
#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "base/spelling.hpp"
#include "picture/badges.hpp"
#include "picture/views.hpp"

namespace floodit::detail::picture {
namespace {

constexpr std::size_t most_card_moves = 1000;
/// Between the columns of moves, and between them and the board.
constexpr double gutter = 20;

/// Whether the word cannot be taken to contradict the symbol, as "yellow" would an R.
bool suits(const std::string& word, const std::string& symbol) {
  const std::string key = color_key(symbol);
  return is_number(symbol) || word.starts_with(key) || (key == "k" && word == "black");
}

/// Colours that are all bare numbers or initials are called what their swatches look like, if they
/// are few enough for everyday words.
std::vector<std::string> spoken_names(const Page& page) {
  constexpr std::size_t most_everyday_names = 12;
  std::vector<std::string> names;
  std::vector<std::string> words;
  bool use_words = page.swatches().size() <= most_everyday_names;
  for (const Swatch& swatch : page.swatches()) {
    names.push_back(page.name(static_cast<Color>(names.size())));
    words.push_back(swatch.name);
    use_words = use_words && names.back().empty() && swatch.name != swatch.symbol &&
                suits(swatch.name, swatch.symbol);
  }
  return use_words ? words : names;
}

/// The moves in columns, each read downward.
class MoveList {
 public:
  explicit MoveList(const Page& page)
      : page_(page), number_length_(number(page.story().taps().size()).size()) {
    const std::vector<std::string> names = spoken_names(page);
    std::size_t longest = 0;
    for (const Tap& tap : page.story().taps()) {
      words_.push_back(page.words(names[tap.color], tap));
      longest = std::max(longest, character_count(words_.back()));
    }
    pitch_ = {page.text_width(number_length_ + longest) + page.chip().x + 10 + gutter,
              page.line_height() - 2};
  }

  [[nodiscard]] std::size_t size() const { return words_.size(); }

  [[nodiscard]] Point extent(std::size_t rows) const {
    const std::size_t columns = (size() + rows - 1) / rows;
    return {static_cast<double>(columns) * pitch_.x - gutter, static_cast<double>(rows) * pitch_.y};
  }

  void draw(Point origin, std::size_t rows, Drawing& drawing) const {
    for (std::size_t move = 0; move < size(); ++move) {
      const std::size_t column = move / rows;
      const Point chip = origin +
                         Point{static_cast<double>(column) * pitch_.x,
                               static_cast<double>(move % rows) * pitch_.y} +
                         Point{page_.text_width(number_length_) + 4, page_.chip().y / 2};
      const std::string text = number(move + 1);
      const Point left = chip - Point{page_.text_width(text.size()) + 4, 0};
      drawing.labels.push_back({text_color, page_.font_size(), false, text, {left}});
      // A white chip needs an edge.
      const Point half = page_.chip() * 0.5 + Point{1, 1};
      drawing.tiles.push_back({0x9AA1ABU, rectangle(half), {chip + Point{half.x - 1, 0}}});
      page_.draw_chip(page_.story().taps()[move].color, words_[move], chip, drawing);
    }
  }

 private:
  static std::string number(std::size_t move) { return std::to_string(move) + "."; }

  const Page& page_;
  std::size_t number_length_;
  std::vector<std::string> words_;
  Point pitch_;
};

struct ListPlace {
  /// From the board's top left corner.
  Point offset;
  std::size_t rows = 1;
  /// Of the board and the list together.
  Point extent;
};

/// Beside or below the board: where a phone, held upright, shows the card largest.
ListPlace place_list(const MoveList& list, Point board, double heading_height) {
  const auto cost = [&](const ListPlace& place) {
    const Point size = place.extent + Point{0, heading_height};
    return std::pair(std::max(size.x * 1.1, size.y), size.x * size.y);
  };
  std::optional<ListPlace> best;
  for (std::size_t rows = 1; rows <= list.size(); ++rows) {
    for (const Point offset : {Point{0, board.y + gutter}, Point{board.x + gutter, 0}}) {
      const Point end = offset + list.extent(rows);
      const ListPlace place{offset, rows, {std::max(board.x, end.x), std::max(board.y, end.y)}};
      if (!best || cost(place) < cost(*best)) {
        best = place;
      }
    }
  }
  return best.value_or(ListPlace{.offset = {}, .extent = board});
}

}  // namespace

CellStyle card_style(const Page& page) {
  constexpr int trial_size = 100;
  const Point extent = BoardDrawer(page.board(), {}, trial_size, false).extent();
  const auto size_for = [&](double side) {
    return static_cast<int>(side * trial_size / std::max(extent.x, extent.y));
  };
  const int roomy = page.roomy_cell_size();
  if (roomy > size_for(1000)) {
    return {std::max(size_for(800), 1), false};
  }
  return {std::max(std::min(size_for(570), 64), roomy), page.options().symbols};
}

std::optional<Scene> card(const Page& page, const BoardDrawer& drawer) {
  const Story& story = page.story();
  if (story.taps().size() > most_card_moves) {
    throw std::invalid_argument("the picture would be too large: a card lists at most " +
                                std::to_string(most_card_moves) + " moves");
  }
  const bool tells_where = story.chose_start() || page.board().rules().free;
  const std::string start = story.chose_start() ? story.caption(0) : "";
  const Point above{0, start.empty() ? 0 : page.line_height() + 4};
  const Point origin = page.origin() + above;
  const Badges badges(tells_where ? story.taps() : std::vector<Tap>(), drawer, origin);
  const MoveList list(page);
  const ListPlace place = place_list(list, badges.extent, origin.y);
  std::optional<Scene> scene = page.blank(
      {std::max(place.extent.x, page.text_width(start.size())), above.y + place.extent.y});
  if (!scene) {
    return scene;
  }
  if (!start.empty()) {
    page.draw_line(start, std::nullopt, "", page.origin(), scene->heading);
  }
  list.draw(origin + place.offset, place.rows, scene->heading);
  scene->step_count = 2;
  scene->draw_steps = [&page, drawer, badges, origin](const StepHandler& on_step) {
    Drawing cells;
    drawer.draw(page.board(), origin, {}, cells);
    on_step(0, cells);
    on_step(1, badges.drawing);
  };
  return scene;
}

}  // namespace floodit::detail::picture
