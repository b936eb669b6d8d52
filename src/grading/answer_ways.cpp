#include "grading/answer_ways.hpp"

#include <algorithm>
#include <floodit/formats.hpp>
#include <stdexcept>
#include <utility>

#include "base/remark.hpp"
#include "coach/effects.hpp"
#include "formats/text.hpp"
#include "grading/json_answer.hpp"

namespace floodit::detail {
namespace {

namespace cost = answer_cost;
using Form = AnswerStyle::Form;
using Kind = AnswerText::Kind;
using Order = AnswerStyle::Order;

AnswerWay failing(std::string fault, int price) {
  return {{.fault = says(std::move(fault))}, price};
}

/// The first word, if it is a number, and the rest.
std::pair<std::optional<int>, std::string_view> leading_number(std::string_view text) {
  const std::size_t end = std::min(text.size(), text.find_first_of(" \t,;"));
  return {as_count(text.substr(0, end)),
          text.substr(std::min(text.size(), text.find_first_not_of(" \t,;", end)))};
}

Submission read_submission(const Board& board, std::string_view text, bool is_json) {
  try {
    return is_json ? read_json_answer(board, text) : Submission{.taps = read_taps(board, text)};
  } catch (const InputError& error) {
    return {.fault = remark_of(error)};
  } catch (const std::invalid_argument& error) {
    return {.fault = says(std::string("not an answer in JSON: ") + error.what()),
            .unreadable = true};
  }
}

}  // namespace

bool is_judges_format(const std::string& format) { return format == "aoj" || format == "poj"; }

bool needs_a_board(const AnswerText& text, Form form) {
  return text.kind == Kind::answer || (text.kind == Kind::aside && form == Form::count &&
                                       (text.names_count || !as_count(text.moves)));
}

std::vector<AnswerWay> AnswerWays::from(const AnswerStyle& style, std::size_t place) {
  std::vector<AnswerWay> ways;
  if (style.order != Order::labelled) {
    ways = among(style, place, place + answer_reach);
  } else if (const auto begin = lines_.find(style.word, number_ - (style.from_zero ? 1 : 0))) {
    std::size_t end = *begin + 1;
    for (const AnswerLine* line = nullptr; end < *begin + answer_reach &&
                                           (line = lines_.at(end)) != nullptr &&
                                           (!line->label || line->label->word != style.word);) {
      ++end;
    }
    ways = among(style, *begin, end);
  }
  if (ways.size() != 1 || ways[0].cost > 0) {
    const bool needs_none = style.form == Form::moves && !is_judges_ && played("").length;
    ways.push_back(needs_none ? AnswerWay{{}, cost::slight, 0}
                              : failing("there is no answer to this board", cost::missing));
  }
  return ways;
}

const AnswerText& AnswerWays::text_at(std::size_t place) {
  const auto found = texts_.find(place);
  return found != texts_.end()
             ? found->second
             : texts_.emplace(place, answer_text(board_, *lines_.at(place))).first->second;
}

/// Each way passes over some lines, and takes the next.
std::vector<AnswerWay> AnswerWays::among(const AnswerStyle& style, std::size_t begin,
                                         std::size_t end) {
  std::vector<AnswerWay> ways;
  AnswerWay passed;
  const auto add = [&](AnswerWay way) {
    way.cost += passed.cost;
    way.settled += passed.settled;
    ways.push_back(std::move(way));
    return ways.back().cost <= passed.cost;
  };
  // A blank or prose may hold a failed answer's place, but the first of each is as good as any.
  std::map<Kind, int> seen;
  for (std::size_t at = begin; at < end && lines_.at(at) != nullptr && passed.cost < cost::hopeless;
       ++at) {
    const AnswerText& text = text_at(at);
    if (text.kind >= Kind::aside || (text.kind != Kind::remark && seen[text.kind]++ == 0)) {
      if (add(on_line(style, at))) {
        break;
      }
      const bool may_join = style.order != Order::labelled || passed.settled == 0;
      if (std::optional<AnswerWay> longer = may_join ? on_lines(style, at, end) : std::nullopt;
          longer && add(std::move(*longer))) {
        ways.erase(ways.end() - 2);
        break;
      }
    }
    passed.cost += cost_to_pass(style, text);
    passed.settled += needs_a_board(text, style.form) ? 1 : 0;
  }
  return ways;
}

int AnswerWays::cost_to_pass(const AnswerStyle& style, const AnswerText& text) {
  if (needs_a_board(text, style.form)) {
    // Any number may be right by chance, so one board's gain must not pay for choosing among them.
    return cost::missing + (style.form == Form::count ? 2 * cost::wrong : 0);
  }
  const bool heads_other_board = style.order != Order::labelled && text.label != nullptr &&
                                 text.label->number != number_ &&
                                 lines_.is_numbering(text.label->word);
  return heads_other_board ? cost::missing : 0;
}

AnswerWay AnswerWays::on_line(const AnswerStyle& style, std::size_t place) {
  const AnswerLine& line = *lines_.at(place);
  const AnswerText& text = text_at(place);
  AnswerWay way;
  if (!line.error.empty()) {
    way = {{.fault = line.error, .unreadable = true}, cost::wrong};
  } else if (style.order != Order::labelled && text.label != nullptr &&
             text.label->number != number_ && text.kind != Kind::prose) {
    // In `12: 3 1 2` the number may be a count.
    if (text.label->word.empty()) {
      way = as_counted(std::to_string(text.label->number) + " " + text.moves);
    }
    way = way.length ? way
                     : failing("this answer is for board " + std::to_string(text.label->number),
                               cost::missing);
  } else if (text.is_json) {
    way = played(text.moves, true);
    way.cost += style.form == Form::count ? cost::coincidence : 0;
  } else {
    way = in_form(style, text.moves);
    // Any other style needs the number to be a coincidence.
    way.cost -= style.order == Order::indexed && way.length ? cost::coincidence : 0;
  }
  if (text.kind == Kind::blank && !way.length) {
    way = failing("there is no answer to this board", cost::blank_for_answer);
  } else if (text.kind == Kind::prose) {
    way.cost = cost::prose_for_answer;
  }
  way.settled = needs_a_board(text, style.form) ? 1 : 0;
  way.cost += text.kind == Kind::aside && way.settled == 0 ? cost::slight : 0;
  way.places = {place};
  way.answer.line = line.number;
  return way;
}

/// A count with its moves below it, or all that a label has under it.
std::optional<AnswerWay> AnswerWays::on_lines(const AnswerStyle& style, std::size_t first,
                                              std::size_t end) {
  const bool is_labelled = style.order == Order::labelled;
  const bool is_header = style.form == Form::count_and_moves && as_count(text_at(first).moves);
  if (!is_header && (!is_labelled || style.form == Form::count)) {
    return std::nullopt;
  }
  std::string moves;
  std::vector<std::size_t> places;
  int settled = 0;
  for (std::size_t at = first;
       at < end && lines_.at(at) != nullptr && (is_labelled || places.size() < 2); ++at) {
    const AnswerText& text = text_at(at);
    if (text.is_json || !lines_.at(at)->error.empty()) {
      break;
    }
    const bool is_part =
        text.kind == Kind::answer || (text.kind == Kind::aside && is_header && places.size() < 2);
    if (is_part) {
      moves += (places.empty() ? "" : " ") + text.moves;
      places.push_back(at);
      settled += text.kind == Kind::answer ? 1 : 0;
    }
  }
  if (places.size() < 2 || places[0] != first) {
    return std::nullopt;
  }
  AnswerWay way = in_form(style, moves);
  // So many are the board itself, printed above its answer.
  if (places.size() > 2 && way.answer.taps.size() + 1 >= board_.cells().size()) {
    return std::nullopt;
  }
  way.answer.line = lines_.at(places.back())->number;
  way.places = std::move(places);
  way.settled = settled;
  return way;
}

AnswerWay AnswerWays::in_form(const AnswerStyle& style, std::string_view text) {
  if (style.order == Order::indexed) {
    const auto [index, rest] = leading_number(text);
    if (!index || (rest.empty() && !played("").length) ||
        std::cmp_not_equal(*index + (style.from_zero ? 1 : 0), number_)) {
      return failing("the answer does not begin with this board's number", cost::missing);
    }
    text = rest;
  }
  if (style.form != Form::count) {
    return style.form == Form::moves ? as_moves(style, text) : as_counted(text);
  }
  const std::optional<int> count = as_count(text);
  if (!count) {
    return failing(in_quotes(text) + " is not a count", 2 * cost::wrong);
  }
  const bool may_pass = optimum_.at_least <= *count && *count <= optimum_.at_most;
  return {{.count = count}, may_pass ? 0 : cost::wrong, may_pass ? count : std::nullopt};
}

AnswerWay AnswerWays::as_moves(const AnswerStyle& style, std::string_view text) {
  const auto is_no_move = [&](std::optional<int> number) {
    return number && !board_.find_color(std::to_string(*number));
  };
  const auto moves_in = [&](std::string_view part) {
    return static_cast<int>(played(part).answer.taps.size());
  };
  const auto [first, rest] = leading_number(text);
  const Tokens words = move_words(text);
  const int others = static_cast<int>(words.size()) - 1;
  // Beside moves that stand apart, `12` is not two more.
  if (is_no_move(first) && others > 0 &&
      (first == moves_in(rest) || (!style.is_given && others > 1 && moves_in(rest) == others))) {
    return as_counted(text);
  }
  if (others > 0 && as_count(words.back()) == others && is_no_move(others)) {
    return played(text.substr(0, text.rfind(words.back())));
  }
  AnswerWay way = played(text);
  if (others > 0 && first) {
    way.cost = std::max(way.cost, first == others ? cost::coincidence : 0);
  } else if (is_judges_ && !style.is_given && (first || text.empty())) {
    way.cost = std::max(way.cost, cost::missing);
  }
  return way;
}

AnswerWay AnswerWays::as_counted(std::string_view text) {
  const auto [count, moves] = leading_number(text);
  AnswerWay way = played(count ? moves : text);
  const std::size_t length = way.answer.taps.size();
  if (way.answer.fault.empty() && count != static_cast<int>(length)) {
    way.answer.fault = says("it has " + counted(length, "move") + ", but " +
                            (count ? "its count says " + std::to_string(*count) : "no count"));
    const bool fits_form = count && length > 1 && std::cmp_less(*count, board_.cells().size());
    way.cost = std::max(way.cost, cost::wrong) + (fits_form ? 0 : cost::wrong + 1);
    way.length.reset();
  }
  return way;
}

const AnswerWay& AnswerWays::played(std::string_view text, bool is_json) {
  if (const auto found = played_.find(text); found != played_.end()) {
    return found->second;
  }
  AnswerWay way{read_submission(board_, text, is_json)};
  if (way.answer.fault.empty() && fault_in(board_, way.answer.taps).empty()) {
    way.length = static_cast<int>(way.answer.taps.size());
    // Another board's answer may solve this one too, but hardly without an idle move.
    const std::vector<Effect> effects = effects_of(board_, way.answer.taps);
    const bool is_idle = std::count(effects.begin(), effects.end(), Effect::none) > 0 ||
                         (!effects.empty() && board_.needs_taps() && fault_in(board_, {}).empty());
    way.cost = is_idle ? cost::slight : 0;
  } else {
    const std::optional<int> number = as_count(text);
    const bool is_likelier_a_count =
        number && !board_.find_color(text) && std::cmp_less_equal(*number, board_.cells().size());
    way.cost = cost::wrong + (is_likelier_a_count ? cost::wrong + 1 : 0);
  }
  return played_.emplace(text, std::move(way)).first->second;
}

}  // namespace floodit::detail
