// The board that a picture's file carries. docs/pictures.md gives the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace floodit::detail {

struct ImageTag {
  std::string link;
  /// Editors keep a tag while they change the picture, so only then does it tell what is shown.
  bool file_is_unchanged = false;
};

std::optional<ImageTag> find_tag(std::string_view file);

}  // namespace floodit::detail
