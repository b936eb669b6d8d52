// Picture files that carry their boards.
#include <algorithm>
#include <floodit/palette.hpp>
#include <floodit/render.hpp>
#include <floodit/verify.hpp>
#include <utility>

#include "formats/kinds/image_tag.hpp"
#include "picture/story.hpp"
#include "picture/svg.hpp"

namespace floodit {

std::string embed_board(std::string file, const Board& board, const RenderOptions& options) {
  // The other views begin with the board before the moves. No move is ever carried.
  const std::vector<Tap> made = options.view == View::board
                                    ? detail::picture::Story(board, options).taps()
                                    : std::vector<Tap>();
  Puzzle shown{.board = replay(board, made).board};
  if (options.move_limit) {
    const auto spent = static_cast<int>(options.moves_played + made.size());
    shown.move_limit = std::max(*options.move_limit, spent) - spent;
  }
  // A link has no labels, but it can keep the fills that they gave.
  if (!board.color_labels().empty() || !options.color_labels.empty()) {
    std::vector<std::uint32_t> fills;
    for (const Swatch& swatch : palette(board, options.color_labels)) {
      fills.push_back(swatch.fill);
    }
    shown.board.set_color_fills(std::move(fills));
  }
  return detail::tagged(std::move(file), shown);
}

std::string render_svg(const Board& board, const RenderOptions& options) {
  return embed_board(detail::picture::draw_svg(board, options), board, options);
}

}  // namespace floodit
