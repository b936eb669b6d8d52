// The page's share links, among any other words. docs/web.md gives the format.
#include <sstream>
#include <utility>

#include "base/remark.hpp"
#include "formats/format.hpp"
#include "formats/kinds/json_writer.hpp"
#include "formats/kinds/link_talk.hpp"
#include "formats/kinds/link_text.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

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
        throw InputError(line_.number, "expected a link, which has '#v1.' in it, found " +
                                           in_quotes(trim(line_.text)));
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

/// web/src/game.ts has these limits.
void note_what_the_page_refuses(const Spelled& spelled) {
  constexpr std::size_t most_cells = 250'000;
  constexpr std::size_t most_colors = 256;
  if (spelled.board.cells().size() > most_cells || spelled.board.color_count() > most_colors) {
    spelled.notes.push_back("the page will refuse this link: it takes up to " +
                            counted(most_cells, "cell") + " and " + counted(most_colors, "colour"));
  }
}

std::string write_link(const Spelled& spelled) {
  if (spelled.board.is_graph()) {
    throw std::invalid_argument("it would lose the graph's edges");
  }
  const std::string link = pack_link(link_object(spelled).text());
  note_what_the_page_refuses(spelled);
  return link + '\n';
}

}  // namespace

const Format link_format{.name = "link",
                         .make = make_parser<LinkParser>,
                         .write = write_link,
                         .holds = oblongs | any_start | walls | any_neighbors | played_moves |
                                  spare_colors | any_rules | exact_names,
                         .can_spell = is_json_name,
                         .source = Source::checked};

}  // namespace floodit::detail
