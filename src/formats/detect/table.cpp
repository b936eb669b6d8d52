// Lists the ways in which lines can be a board's rows, and gives each its cost.
#include "formats/detect/table.hpp"

#include <algorithm>
#include <cmath>

#include "base/remark.hpp"
#include "base/spelling.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

constexpr std::size_t most_lead = 6;

/// Every reading describes the same first lines. More would change no decision.
Block sample_of(const Block& block) {
  constexpr std::size_t most_lines = 20;
  constexpr std::size_t enough_bytes = 1U << 13U;
  Block sample;
  for (std::size_t bytes = 0; sample.size() < std::min(block.size(), most_lines) &&
                              bytes < (sample.size() < most_lead + 3 ? 8 : 1) * enough_bytes;) {
    bytes += sample.emplace_back(block[sample.size()])->text.size();
  }
  return sample;
}

std::vector<Row> columns_of(const std::vector<Row>& rows) {
  std::vector<Row> columns(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < std::min(row.size(), columns.size()); ++column) {
      columns[column].push_back(row[column]);
    }
  }
  return columns;
}

/// The sampled rows of one reading.
struct Body {
  Body(const Block& sample, std::size_t lead, RowStyle style) {
    for (std::size_t at = lead; at < sample.size(); ++at) {
      for (const std::string& cell : rows.emplace_back(style.split(sample[at]->text))) {
        tally.add(cell);
      }
    }
  }

  [[nodiscard]] std::size_t width() const { return rows.back().size(); }
  [[nodiscard]] Bits damage() const {
    return damage_cost * static_cast<Bits>(count_if(rows, [&](const Row& row) {
             return row.size() != width() || row.empty();
           }));
  }
  [[nodiscard]] bool has_all(const Row& names) const {
    return all_of(names, [&](const auto& name) { return tally.has(name); });
  }

  /// Of those that are colours too, only the order speaks for labels. People also type cells in
  /// order, so however many they are, that counts for no more than a few cells would.
  [[nodiscard]] Bits cost_as_labels(const Row& names, bool across) const {
    const Bits cost = labels_cost(names);
    if (cost == impossible || rows.size() < 2 || rows.front().size() < 2) {
      return impossible;
    }
    const bool are_like_cells = kind_of(names[0]) == kind_of(rows.front().front());
    if (are_like_cells && (names.size() < 3 || mostly_count(across ? rows : columns_of(rows)))) {
      return impossible;
    }
    const auto count = static_cast<Bits>(names.size());
    const std::size_t foreign = count_if(names, [&](const auto& name) { return !tally.has(name); });
    // A few in order are just what people type as an example's cells.
    const bool is_example =
        count < 3 ? names[0].size() == 1
                  : count < 5 && are_like_cells && (foreign < 2 || is_number(names[0]));
    return cost + (is_example ? 9 : 0) +
           std::max(0.0, (count - static_cast<Bits>(foreign)) * std::log2(count) - 14);
  }

  /// `cells` is the same line, split as a row.
  [[nodiscard]] Bits cost_as_title(const std::string& text, const Row& cells) const {
    const bool fits = cells.size() == width();
    if (is_only_numbers(text) || !sides_in(text).empty() || (fits && has_all(cells))) {
      return impossible;
    }
    const auto is_alike = [&](const auto& cell) {
      return family_of(cell) == family_of(rows[0][0]);
    };
    if (!fits || rows.size() > 3 || rows[0].empty() || !all_of(cells, is_alike)) {
      return text_cost(text);
    }
    // So few rows cannot show that new colours of their own kind are no colours.
    Tally with_cells = tally;
    for (const std::string& cell : cells) {
      with_cells.add(cell);
    }
    return std::max(text_cost(text), with_cells.cost() - tally.cost());
  }

  std::vector<Row> rows;
  Tally tally;
};

/// Without the empty fields above any labels of rows.
Row labels_in(std::string_view text, bool in_groups) {
  RowStyle style = RowStyle::of(text);
  style.in_groups = in_groups;
  Row names = style.split(text);
  std::erase(names, "");
  return names;
}

/// Groups have one length, but for the first or the last.
bool are_groups(const Row& fields) {
  std::vector<std::size_t> lengths;
  for (const std::string& field : fields) {
    lengths.push_back(is_ascii(field) ? field.size() : split_characters(field).size());
  }
  return !lengths.empty() && *std::max_element(lengths.begin(), lengths.end()) > 1 &&
         (lengths.size() < 4 ||
          std::equal(lengths.begin() + 2, lengths.end() - 1, lengths.begin() + 1));
}

/// More numbers than the few digits that spell them may be groups, however well they repeat.
void keep_groups_in_question(Table& groups, const Table& words) {
  const bool are_twins = groups.style.in_groups && !words.style.in_groups &&
                         groups.lead == words.lead && groups.style.skipped == words.style.skipped;
  if (are_twins && !groups.ragged && groups.cost != impossible &&
      groups.colors < std::min<std::size_t>(words.colors, 9)) {
    groups.cost = std::min(groups.cost, words.cost + margin / 2);
  }
}

class Weigher {
 public:
  Weigher(const Block& block, const ReadOptions& options)
      : sample_(sample_of(block)), height_(block.size()), options_(options) {}

  /// A lone reading, as most boards have, is not priced.
  std::vector<Table> readings() {
    propose(0);
    // No reading takes most of the lines for a title.
    for (std::size_t lead = 1; lead <= most_lead && 2 * lead <= height_ && lead < sample_.size() &&
                               !options_.skip_rows && may_lead(lead - 1);
         ++lead) {
      propose(lead);
    }
    for (std::size_t at = 0; readings_.size() > 1 && at < readings_.size(); ++at) {
      price(readings_[at]);
      if (at > 0 && is_only_numbers(sample_.back()->text)) {
        keep_groups_in_question(readings_[at], readings_[at - 1]);
      }
    }
    return readings_;
  }

 private:
  /// A short cut past a line that is plainly a row: numbers, or as many names as below and no new
  /// one.
  [[nodiscard]] bool may_lead(std::size_t line) const {
    const std::string& text = sample_[line]->text;
    const Row names = labels_in(text, false);
    const auto is_below = [&](const std::string& name) {
      return std::any_of(sample_.begin() + static_cast<std::ptrdiff_t>(line) + 1, sample_.end(),
                         [&](const Line* below) { return has_part(below->text, name); });
    };
    const bool is_row =
        is_only_numbers(text) ||
        (names.size() == labels_in(sample_.back()->text, false).size() && all_of(names, is_below));
    return !is_row || labels_cost(names) != impossible || !sides_in(text).empty() ||
           (are_groups(names) && labels_cost(labels_in(text, true)) != impossible);
  }

  [[nodiscard]] RowStyle style_from(std::size_t lead) const {
    RowStyle style = RowStyle::of(sample_[lead]->text);
    // The brackets of a start and a printed wall take the place of blanks.
    for (std::size_t at = lead; style.kind == RowStyle::characters && at + 1 < sample_.size() &&
                                sample_[at]->text.find_first_of("[#") != std::string::npos;) {
      style.kind =
          RowStyle::of(sample_[++at]->text).kind == RowStyle::words ? RowStyle::words : style.kind;
    }
    if (options_.format == "csv") {
      style.kind = RowStyle::delimited;
    } else if ((options_.format == "grid" && style.delimiter == '\t') ||
               (options_.cells == "words" && style.kind == RowStyle::characters)) {
      style = {RowStyle::words};
    }
    return style;
  }

  /// With each choice of the columns that are cells, and of how a field splits into cells.
  void propose(std::size_t lead) {
    RowStyle style = style_from(lead);
    const std::size_t empty = empty_columns(lead, style);
    const std::size_t fewest =
        options_.skip_columns ? static_cast<std::size_t>(*options_.skip_columns) : empty;
    const std::size_t most =
        fewest + (options_.skip_columns ? 0 : (style.kind == RowStyle::words ? 2 : 1));
    for (style.skipped = fewest; style.skipped <= most; ++style.skipped) {
      if (style.skipped > fewest && labels_cost(row_labels(lead, style)) == impossible) {
        continue;
      }
      const Row last = style.split(sample_.back()->text);
      const std::size_t fields = last.size();
      RowStyle grouped = style;
      grouped.in_groups = true;
      // One of two rows may be damaged.
      const bool has_groups =
          (style.kind == RowStyle::words ||
           (style.kind == RowStyle::delimited && fields + style.skipped > 1)) &&
          (are_groups(last) ||
           are_groups(style.split(sample_[std::max(lead + 2, sample_.size()) - 2]->text)));
      // A word alone in its row is a run of cells.
      const bool is_run = has_groups && fields == 1 && style.kind == RowStyle::words;
      const auto add = [&](RowStyle chosen, std::size_t columns) {
        readings_.push_back({.lead = lead,
                             .style = chosen,
                             .has_labels = style.skipped > fewest,
                             .columns = columns});
      };
      if (options_.cells.empty() ? !is_run : options_.cells == "words") {
        add(style, fields);
      }
      if (options_.cells.empty() ? has_groups : options_.cells == "characters") {
        add(grouped, grouped.width(sample_.back()->text));
      }
    }
  }

  /// A sheet's board may begin in any column.
  [[nodiscard]] std::size_t empty_columns(std::size_t lead, RowStyle style) const {
    std::size_t empty = style.kind == RowStyle::delimited ? most_tokens : 0;
    for (std::size_t at = lead; at < sample_.size() && empty > 0; ++at) {
      const Row row = style.split(sample_[at]->text);
      const auto filled =
          std::find_if(row.begin(), row.end(), [](const auto& cell) { return !cell.empty(); });
      empty = std::min(empty, static_cast<std::size_t>(filled - row.begin()));
    }
    return empty;
  }

  /// The fields that the style skips, if they count. Of two, one is only a word or a rule, as in
  /// `Row 1` or `1 |`.
  [[nodiscard]] Row row_labels(std::size_t lead, RowStyle style) const {
    const std::size_t count = style.skipped;
    Row labels;
    // Most columns fail within three rows.
    for (std::size_t at = lead;
         at < sample_.size() && (labels.size() != 3 || labels_cost(labels) != impossible); ++at) {
      // Of a run, only the first character matters.
      const std::string_view text = trim(sample_[at]->text);
      const Row row = style.kind == RowStyle::characters
                          ? Row(count, std::string(text.substr(0, 1)))
                          : RowStyle{style.kind, style.delimiter}.split(sample_[at]->text);
      const std::string before = count > 1 && row.size() >= count ? row[count - 2] : "";
      if (row.size() < count ||
          (!before.empty() && kind_of(before) != NameKind::word &&
           (!is_one_of(row[count - 1], "| : -") || row[count - 1] == options_.wall))) {
        return {};
      }
      labels.push_back(before + row[count - 1]);
    }
    return labels;
  }

  void price(Table& table) const {
    const Body body(sample_, table.lead, table.style);
    table.ragged = body.damage() > 0;
    table.colors = body.tally.colors();
    table.cost =
        std::min(body.tally.cost(options_.wall), patches_cost(body.rows, options_.wall)) +
        body.damage() +
        (table.ragged ? shape_cost(2, 3) : shape_cost(height_ - table.lead, table.columns));
    if (table.has_labels) {
      // Seldom does a number run into its row.
      table.cost += body.cost_as_labels(row_labels(table.lead, table.style), false) +
                    (table.style.kind == RowStyle::characters ? 12 : 0);
    }
    if (table.style.in_groups && options_.cells.empty()) {
      table.cost += groups_cost(table, body);
    }
    for (std::size_t line = 0; line < table.lead; ++line) {
      const std::string& text = sample_[line]->text;
      const Bits as_title = body.cost_as_title(text, table.style.split(text));
      const Bits as_heading = heading_cost(text, table, body);
      table.is_title.push_back(as_title < as_heading);
      table.cost += std::min(as_title, as_heading);
    }
  }

  /// People group the cells of large boards, and with blanks.
  [[nodiscard]] Bits groups_cost(const Table& table, const Body& body) const {
    RowStyle whole = table.style;
    whole.in_groups = false;
    const Body words(sample_, table.lead, whole);
    const std::size_t groups = words.width();
    const auto cells = static_cast<Bits>(body.rows.size() * table.columns);
    if (groups == 1) {
      return 0;
    }
    // Cells that are numbered one by one are dear as colours, but they are no groups.
    if (body.damage() > damage_cost || (groups > 3 && mostly_count(words.rows))) {
      return impossible;
    }
    // Pairs of all ten digits cost as much as a hundred colours, so only the shape can tell.
    const bool may_be_numbers =
        table.columns == 2 * groups && height_ - table.lead == groups && body.has_all({"0", "9"});
    return 4 + (body.rows.size() < 5 ? 20 : 0) + (whole.kind == RowStyle::delimited ? 20 : 0) +
           (may_be_numbers ? cells / 4 : 0);
  }

  /// As the board's size, or as its columns' labels.
  [[nodiscard]] Bits heading_cost(const std::string& text, const Table& table,
                                  const Body& body) const {
    const std::size_t rows = height_ - table.lead;
    if (const std::vector<std::size_t> sides = sides_in(text);
        !sides.empty() &&
        std::minmax(sides.front(), sides.back()) == std::minmax(rows, table.columns)) {
      const bool is_like_a_row = table.style.width(text) == table.columns && !has_letter(text);
      return !is_like_a_row ? 0 : (options_.format == "auto" ? 8 : impossible);
    }
    Bits cost = impossible;
    for (const bool in_groups : {false, true}) {
      Row names = labels_in(text, in_groups);
      const bool has_corner = names.size() == table.columns + 1 && table.style.skipped > 0;
      const Bits corner_cost = has_corner ? text_cost(names[0]) / 2 : 0;
      names.erase(names.begin(), names.begin() + (has_corner ? 1 : 0));
      if (names.size() == table.columns) {
        cost = std::min(cost, corner_cost + body.cost_as_labels(names, true) +
                                  (RowStyle::of(text).kind == RowStyle::characters ? 4 : 0));
      }
    }
    return cost;
  }

  Block sample_;
  std::size_t height_;
  const ReadOptions& options_;
  std::vector<Table> readings_;
};

/// The reading, by the first thing in which it differs from the other.
Choice choice_of(const Table& one, const Table& other, std::size_t taken) {
  if (one.lead != other.lead) {
    return {one.lead < other.lead ? "a row of cells" : "a heading above the board", "skip_rows",
            std::to_string(taken + one.lead)};
  }
  if (one.style.skipped != other.style.skipped) {
    return {one.style.skipped < other.style.skipped ? "all cells" : "a row with a label",
            "skip_columns", std::to_string(one.style.skipped)};
  }
  return {"a row of " + counted(one.columns, "cell"), "cells",
          one.style.in_groups ? "characters" : "words"};
}

}  // namespace

Table weigh_rows(const Block& block, const ReadOptions& options, std::size_t taken) {
  std::vector<Table> readings = Weigher(block, options).readings();
  std::stable_sort(readings.begin(), readings.end(),
                   [](const Table& one, const Table& other) { return one.cost < other.cost; });
  std::erase_if(readings,
                [most = readings[0].cost + margin](const Table& one) { return one.cost >= most; });
  // If damage is one explanation, a guess takes the other.
  std::stable_partition(readings.begin(), readings.end(),
                        [](const Table& one) { return !one.ragged; });
  if (readings.size() > 1 && !readings[0].ragged) {
    readings[0].doubt = question(
        in_quotes(trim(block[std::min(readings[0].lead, readings[1].lead)]->text)),
        {choice_of(readings[0], readings[1], taken), choice_of(readings[1], readings[0], taken)});
  }
  return readings[0];
}

Bits board_cost(const Block& block) {
  const Body body(block, 0, RowStyle::of(block.front()->text));
  return body.tally.cost() + shape_cost(block.size(), body.width()) + body.damage();
}

Bits title_saving(const Block& block) {
  constexpr std::size_t longest = 2000;
  Bits cost = 0;
  for (const Line* line : block) {
    if (line->text.size() > longest || is_only_numbers(line->text)) {
      return -impossible;
    }
    cost += text_cost(line->text);
  }
  return board_cost(block) - cost;
}

std::vector<std::size_t> sides_in(std::string_view text) {
  constexpr std::size_t longest = 4096;
  std::string spaced(text.size() > longest ? "" : text);
  for (const std::string_view times : {"×", "x", "X"}) {
    if (const std::size_t at = spaced.find(times); at != std::string::npos) {
      spaced.replace(at, times.size(), " ");
    }
  }
  std::vector<std::size_t> sides;
  for (const std::string_view field : split_fields(spaced)) {
    const auto side = static_cast<std::size_t>(to_int(field).value_or(0));
    if (side == 0 || side > max_cells / (sides.empty() ? 1 : sides[0]) || sides.size() == 2) {
      return {};
    }
    sides.push_back(side);
  }
  return sides.size() == 1 && sides[0] > max_cells / sides[0] ? std::vector<std::size_t>() : sides;
}

}  // namespace floodit::detail
