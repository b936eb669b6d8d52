// The board that a picture's file carries. docs/pictures.md gives the format.
#pragma once

#include <floodit/formats.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace floodit::detail {

/// The PNG, GIF or SVG file with the puzzle in it, unless that is too large for a link. Throws
/// `std::invalid_argument` for any other file.
std::string tagged(std::string file, const Puzzle& puzzle);

struct ImageTag {
  std::string link;
  /// Editors keep a tag while they change the picture, so only then does it tell what is shown.
  bool file_is_unchanged = false;
};

std::optional<ImageTag> find_tag(std::string_view file);

}  // namespace floodit::detail
