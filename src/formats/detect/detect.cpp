// Asks each format's recogniser, at each line that could be the first below a title.
#include "formats/detect/detect.hpp"

#include <utility>

#include "base/remark.hpp"
#include "formats/detect/opening.hpp"
#include "formats/kinds/printed.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

constexpr std::size_t most_title_lines = 4;

Block lines_above(Lines& lines, std::size_t place) {
  Block above;
  for (std::size_t ahead = 0; ahead < place; ++ahead) {
    if (lines.is_filled(ahead)) {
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
  return all_of(above, [](const Line* line) { return title_saving({line}) > margin; });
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

/// Whether its only line is as long as the one above.
bool may_be_last_row(Opening& opening, const Block& above) {
  return !above.empty() && opening.text(1).empty() &&
         trim(above.back()->text).size() == opening.text(0).size();
}

/// Searches below the lines to skip or, with none given, below each that may be a title. Leaves
/// `opening` where it found the format.
Found find_claim(Lines& lines, Opening& opening, const Format* given, std::optional<int> skipped) {
  for (std::size_t passed = 0; !opening.text(0).empty(); ++passed, opening.pass()) {
    const Block above = lines_above(lines, opening.place());
    if (std::cmp_less(above.size(), skipped.value_or(0))) {
      continue;
    }
    const Line* line = lines.peek(opening.place());
    Found found = claim_at(lines, opening, given);
    const bool is_line = found.format == &line_format;
    const bool is_title = !skipped && title_saving({line}) > margin;
    const bool heads_lines = is_line && is_title && !opening.text(1).empty();
    if (is_line && given == nullptr && !skipped && may_be_last_row(opening, above)) {
      found.claim = {0, "a title and a board on one line", "rows of cells"};
    }
    if (skipped || (found.format != nullptr && !heads_lines)) {
      return skipped || may_be_title(above, !is_line) ? std::move(found) : Found();
    }
    if (passed == most_title_lines || has_marked_cell(line->text) ||
        (!is_title && !has_letter(line->text))) {
      break;
    }
  }
  return {};
}

/// Whether the claim is the likelier reading. Adds a question if that is not clear.
bool wins(const Found& found, const ReadOptions& options, std::vector<Remark>& doubts) {
  const Claim& claim = found.claim;
  if (claim.saving < margin) {
    if (claim.has_blank_rows && options.split_at_blank_rows == false) {
      return false;
    }
    const Choice rows = claim.has_blank_rows ? Choice{claim.as_rows, "split_at_blank_rows", "false"}
                                             : Choice{claim.as_rows, "format", "grid"};
    doubts.push_back(
        which_of({claim.reading, "format", std::string(found.format->name)}, rows, claim.saving));
  }
  return claim.saving > 0;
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
  const Format& otherwise = given == nullptr ? grid_format : *given;
  // These pass over what is around their boards themselves.
  if (given == &grid_format || given == &csv_format || given == &kami_format ||
      given == &link_format || options.skip_columns || !options.cells.empty() ||
      lines.peek() == nullptr || is_printed_heading(lines.peek()->text)) {
    return otherwise;
  }
  if (given == nullptr && !options.skip_rows && is_links(lines, doubts)) {
    return link_format;
  }
  Opening opening(lines);
  const Found found = find_claim(lines, opening, given, options.skip_rows);
  if (found.format == nullptr || !wins(found, options, doubts)) {
    return otherwise;
  }
  for (std::size_t above = found.format == &kami_format ? 0 : opening.place(); above > 0; --above) {
    if (const Line line = lines.take(); !line.blank() && !options.skip_rows) {
      title.add(line);
    }
  }
  return *found.format;
}

}  // namespace floodit::detail
