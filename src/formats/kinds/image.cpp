// A screenshot, decoded by whatever the caller supplies.
#include "board/image.hpp"

#include <algorithm>
#include <utility>

#include "formats/format.hpp"
#include "screenshot/start.hpp"

namespace floodit::detail {
namespace {

bool advises_a_start(const Remark& remark) {
  return std::any_of(remark.begin(), remark.end(), [](const Phrase& phrase) {
    return phrase.option == screenshot::start_option;
  });
}

class ImageParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    if (std::exchange(done_, true)) {
      return std::nullopt;
    }
    Screenshot shot = read_screenshot(decode(lines.take_bytes()), options.screenshot);
    if (!options.start.empty()) {
      std::erase_if(shot.remarks, advises_a_start);
    }
    return Puzzle{.board = std::move(shot.board), .remarks = std::move(shot.remarks)};
  }

 private:
  /// The caller's decoder has the first try, since it may know more kinds than PNG and JPEG.
  [[nodiscard]] Image decode(std::string_view bytes) const {
    try {
      if (!options.image_decoder) {
        throw InputError(0, "this is a picture, and no image decoder was given");
      }
      return options.image_decoder(bytes);
    } catch (const InputError&) {
      if (const auto refusal = refusal_of_other_image(bytes)) {
        throw InputError(0, *refusal);
      }
      throw;
    }
  }

  bool done_ = false;
};

}  // namespace

const Format image_format{"image", make_parser<ImageParser>};

}  // namespace floodit::detail
