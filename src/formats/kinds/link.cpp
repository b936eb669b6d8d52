// The page's share links, among any other words. docs/web.md gives the format.
#include <algorithm>
#include <functional>
#include <sstream>
#include <utility>

#include "formats/detect/detect.hpp"
#include "formats/detect/table.hpp"
#include "formats/format.hpp"
#include "formats/kinds/json_writer.hpp"
#include "formats/kinds/link_text.hpp"

namespace floodit::detail {
namespace {

constexpr std::size_t longest_talk = 4000;

bool has_any_of(std::string_view text, std::initializer_list<std::string_view> parts) {
  return any_of(parts, [&](std::string_view part) { return has_part(text, part); });
}

bool is_one_long_word(std::string_view text) {
  constexpr std::size_t longest_word = 20;
  return trim(text).size() > longest_word && !has_any_of(trim(text), {" "});
}

bool has_letter_or_digit(std::string_view text) {
  return any_of(text, [](char c) { return c >= '0' && c <= '9'; }) || has_letter(text);
}

/// Of a page or of mail.
bool is_address(std::string_view text) {
  const std::size_t at = text.find('@');
  const std::size_t dot = text.find('.', at);
  return has_any_of(text, {"://", "www."}) ||
         (dot != std::string_view::npos && has_letter(text.substr(0, at)) &&
          has_letter(text.substr(dot)));
}

/// Not another address, a ruled line, or a sentence in a script that has no blanks.
bool may_be_piece_of_link(std::string_view text) {
  return is_one_long_word(text) && is_ascii(text) && has_letter_or_digit(text) &&
         (!is_address(text) || has_any_of(text, {"v1.e"}));
}

bool is_numbers(std::string_view text) {
  const Tokens fields = split_fields(text);
  return !fields.empty() && all_numbers(fields);
}

/// A score, a year or a telephone number: too short for a board, and with no cells below it.
bool is_lone_number(std::string_view text, Lines& lines, std::size_t below) {
  constexpr std::size_t most_fields = 4;
  constexpr std::size_t most_digits = 8;
  if (text.size() > longest_talk || !is_numbers(text)) {
    return false;
  }
  const Tokens fields = split_fields(text);
  return fields.size() <= most_fields &&
         all_of(fields, [](std::string_view field) { return field.size() <= most_digits; }) &&
         (lines.peek(below) == nullptr || !is_numbers(lines.peek(below)->text));
}

/// What shows a board even on a line with a link, which is then a member or a comment.
bool opens_a_board(std::string_view text) {
  const std::string_view cells = trim(text.substr(0, std::min(text.find('#'), longest_talk)));
  return (cells.size() > 1 && is_numbers(cells)) ||
         has_any_of(text, {"[[", "\"grid\"", "'grid'", "\"edges\"", "'edges'"});
}

/// A chat's times and addresses have signatures too.
bool has_sure_signature(std::string_view text) {
  const Format* format = format_by_signature(text);
  if (format == &tatham_format) {
    constexpr std::string_view time = "12:34:56";
    return has_any_of(text, {"SAVEFILE", "flood.html#", "sgtpuzzles:"}) ||
           (!has_any_of(trim(text), {" ", "/", ".html"}) &&
            (has_letter(text) || trim(text).size() > time.size()));
  }
  return format == &json_format ? has_any_of(text, {"[\"", "['", "(("}) && has_letter_or_digit(text)
                                : format != nullptr;
}

bool shows_a_board(std::string_view text) {
  return text.size() > longest_talk || opens_a_board(text) || has_sure_signature(text);
}

/// A comment, or a member of a JSON object.
bool is_aside(std::string_view text) {
  return (trim(text).starts_with('#') && !trim(text).starts_with("#v")) ||
         has_any_of(text, {"\":", "':"});
}

/// Adds the line to those of its width above it, and says whether they are now a board's rows.
bool adds_up_to_rows(Block& run, const Line& line) {
  const Row cells = RowStyle::of(line.text).split(line.text);
  if (!run.empty() && RowStyle::of(run.back()->text).width(run.back()->text) != cells.size()) {
    run.clear();
  }
  run.push_back(&line);
  // A chat repeats itself too: "hahaha", "lol" twice, a ruled line or a run of one emoji.
  const bool may_be_word = run.size() < 3 &&
                           line.text.find_first_of("aeiou") != std::string::npos &&
                           line.text.find_first_of("hjlnqstxz") != std::string::npos;
  return run.size() * cells.size() >= (may_be_word ? 16 : 6) && title_saving(run) < -margin &&
         (run.size() > 1 ||
          std::adjacent_find(cells.begin(), cells.end(), std::not_equal_to()) != cells.end());
}

/// Whether a line with no link can be passed over, being neither a board nor a piece of a link.
bool is_talk(std::string_view text, Lines& following) {
  return is_lone_number(text, following, 0) ||
         (!shows_a_board(text) && !may_be_piece_of_link(text));
}

Puzzle read_linked_board(const std::string& json, const ReadOptions& options) {
  std::istringstream input(json);
  Lines lines(input);
  ReadOptions own = options;
  own.format = json_format.name;
  own.match_case = options.match_case.value_or(true);
  const std::unique_ptr<Parser> parser = json_format.make(own);
  const Line* first = lines.peek_filled();
  std::optional<Puzzle> puzzle =
      first != nullptr && trim(first->text).starts_with('{') ? parser->read(lines) : std::nullopt;
  if (!puzzle || parser->read(lines)) {
    throw std::invalid_argument("the link is damaged: it does not hold one board");
  }
  return std::move(*puzzle);
}

class LinkParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    const std::optional<Link> link = next_link(lines);
    if (!link) {
      return std::nullopt;
    }
    try {
      Puzzle puzzle = read_linked_board(unpack_link(*link), options);
      puzzle.line = line_.number;
      return puzzle;
    } catch (const InputError& error) {
      throw Remarked<InputError>(remark_of(error), line_.number);
    }
  }

 private:
  /// Passes over talk, but not what may be a board or a part of a link.
  std::optional<Link> next_link(Lines& lines) {
    std::optional<Link> link = find_link(std::exchange(unread_, {}));
    while (!link && lines.peek_filled() != nullptr) {
      line_ = lines.take();
      link = find_link(line_.text);
      const bool is_last_hope = !link && !answered_ && lines.peek_filled() == nullptr;
      if (!link && (is_last_hope || !is_talk(line_.text, lines))) {
        answered_ = true;
        throw unexpected_text(line_.number, "a link, which has '#v1.' in it", trim(line_.text));
      }
    }
    answered_ = true;
    unread_ = link ? link->rest : "";
    return link;
  }

  Line line_;
  /// The part of that line after its last link so far.
  std::string_view unread_;
  /// Whether there has been a link or an error.
  bool answered_ = false;
};

std::string write_link(const Spelled& spelled) {
  if (spelled.board.is_graph()) {
    throw std::invalid_argument("it would lose the graph's edges");
  }
  // web/src/game.ts has these limits.
  constexpr std::size_t most_cells = 250'000;
  constexpr std::size_t most_colors = 256;
  if (spelled.board.cells().size() > most_cells || spelled.board.color_count() > most_colors) {
    spelled.notes.push_back("the page will refuse this link: it takes up to " +
                            counted(most_cells, "cell") + " and " + counted(most_colors, "colour"));
  }
  return pack_link(link_object(spelled).text()) + '\n';
}

}  // namespace

bool is_links(Lines& lines, std::vector<Remark>& doubts) {
  constexpr std::size_t most_lines = 64;
  const Line* linked = nullptr;
  Block rows;
  for (std::size_t ahead = 0; ahead < most_lines && lines.peek(ahead) != nullptr; ++ahead) {
    const Line& line = *lines.peek(ahead);
    const std::optional<Link> link = find_link(line.text);
    if (linked != nullptr && !is_aside(linked->text) &&
        is_lone_number(line.text, lines, ahead + 1)) {
      continue;
    }
    if (link ? opens_a_board(line.text)
             : !line.blank() && (shows_a_board(line.text) || adds_up_to_rows(rows, line))) {
      if (linked != nullptr && !is_aside(linked->text)) {
        doubts.push_back(
            question("what is meant",
                     {{"the board below the link", "guess", "true"},
                      {"the link on line " + std::to_string(linked->number), "format", "link"}}));
      }
      return false;
    }
    // A program that sends one link waits for its answer.
    const bool leads =
        link && ahead == 0 && link->payload.starts_with('e') && is_one_long_word(line.text);
    if (link && !is_aside(line.text) && (leads || linked != nullptr)) {
      return true;
    }
    if (link) {
      linked = linked == nullptr ? &line : linked;
      rows.clear();
    }
  }
  return linked != nullptr;
}

const Format link_format{.name = "link",
                         .make = make_parser<LinkParser>,
                         .write = write_link,
                         .holds = oblongs | any_start | walls | any_neighbors | played_moves |
                                  spare_colors | any_rules | exact_names,
                         .can_spell = is_json_name,
                         .source = Source::checked};

}  // namespace floodit::detail
