// A screenshot, decoded by whatever the caller supplies.
#include <utility>

#include "formats/format.hpp"

namespace floodit::detail {
namespace {

class ImageParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    if (std::exchange(done_, true)) {
      return std::nullopt;
    }
    if (!options.image_decoder) {
      throw InputError(0, "this is a picture, and no image decoder was given");
    }
    Screenshot screenshot =
        read_screenshot(options.image_decoder(lines.take_bytes()), options.screenshot);
    return Puzzle{.board = std::move(screenshot.board), .remarks = std::move(screenshot.remarks)};
  }

 private:
  bool done_ = false;
};

}  // namespace

const Format image_format{"image", make_parser<ImageParser>};

}  // namespace floodit::detail
