// Asks each format's recogniser, at each line that could be the first below a title.
#include "formats/detect/detect.hpp"

#include <algorithm>

#include "board/remark.hpp"
#include "formats/detect/opening.hpp"
#include "formats/kinds/link_talk.hpp"
#include "formats/kinds/printed.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

constexpr std::size_t most_title_lines = 4;

Block lines_above(Lines& lines, std::size_t place) {
  Block above;
  for (std::size_t ahead = 0; ahead < place; ++ahead) {
    if (!lines.peek(ahead)->blank()) {
      above.push_back(lines.peek(ahead));
    }
  }
  return above;
}

/// Whether the lines are no board of their own. Above a format that shows itself as plainly as a
/// signature or a header does, they need not look like prose.
bool may_be_title(Block above, bool is_plain) {
  std::erase_if(
      above, [&](const Line* line) { return trim(line->text).starts_with(is_plain ? "#" : "# "); });
  if (is_plain) {
    return above.size() <= 1 || title_saving(above) > -margin;
  }
  return std::all_of(above.begin(), above.end(),
                     [](const Line* line) { return title_saving({line}) > margin; });
}

struct Found {
  const Format* format = nullptr;
  Claim claim = {};
};

/// The first format to claim the lines. Their claims hardly overlap: each one's rival is rows.
Found claim_at(Lines& lines, Opening& opening, const Format* given) {
  const std::string_view text = lines.peek(opening.place())->text;
  const Format* announced = format_by_signature(text);
  if (announced != nullptr && (given == nullptr || given == announced)) {
    return {announced, {impossible}};
  }
  if (given != nullptr) {
    // Only its title is sought, so this need not wait for more lines.
    const bool begins =
        given == &line_format || (given->claims != nullptr && all_numbers(opening.words(0)));
    return begins ? Found{given, {impossible}} : Found();
  }
  for (const Format* format : all_formats()) {
    if (format->claims != nullptr) {
      if (Claim claim = format->claims(opening); claim.saving > -margin) {
        return {format, std::move(claim)};
      }
    }
  }
  return {};
}

/// Searches below each line that may be a title, and leaves `opening` where it found the format.
Found find_claim(Lines& lines, Opening& opening, const Format* given, std::size_t most_passed) {
  for (std::size_t passed = 0; !opening.text(0).empty(); ++passed, opening.pass()) {
    const Line* line = lines.peek(opening.place());
    const Found found = claim_at(lines, opening, given);
    const bool is_line = found.format == &line_format;
    const bool is_title = is_line && title_saving({line}) > margin && !opening.text(1).empty();
    if (found.format != nullptr && !is_title) {
      return may_be_title(lines_above(lines, opening.place()), !is_line) ? found : Found();
    }
    const bool is_cells =
        (is_ascii(line->text) && !has_letter(line->text) && title_saving({line}) < margin) ||
        has_marked_cell(line->text);
    if (passed == most_passed || is_cells) {
      break;
    }
  }
  return {};
}

}  // namespace

const Format* format_by_signature(std::string_view text) {
  text = trim(text).substr(trim(text).starts_with('"') ? 1 : 0);
  for (const Format* format : all_formats()) {
    if (format->announces != nullptr && format->announces(text)) {
      return format;
    }
  }
  return nullptr;
}

const Format& find_format(Lines& lines, const Format* given, const ReadOptions& options,
                          Title& title, std::vector<Remark>& doubts) {
  if (given == &image_format || (given == nullptr && lines.is_image())) {
    return image_format;
  }
  // It tells a spreadsheet the delimiter.
  if (lines.peek_filled() != nullptr && lines.peek()->text.starts_with("sep=")) {
    lines.take();
  }
  if (lines.peek_filled() == nullptr && given == nullptr) {
    throw InputError(lines.last_number(), "there is no board: the input is empty");
  }
  const auto skipped = static_cast<std::size_t>(options.skip_rows.value_or(0));
  const bool is_rows = given == &grid_format || given == &csv_format || options.skip_columns ||
                       !options.cells.empty();
  if (lines.peek() == nullptr || is_rows || is_printed_heading(lines.peek()->text)) {
    return given == nullptr ? grid_format : *given;
  }
  // These pass over what is around their boards themselves.
  if (given == &kami_format || given == &link_format) {
    return *given;
  }
  if (given == nullptr && !options.skip_rows && is_links(lines, doubts)) {
    return link_format;
  }
  Opening opening(lines);
  while (!opening.text(0).empty() && lines_above(lines, opening.place()).size() < skipped) {
    opening.pass();
  }
  const Found found = options.skip_rows
                          ? (opening.text(0).empty() ? Found() : claim_at(lines, opening, given))
                          : find_claim(lines, opening, given, most_title_lines);
  const bool is_sure = found.claim.saving >= margin;
  if (found.format != nullptr && !is_sure) {
    std::vector<Choice> choices = {{found.claim.reading, "format", std::string(found.format->name)},
                                   {found.claim.as_rows, "format", "grid"}};
    std::swap(choices[0], choices[found.claim.saving > 0 ? 0 : 1]);
    doubts.push_back(question("this", choices));
  }
  if (found.format == nullptr || (!is_sure && found.claim.saving <= 0)) {
    return given == nullptr ? grid_format : *given;
  }
  for (std::size_t above = found.format == &kami_format ? 0 : opening.place(); above > 0; --above) {
    if (const Line line = lines.take(); !line.blank() && !options.skip_rows) {
      title.add(line);
    }
  }
  return *found.format;
}

}  // namespace floodit::detail
