#include "formats/kinds/json_palette.hpp"

#include <algorithm>
#include <set>

#include "base/spelling.hpp"
#include "colors/fills.hpp"
#include "formats/format.hpp"

namespace floodit::detail {

JsonPalette::JsonPalette(const Members& members) {
  const auto text_of = [](const std::optional<Literal>& value) {
    return value && !value->is_null() ? trim(value->text()) : std::string_view();
  };
  const auto first_item = [](const std::optional<Literal>& value) {
    return value && value->is_list() ? value->first() : std::nullopt;
  };
  std::optional<Literal> fill = first_item(members.fills);
  for (auto item = first_item(members.palette); item; item = item->next()) {
    entries_.push_back(item->is_object()
                           ? Entry{text_of(item->find("color")), text_of(item->find("label")),
                                   text_of(item->find("fill"))}
                           : Entry{text_of(item), {}, text_of(fill)});
    if (entries_.back().name.empty() || entries_.size() > max_colors) {
      entries_.clear();
      return;
    }
    fill = fill ? fill->next() : fill;
  }
}

void JsonPalette::declare(BoardBuilder& builder, std::size_t line) {
  std::set<std::string> on_cells;
  for (const Entry& entry : entries_) {
    if (std::string name(without_leading_zeros(as_whole_number(entry.name))); builder.knows(name)) {
      on_cells.insert(std::move(name));
    }
  }
  if (on_cells.size() < builder.color_count()) {
    entries_.clear();
  }
  for (const Entry& entry : entries_) {
    builder.declare(entry.name, line);
  }
}

void JsonPalette::dress(Board& board) const {
  if (std::all_of(entries_.begin(), entries_.end(),
                  [](const Entry& entry) { return entry.label.empty() && entry.fill.empty(); })) {
    return;
  }
  std::vector<std::string> labels = color_names(board);
  bool labelled = false;
  std::vector<std::optional<Fill>> given(labels.size());
  for (const Entry& entry : entries_) {
    if (const std::optional<Color> color = board.find_color(as_whole_number(entry.name))) {
      labelled = labelled || (!entry.label.empty() && entry.label != labels[*color]);
      labels[*color] = entry.label.empty() ? labels[*color] : std::string(entry.label);
      given[*color] = fill_named(entry.fill);
    }
  }
  if (std::vector<Fill> fills = choose_fills(board, labels, std::move(given));
      fills != choose_fills(board, labels)) {
    board.set_color_fills(std::move(fills));
  }
  if (labelled) {
    board.set_color_labels(std::move(labels));
  }
}

}  // namespace floodit::detail
