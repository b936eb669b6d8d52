// What a reading of a text costs: the bits that it takes to describe the text that way. The
// cheapest reading is the likeliest. docs/formats.md has the model.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace floodit::detail {

using Bits = double;

/// A reading is taken unasked only if it is cheaper than every other by this much.
inline constexpr Bits margin = 8;
inline constexpr Bits impossible = std::numeric_limits<Bits>::infinity();
/// For each row of another length than the rest.
inline constexpr Bits damage_cost = 12;

enum class NameKind : std::uint8_t { number, small_letter, capital, script, color, word, sign };

/// `script` is any other script's letter, and `color` a name that shows that it is one.
NameKind kind_of(std::string_view name);
/// Numbers, letters, names or signs.
NameKind family_of(std::string_view name);
bool is_color_initial(std::string_view name);

/// Of a line as a title or as prose.
Bits text_cost(std::string_view line);

Bits shape_cost(std::size_t rows, std::size_t columns);

/// Cells, counted by name.
class Tally {
 public:
  void add(std::string_view name, std::size_t count = 1);
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] std::size_t colors() const { return counts_.size(); }

  /// Of the names, and of about log2(colours) for each cell. So a colour that hardly occurs is
  /// dear.
  [[nodiscard]] Bits cost(std::string_view wall_name = "#") const;

 private:
  std::map<std::string, std::size_t> counts_;
};

using Row = std::vector<std::string>;

/// Of cells that mostly repeat the one above or to the left, as on a board that was drawn.
Bits patches_cost(const std::vector<Row>& rows, std::string_view wall_name);

/// Of the names as the labels of rows or columns, such as `0 1 2`, `A B C` or `col1 col2 col3`.
/// `impossible` unless they count.
Bits labels_cost(const Row& names);

/// Whether most names are the one before plus 1, so that a line which counts is only a pattern.
bool mostly_count(const std::vector<Row>& lines);

}  // namespace floodit::detail
