#include "formats/kinds/image_tag.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <floodit/formats.hpp>
#include <floodit/palette.hpp>
#include <floodit/render.hpp>
#include <floodit/verify.hpp>
#include <stdexcept>

#include "picture/story.hpp"
#include "picture/svg.hpp"

namespace floodit::detail {
namespace {

using std::string_view_literals::operator""sv;

constexpr std::string_view tag_mark = "floodit board ";

/// PNG's. The WebAssembly has no zlib to give it.
std::uint32_t png_crc(std::string_view bytes) {
  static constexpr auto table = [] {
    std::array<std::uint32_t, 256> entries{};
    for (std::uint32_t byte = 0; byte < entries.size(); ++byte) {
      entries[byte] = byte;
      for (int bit = 0; bit < 8; ++bit) {
        entries[byte] = (entries[byte] >> 1U) ^ (entries[byte] % 2 * 0xEDB88320U);
      }
    }
    return entries;
  }();
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc = table[(crc ^ static_cast<unsigned char>(byte)) % 256] ^ (crc >> 8U);
  }
  return ~crc;
}

std::string four_bytes(std::size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
          static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string png_text_chunk(const std::string& text) {
  const std::string chunk = std::string("tEXtComment\0"sv) + text;
  return four_bytes(chunk.size() - 4) + chunk + four_bytes(png_crc(chunk));
}

std::string gif_comment(const std::string& text) {
  constexpr std::size_t block_size = 255;
  std::string comment = "!\xFE";
  for (std::size_t at = 0; at < text.size(); at += block_size) {
    const std::string block = text.substr(at, block_size);
    comment += static_cast<char>(block.size()) + block;
  }
  return comment + '\0';
}

/// `blocks` begins with the size of the first.
std::string text_of_gif_comment(std::string_view blocks) {
  std::string text;
  while (!blocks.empty() && blocks.front() != '\0') {
    const std::string_view block = blocks.substr(1, static_cast<unsigned char>(blocks.front()));
    text += block;
    blocks.remove_prefix(1 + block.size());
  }
  return text;
}

std::string svg_metadata(const std::string& text) { return "<metadata>" + text + "</metadata>\n"; }

struct TagHolder {
  std::string_view file_start;
  /// The tag goes just before this.
  std::string_view file_end;
  std::string (*wrap)(const std::string& text);

  [[nodiscard]] std::string tag(std::string_view before, const std::string& link) const {
    return wrap(std::string(tag_mark) + link + " " + std::to_string(png_crc(before)));
  }
};

constexpr TagHolder png_holder = {"\x89PNG", "\0\0\0\0IEND\xAE\x42\x60\x82"sv, png_text_chunk};
constexpr TagHolder gif_holder = {"GIF89a", ";", gif_comment};
constexpr TagHolder svg_holder = {"<svg", "</svg>", svg_metadata};

const TagHolder* holder_for(std::string_view file) {
  for (const TagHolder* holder : {&png_holder, &gif_holder, &svg_holder}) {
    if (file.starts_with(holder->file_start)) {
      return holder;
    }
  }
  return nullptr;
}

std::optional<ImageTag> find_tag_in(std::string_view file, const TagHolder* holder) {
  const std::size_t at = file.rfind(tag_mark);
  if (at == std::string_view::npos || at == 0) {
    return std::nullopt;
  }
  const std::string text = holder == &gif_holder ? text_of_gif_comment(file.substr(at - 1))
                                                 : std::string(file.substr(at));
  if (!text.starts_with(tag_mark)) {
    return std::nullopt;
  }
  const std::string link =
      text.substr(tag_mark.size(), text.find(' ', tag_mark.size()) - tag_mark.size());
  ImageTag found{"#" + link};
  if (holder != nullptr) {
    const std::size_t start = at - std::min(at, holder->tag("", "").find(tag_mark));
    found.file_is_unchanged = file.substr(start).starts_with(
        holder->tag(file.substr(0, start), link).append(holder->file_end));
  }
  return found;
}

/// The file stays as it is if the puzzle is too large for a link.
std::string tagged(std::string file, const Puzzle& puzzle) {
  const TagHolder* const holder = holder_for(file);
  const std::size_t end = holder == nullptr ? std::string::npos : file.rfind(holder->file_end);
  if (end == std::string::npos) {
    throw std::invalid_argument("only a whole PNG, GIF or SVG file can carry a board");
  }
  std::string line;
  try {
    line = BoardWriter("link").add(puzzle).text;
  } catch (const std::invalid_argument&) {
    return file;
  }
  // Without its #, or an edited SVG could be taken for a text with a link in it.
  const std::string link = line.substr(1, line.size() - 2);
  file.insert(end, holder->tag(std::string_view(file).substr(0, end), link));
  return file;
}

}  // namespace

std::optional<ImageTag> find_tag(std::string_view file) {
  const TagHolder* const holder = holder_for(file);
  if (holder != &svg_holder) {
    return find_tag_in(file, holder);
  }
  // Git and editors on Windows change a text's line ends.
  std::string text(file);
  std::erase(text, '\r');
  return find_tag_in(text, holder);
}

}  // namespace floodit::detail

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
