#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "picture/scene.hpp"

namespace floodit::detail::picture {
namespace {

// A character, then its strokes with a space between them. A stroke joins points, each an x digit
// from 0 to 4 and a y digit: 0 is the top of a capital, 6 the baseline and 8 the foot of a tail.
// So "L000646" goes from (0, 0) down to (0, 6) and across to (4, 6).
constexpr std::array<std::string_view, 78> glyphs = {" ",
                                                     "0103041453616050110 2323",
                                                     "1112026 1646",
                                                     "20110304142050646",
                                                     "301103041423323 334445361605",
                                                     "436300444",
                                                     "5400002324345361605",
                                                     "630100105163645443303",
                                                     "7004016",
                                                     "8103041423313020110 1304051636454433",
                                                     "916364541301001021343",
                                                     "A062046 1434",
                                                     "B06003041423303 3344453606",
                                                     "C4130100105163645",
                                                     "D00304145360600",
                                                     "E40000646 0333",
                                                     "F400006 0333",
                                                     "G41301001051636454323",
                                                     "H0006 4046 0343",
                                                     "I1030 2026 1636",
                                                     "J4045361605",
                                                     "K0006 4004 1346",
                                                     "L000646",
                                                     "M0600234046",
                                                     "N06004640",
                                                     "O103041453616050110",
                                                     "P06003041423303",
                                                     "Q103041453616050110 2447",
                                                     "R06003041423303 2346",
                                                     "S413010010213334445361605",
                                                     "T0040 2026",
                                                     "U000516364540",
                                                     "V002640",
                                                     "W0016223640",
                                                     "X0046 4006",
                                                     "Y002340 2326",
                                                     "Z00400646",
                                                     "a12324346 441405163645",
                                                     "b0006 023243453606",
                                                     "c421203051646",
                                                     "d4046 421203051646",
                                                     "e044443321203051646",
                                                     "f40302126 0242",
                                                     "g42473818 421203051646",
                                                     "h0006 02324346",
                                                     "i122226 1636 2020",
                                                     "j2232372818 3030",
                                                     "k0006 4205 2446",
                                                     "l10202536",
                                                     "m0602324346 2226",
                                                     "n0602324346",
                                                     "o123243453616050312",
                                                     "p0208 023243453606",
                                                     "q4248 421203051646",
                                                     "r1216 132242",
                                                     "s4212031434453606",
                                                     "t10152636 0232",
                                                     "u0205164642",
                                                     "v022642",
                                                     "w0216233642",
                                                     "x0246 4206",
                                                     "y0226 421808",
                                                     "z02420646",
                                                     ".2626",
                                                     ",2617",
                                                     ":2222 2626",
                                                     ";2222 2617",
                                                     "-1333",
                                                     "_0747",
                                                     "(30212536",
                                                     ")10212516",
                                                     "#1016 3036 0242 0444",
                                                     "/4006",
                                                     "+0343 2125",
                                                     "'2021",
                                                     "!2024 2626",
                                                     "?011030414224 2626",
                                                     "=0242 0444"};
constexpr std::string_view missing_glyph = "0141460601";

std::string_view strokes_of(char32_t character) {
  const auto found = std::find_if(glyphs.begin(), glyphs.end(), [&](std::string_view glyph) {
    return static_cast<char32_t>(glyph[0]) == character;
  });
  return found == glyphs.end() ? missing_glyph : found->substr(1);
}

}  // namespace

std::size_t character_count(std::string_view text) { return split_characters(text).size(); }

Lines lettering(const Labels& labels) {
  const double advance = labels.size * character_width;
  const Point unit{advance / 6.2, labels.size * capital_height / 6.6};
  const std::vector<std::string_view> characters = split_characters(labels.text);
  const double width = advance * static_cast<double>(characters.size());
  double middle = -advance / 2 - (labels.centered ? width / 2 : 0);
  Lines lines{labels.color, std::max(1.1, labels.size / 9), {}};
  for (std::string_view character : characters) {
    middle += advance;
    const std::string_view strokes = strokes_of(take_code_point(character).value);
    const auto point = [&](std::size_t i) {
      return Point{middle + (strokes[i] - '2') * unit.x, (strokes[i + 1] - '3') * unit.y};
    };
    for (std::size_t i = 0; i + 3 < strokes.size();) {
      if (strokes[i + 2] == ' ') {
        i += 3;
      } else {
        lines.segments.push_back({point(i), point(i + 2)});
        i += 2;
      }
    }
  }
  return lines;
}

}  // namespace floodit::detail::picture
