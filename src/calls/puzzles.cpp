// Boards, with what reading, generating or rating them gives.
#include <algorithm>
#include <floodit/json.hpp>
#include <floodit/palette.hpp>

#include "base/decimal.hpp"
#include "formats/kinds/json_writer.hpp"

namespace floodit {
namespace {

JsonValue thousandths(double number) { return JsonValue::verbatim(detail::decimal(number, 3)); }

JsonObject rating_json(const Rating& rating) {
  return estimate_json(rating.par)
      .set("greedy", rating.greedy)
      .set("difficulty", rating.difficulty ? to_string(*rating.difficulty) : JsonValue());
}

JsonValue swatches_json(const Board& board) {
  const std::vector<std::string>& labels = board.color_labels();
  Color next = 0;
  return JsonValue::list(palette(board), [&](const Swatch& swatch) {
    const Color color = next++;
    return JsonObject{
        {"color", detail::name_json(board.color_name(color))},
        {"label", JsonValue::name(labels.empty() ? board.color_name(color) : labels[color])},
        {"fill", css_color(swatch.fill)},
        {"ink", css_color(swatch.ink)},
        {"symbol", swatch.symbol},
        {"name", JsonValue::name(swatch.name)}};
  });
}

}  // namespace

JsonObject puzzle_json(const Puzzle& puzzle) { return detail::puzzle_object(puzzle); }

JsonValue remark_json(const Remark& remark, const OptionNamer& name_option) {
  return JsonValue::list(remark, [&](const Phrase& phrase) {
    JsonObject entry{{"text", in_words({phrase}, name_option)}};
    if (!phrase.option.empty()) {
      entry.set("option", in_words({{phrase.option, phrase.option}}, name_option))
          .set("value", phrase.value);
    }
    if (phrase.everyday) {
      entry.set("everyday", true);
    }
    if (!phrase.reading.empty()) {
      entry.set("reading", phrase.reading);
    }
    if (!phrase.cells.empty()) {
      entry.set("cells", JsonValue::list(phrase.cells, detail::row_and_column_json));
    }
    return entry;
  });
}

JsonObject with_reading(JsonObject object, const Puzzle& puzzle, const OptionNamer& name_option) {
  const Board& opening = puzzle.before_played ? *puzzle.before_played : puzzle.board;
  if (const Rules& rules = opening.rules(); rules.best_start) {
    JsonObject stated;
    if (rules.goal) {
      stated.set("goal", detail::name_json(opening.color_name(*rules.goal)));
    }
    object.set("start", detail::cell_json(opening, opening.start()))
        .set("rules", stated.set("bestStart", true));
  }
  const auto as_words = [&](const Remark& remark) { return in_words(remark, name_option); };
  const auto as_phrases = [&](const Remark& remark) { return remark_json(remark, name_option); };
  object.set("format", puzzle.format)
      .set("doubts", JsonValue::list(puzzle.remarks, as_words))
      .set("remarks", JsonValue::list(puzzle.remarks, as_phrases))
      .set("palette", swatches_json(puzzle.board))
      .erase("fills");
  return object;
}

JsonObject level_json(const Level& level, std::uint64_t seed, std::optional<int> slack) {
  const Rating& rating = level.rating;
  JsonObject object = puzzle_json(level.puzzle(slack)).merge(rating_json(rating));
  if (rating.solutions) {
    object.set("solutions", rating.solutions);
  }
  if (rating.score) {
    object.set("score", thousandths(*rating.score));
  }
  return object.set("seed", seed).set("number", level.number);
}

JsonObject assessment_json(const Puzzle& puzzle, const Assessment& assessment) {
  // A saved game is rated, and so written, as it stands.
  Puzzle rated = Level{puzzle.board, 0, assessment.rating}.puzzle();
  if (puzzle.move_limit) {
    rated.move_limit = std::max(0, *puzzle.move_limit - static_cast<int>(puzzle.played.size()));
  }
  const std::optional<Playtest>& playtest = assessment.playtest;
  return puzzle_json(rated)
      .merge(rating_json(assessment.rating))
      .set("solutions", assessment.solutions)
      .set("all_solutions", assessment.all_solutions)
      .set("score", playtest ? thousandths(playtest->score) : JsonValue())
      .set("stars", playtest ? JsonValue::list(playtest->stars) : JsonValue())
      .set("chances", playtest ? JsonValue::list(playtest->chances, thousandths) : JsonValue())
      .set("stop", to_string(assessment.stop));
}

}  // namespace floodit
