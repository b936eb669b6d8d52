// A program written against release 0.1 of the C++ library. Never edit it.
// Its argument is the folder that it is in.
#include <floodit/formats.hpp>

namespace {

// This comes before the other headers, since formats.hpp alone must be enough for it.
std::size_t line_of_fault(std::string_view text) {
  try {
    static_cast<void>(floodit::read_boards(text));
  } catch (const floodit::InputError& error) {
    return error.cause().empty() ? 0 : error.line();
  }
  return 0;
}

}  // namespace

#include <floodit/board.hpp>
#include <floodit/coach.hpp>
#include <floodit/floodit.hpp>
#include <floodit/generate.hpp>
#include <floodit/image_files.hpp>
#include <floodit/palette.hpp>
#include <floodit/proof.hpp>
#include <floodit/render.hpp>
#include <floodit/screenshot.hpp>
#include <floodit/solve.hpp>
#include <floodit/verify.hpp>
// The standard library.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

using floodit::Board;
using floodit::Estimate;
using floodit::Stop;
using Colors = std::vector<floodit::Color>;
using Names = std::vector<std::string>;

void require(bool holds, int line) {
  if (!holds) {
    throw std::logic_error("the check on line " + std::to_string(line) + " failed");
  }
}

template <class Error, class Call>
bool throws(const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const Error&) {
    return true;
  }
  return false;
}

#define CHECK(...) require((__VA_ARGS__), __LINE__)
#define THROWS(Error, ...) CHECK(throws<Error>([&] { return __VA_ARGS__; }))

std::string contents(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  std::ostringstream text;
  text << file.rdbuf();
  CHECK(!text.str().empty());
  return text.str();
}

/// Its only shortest answer is 1 2 1.
Board small() { return {3, 3, {0, 1, 2, 1, 1, 2, 2, 2, 1}}; }
Board hard() { return floodit::random_board({80, 80, 10, 1}, 1); }

void check_board() {
  static_assert(floodit::max_cells >= 4'194'304 && floodit::max_colors >= 65'536);
  Board board(2, 2, {0, 1, floodit::wall, 0}, {"red", "8"});
  CHECK(board.rows() == 2 && board.columns() == 2 && board.cells().size() == 4);
  CHECK(board.at({1, 0}) == floodit::wall && board.at({.row = 0, .column = 1}) == 1);
  CHECK(board.color_count() == 2 && board.color_name(0) == "red" && !board.is_graph());
  CHECK(board.find_color("Red") == 0U && board.find_color("08") == 1U && !board.find_color("x"));
  CHECK(board.start() == floodit::Position{} && board.neighbors() == floodit::Neighbors::four);
  board.set_start({0, 1});
  const auto [row, column] = board.start();
  CHECK(row == 0 && column == 1);
  board.set_neighbors(floodit::Neighbors::eight);
  CHECK(!board.wraps());
  board.set_neighbors(floodit::Neighbors::hex, true);
  CHECK(board.wraps() && board.neighbors() == floodit::neighbors_named("hex"));
  board.require_playable();
  board.set_cells({0, floodit::wall, 1, 1});
  THROWS(std::invalid_argument, board.require_playable());
  THROWS(std::invalid_argument, board.at({2, 0}));
  THROWS(std::invalid_argument, Board(2, 2, {0}));

  const floodit::Edge edge{0, 2};
  const auto [from, to] = edge;
  const Board graph = Board::graph({0, 1, 2}, {{from, to}, {2, 1}}, {"x", "y", "z"});
  const std::span<const std::uint32_t> links = graph.links(2);
  CHECK(graph.is_graph() && links.size() == 2 && links[0] == 0 && links[1] == 1);
  CHECK(floodit::solve(graph).moves == Colors{2, 1} && graph != Board::graph({0, 1}, {{0, 1}}));
}

void check_verify() {
  const floodit::Verdict verdict = floodit::verify(small(), {});
  CHECK(verdict.cells_left == 8 && !verdict.solved() && floodit::Verdict{0}.solved());
  CHECK(floodit::play(small(), {}) == small() && floodit::verify(small(), {1}).cells_left == 5);
  const auto play = &floodit::play;
  const auto verify = &floodit::verify;
  CHECK(play(small(), {1, 2, 1}).cells() == Colors(9, 1) && verify(small(), {1, 2, 1}).solved());
  THROWS(std::invalid_argument, floodit::verify(small(), {7}));
}

void check_solve() {
  using floodit::Algorithm;
  for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::dfs, Algorithm::ida}) {
    const floodit::Result result = floodit::solve(small(), {algorithm, 600.0, std::nullopt});
    CHECK(result.moves == Colors{1, 2, 1} && result.length() == 3 && result.lower_bound == 3);
    CHECK(result.optimal() && result.stop == Stop::proved && result.seconds >= 0);
    CHECK(result.solvable_in(3) == true && result.solvable_in(2) == false);
  }
  const floodit::Result made{{1, 2}, 1, Stop::memory, 0.5, floodit::Counters{3, 4}};
  CHECK(made.counters.proof_states == 3 && made.counters.beam_states == 4);
  CHECK(!made.optimal() && !made.solvable_in(1).has_value());
  const floodit::Options defaults;
  CHECK(defaults.time_limit == 10.0 && defaults.threads == 1 && defaults.memory_limit == 1U << 30U);

  std::string proof;
  const floodit::Options options{.algorithm = Algorithm::automatic,
                                 .time_limit = std::nullopt,
                                 .max_moves = std::nullopt,
                                 .memory_limit = 1U << 28U,
                                 .threads = 2,
                                 .on_progress = nullptr,
                                 .cancelled = [] { return false; },
                                 .on_proof = [&](std::string_view text) { proof += text; }};
  CHECK(floodit::solve(small(), options).optimal());
  std::istringstream written(proof);
  CHECK(floodit::check_proof(small(), written) == 3);

  bool reported = false;
  const auto report = [&](const floodit::Progress& progress) {
    const Colors moves(progress.moves.begin(), progress.moves.end());
    CHECK(progress.lower_bound < progress.length && progress.seconds >= 0);
    CHECK(std::cmp_equal(moves.size(), progress.length) && floodit::verify(hard(), moves).solved());
    reported = true;
  };
  const floodit::Options watched{
      .time_limit = 60, .on_progress = report, .cancelled = [&] { return reported; }};
  CHECK(floodit::solve(hard(), watched).stop == Stop::interrupted);
  CHECK(floodit::solve(hard(), {.time_limit = 0}).stop == Stop::time);
  CHECK(floodit::solve(hard(), {.max_moves = 6400}).stop == Stop::decided);
  THROWS(std::invalid_argument, floodit::solve(small(), {.threads = 0}));
  CHECK(floodit::to_string(Stop::proved) == "proved" && to_string(Stop::decided) == "decided");
  CHECK(to_string(Stop::time) == "time" && to_string(Stop::memory) == "memory");
  CHECK(to_string(Stop::interrupted) == "interrupted");
}

void check_coach() {
  const floodit::Hint hint = floodit::hint(floodit::play(small(), {1}));
  const auto [least, most] = hint.moves_left;
  CHECK(least == 2 && most == 2 && hint.moves == Colors{2, 1} && hint.stop == Stop::proved);
  const floodit::Choice best = hint.choices.at(0);
  CHECK(best.color == 2 && best.gains && best.moves == Estimate{.at_least = 2, .at_most = 2});
  CHECK(hint.choices.size() == 3 && !hint.choices[2].gains && hint.choices[2].moves.proved());
  CHECK(!floodit::hint(hard(), {.time_limit = 0}).moves_left.proved());

  const floodit::Review review = floodit::review(small(), {1, 0}, 3, {.threads = 2});
  CHECK(review.par == Estimate{3, 3} && review.finish == Colors{2, 1});
  CHECK(review.limit_lost_after == 2 && review.stop == Stop::proved && !review.moves.at(0).better);
  const floodit::ReviewedMove wasted = review.moves.at(1);
  CHECK(wasted.played == 0 && wasted.game == Estimate{4, 4} && wasted.lost == Estimate{1, 1});
  CHECK(wasted.better == 2U && !floodit::review(small(), {}).limit_lost_after);
}

void check_reading() {
  CHECK(line_of_fault("12\n345\n12") == 2);
  const floodit::InputError error(3, "ragged");
  const std::runtime_error& base = error;
  CHECK(error.line() == 3 && error.cause() == "ragged" && *base.what() != '\0');

  const floodit::ReadOptions options{.format = "grid",
                                     .start = "top-right",
                                     .neighbors = floodit::Neighbors::eight,
                                     .wrap = true,
                                     .wall = "x",
                                     .match_case = true,
                                     .split_at_blank_rows = true,
                                     .image_decoder = nullptr,
                                     .screenshot = {}};
  const std::vector<floodit::Puzzle> two = floodit::read_boards("aA\nxb\n\nab\nba", options);
  const Board& first = two.at(0).board;
  CHECK(two.size() == 2 && two[1].line == 4 && first.at({1, 0}) == floodit::wall);
  CHECK(first.at({0, 0}) != first.at({0, 1}) && first.start().column == 1 && first.wraps());
  Board board = small();
  floodit::lay_out(board, {"auto", "center", floodit::neighbors_named("8"), false});
  CHECK(board.start() == floodit::Position{1, 1} && board.neighbors() == first.neighbors());

  std::istringstream input(R"([[1, 2], [3]]
      {"grid": ["012", "112", "221"], "played": [1], "limit": 5, "par": 3})");
  floodit::BoardReader opened(input);
  floodit::BoardReader reader(std::move(opened));
  THROWS(floodit::InputError, reader.next());
  const std::optional<floodit::Puzzle> game = reader.next();
  CHECK(game && game->format == "json" && game->known_optimum == 3 && game->move_limit == 5);
  CHECK(game && game->played == Colors{1} && game->before_played == small());
  CHECK(game && game->board == floodit::play(small(), {1}) && game->doubts.empty());
  CHECK(reader.format() == "json" && !reader.next());
  std::istringstream id("3x3c3:012112221,5");
  reader = floodit::BoardReader(id, {.format = "tatham"});
  const std::optional<floodit::Puzzle> tatham = reader.next();
  CHECK(tatham && tatham->color_labels == Names{"red", "yellow", "green"});

  CHECK(floodit::read_moves(small(), "1, 2 1") == Colors{1, 2, 1});
  THROWS(floodit::InputError, floodit::read_moves(small(), "7"));
}

void check_writing() {
  const auto lists = [](const Names& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
  };
  for (const char* format : {"grid", "csv", "line", "json", "header", "aoj", "poj", "counted",
                             "puchert", "tatham", "colorfill"}) {
    CHECK(lists(floodit::readable_formats(), format) && lists(floodit::writable_formats(), format));
    floodit::BoardWriter writer(format);
    std::string text = writer.add({.board = small(), .move_limit = 5}).text;
    text += writer.finish();
    CHECK(floodit::solve(floodit::read_boards(text, {format}).at(0).board).length() == 3);
  }
  CHECK(lists(floodit::readable_formats(), "openflood"));
  const floodit::BoardWriter::Written written = floodit::BoardWriter("aoj").add({small()});
  CHECK(!written.notes.empty());
  THROWS(std::invalid_argument, floodit::BoardWriter("no such format"));
  CHECK(floodit::write_moves(Board(1, 2, {0, 1}, {"a", "b c"}), {1, 0}) == "b_c a");
}

void check_levels(const std::string& stored) {
  using floodit::Difficulty;
  const auto boards = [&](const std::string& name) {
    return floodit::read_boards(contents(stored + "seed-" + name + ".jsonl"));
  };
  // A stored board names only the colours that it has.
  const auto same = [](const Board& one, const Board& other) {
    return floodit::write_moves(one, one.cells()) == floodit::write_moves(other, other.cells()) &&
           one.rows() == other.rows() && one.start() == other.start();
  };
  const Board plain = floodit::random_board({.seed = 1}, 2);
  CHECK(same(plain, boards("plain").at(1).board));
  const floodit::Recipe largest{.rows = 3, .columns = 5, .colors = 4, .seed = ~std::uint64_t{0}};
  CHECK(same(floodit::random_board(largest, 1), boards("largest").at(0).board));
  const floodit::Rating rating = floodit::rate(plain, {.time_limit = std::nullopt});
  CHECK(rating.par == Estimate{21, 21} && rating.greedy == 29 && rating.stop == Stop::proved);
  CHECK(rating.difficulty == Difficulty::hard && floodit::rate(small()).par.at_most == 3);
  CHECK(floodit::to_string(Difficulty::easy) == "easy");
  CHECK(floodit::difficulty_named("medium") == Difficulty::medium);

  const floodit::LevelFilter filter{.par = Estimate{10, 11}, .difficulty = Difficulty::hard};
  CHECK(!filter.wants_all() && floodit::LevelFilter{}.wants_all());
  THROWS(std::invalid_argument, filter.require_possible(small()));
  CHECK(!floodit::rate_if_fitting(plain, filter));
  CHECK(floodit::rate_if_fitting(small(), {Estimate{3, 3}}, {.threads = 2}).has_value());
  std::uint64_t after = 0;
  for (const floodit::Puzzle& puzzle : boards("filtered")) {
    const floodit::Level level = floodit::next_level({{8, 8, 5, 7}, filter}, after);
    CHECK(same(level.board, puzzle.board) && level.rating.par.at_most == puzzle.known_optimum);
    after = level.number;
  }
  CHECK(after == 46);
  const floodit::Series series{
      .recipe = {6, 7, 4, 3},
      .filter = {.par = Estimate{4, 4}},
      .layout = {.start = "center", .neighbors = floodit::Neighbors::hex, .wrap = true}};
  CHECK(same(floodit::next_level(series, 0).board, boards("hex").at(0).board));
  THROWS(floodit::NoLevel,
         floodit::next_level({{80, 80, 10, 1}, {Estimate{1, 999}}}, 0, {.time_limit = 0}));
  THROWS(std::runtime_error, throw floodit::NoLevel("none"));
  static_assert(floodit::most_unfit_boards > 0);
}

void check_pictures(const std::string& stored) {
  const std::vector<floodit::Swatch> swatches = floodit::palette(small());
  CHECK(swatches.size() == 3 && swatches[0].symbol != swatches[1].symbol);
  const Names labels = {"#ff0000", "#ffffff", "#000000"};
  const floodit::Swatch black = floodit::palette(small(), labels).at(2);
  CHECK(black.fill == 0 && black.ink == 0xFFFFFF);
  for (const auto view : {floodit::View::board, floodit::View::sheet, floodit::View::animation}) {
    const floodit::RenderOptions options{.view = view,
                                         .moves = {1, 2},
                                         .title = "Hello",
                                         .symbols = false,
                                         .cell_size = 40,
                                         .color_labels = labels};
    CHECK(floodit::render_svg(small(), options).find("Hello") != std::string::npos);
  }
  CHECK(floodit::render_svg(small()).find("<svg") != std::string::npos);
  THROWS(std::invalid_argument, floodit::render_image(small(), {floodit::View::animation, {1}}));
  const floodit::Image drawn = floodit::render_image(small());
  CHECK(drawn.width > 0 && std::cmp_equal(drawn.rgba.size(), 4 * drawn.width * drawn.height));
  const floodit::Image pixel{1, 1, {10, 20, 30, 255}};
  CHECK(floodit::decode_image(floodit::encode_png(pixel)).rgba == pixel.rgba);
  static_assert(floodit::max_pixels >= 33'554'432);

  const std::string png = contents(stored + "picture.png");
  CHECK(floodit::is_image_file(png) && !floodit::is_image_file("012112221"));
  THROWS(floodit::InputError, floodit::decode_image(png.substr(0, 40)));
  const floodit::Rectangle area{.x = 16, .y = 16, .width = 320, .height = 240};
  const floodit::ScreenshotOptions exact{.rows = 6, .columns = 8, .colors = 4, .crop = area};
  const floodit::Screenshot shot = floodit::read_screenshot(floodit::decode_image(png), exact);
  CHECK(shot.area == floodit::Rectangle{16, 16, 320, 240});
  CHECK(std::count(shot.doubts.begin(), shot.doubts.end(), "") == 0);
  CHECK(floodit::solve(shot.board).length() == 8);
  CHECK(floodit::read_screenshot(floodit::decode_image(png)).board == shot.board);
  const floodit::ReadOptions options{.image_decoder = floodit::decode_image, .screenshot = {6, 8}};
  CHECK(floodit::read_boards(png, options).at(0).board == shot.board);
}

void check_certificates(const std::string& stored) {
  const std::string text = contents(stored + "boards.proof");
  std::istringstream proofs(text);
  std::vector<int> bounds;
  for (const floodit::Puzzle& puzzle : floodit::read_boards(contents(stored + "boards.jsonl"))) {
    bounds.push_back(floodit::check_proof(puzzle.board, proofs));
  }
  CHECK(bounds == std::vector{14, 12, 4, 2, 4});
  std::istringstream of_another(text);
  THROWS(floodit::InputError, floodit::check_proof(small(), of_another));
}

}  // namespace

int main(int argc, char** argv) {
  try {
    CHECK(argc == 2);
    const std::string stored = std::string(argv[1]) + "/stored/";
    check_board();
    check_verify();
    check_solve();
    check_coach();
    check_reading();
    check_writing();
    check_levels(stored);
    check_pictures(stored);
    check_certificates(stored);
  } catch (const std::exception& error) {
    std::cerr << "program.cpp: " << error.what() << '\n';
    return 1;
  }
}
