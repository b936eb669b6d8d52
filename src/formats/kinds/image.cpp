// A screenshot, decoded by whatever the caller supplies.
#include "board/image.hpp"

#include <utility>

#include "formats/format.hpp"
#include "screenshot/doubts.hpp"
#include "screenshot/start.hpp"

namespace floodit::detail {
namespace {

/// A picture's rules are inferred, so a start shows that the game is Flood-It after all, where a
/// level's file would refuse it. Doubts that the options settle are dropped.
void defer_to(const ReadOptions& options, Screenshot& shot) {
  const bool fixed = !options.start.empty() || options.free == false;
  const bool game_settled = fixed || options.free.has_value();
  // In Flood-It the advice of a start is about the cell, and in the free game about the rules.
  const bool start_settled = shot.board.rules().free ? game_settled : !options.start.empty();
  if (fixed) {
    shot.board.set_rules({});
  }
  std::erase_if(shot.remarks, [&](const Remark& doubt) {
    using screenshot::advises;
    return (advises(doubt, screenshot::start_option) && start_settled) ||
           (advises(doubt, screenshot::free_option) && game_settled) ||
           (advises(doubt, screenshot::goal_option) && (fixed || !options.goal.empty()));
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
    defer_to(options, shot);
    return Puzzle{.board = std::move(shot.board), .remarks = std::move(shot.remarks)};
  }

 private:
  /// The caller's decoder has the first try, since it may know more kinds than `decode_image`.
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
