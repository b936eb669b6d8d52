#pragma once

#include "options.hpp"
#include "result_file.hpp"
#include "status.hpp"

namespace floodit::cli {

struct SolveArguments {
  InputOptions input;
  Limits limits;
  OutOptions out;
  /// Empty for the format's default.
  std::string output;
  std::string algorithm = "auto";
  std::optional<int> max_moves;
  std::string proof;
};

Status run_solve(const SolveArguments& arguments);

struct VerifyArguments {
  InputOptions input;
  std::vector<std::string> files;
  std::string layout = "auto";
  std::string proof;
  std::optional<int> max_moves;
};

Status run_verify(VerifyArguments arguments);

struct ConvertArguments {
  InputOptions input;
  std::string to;
};

Status run_convert(const ConvertArguments& arguments);

struct CoachArguments {
  InputOptions input;
  Limits limits;
  std::string output = "text";
  std::optional<std::string> played;
  std::optional<int> move_limit;
};

Status run_hint(const CoachArguments& arguments);
Status run_review(const CoachArguments& arguments);

struct GenerateArguments {
  Recipe recipe;
  /// The start and neighbours.
  ReadOptions layout;
  Limits limits;
  std::size_t count = 1;
  std::optional<Estimate> par;
  /// Empty for any.
  std::string difficulty;
  std::optional<int> slack;
  /// A format, or "text".
  std::string to = "json";

  [[nodiscard]] LevelFilter filter() const {
    return {par, difficulty.empty() ? std::nullopt : std::optional(difficulty_named(difficulty))};
  }
};

Status run_generate(const GenerateArguments& arguments);

struct RenderArguments {
  InputOptions input;
  Limits limits;
  /// Empty for standard output.
  std::string out;
  bool overwrite = false;
  /// "svg" or "png"; empty to go by the ending of `out`, or else "svg".
  std::string to;
  /// "board", "sheet" (the solution step by step) or "animation".
  std::string view = "board";
  /// Moves to show in place of the solver's.
  std::optional<std::string> moves;
  bool no_symbols = false;
  /// In pixels; 0 to suit the board.
  int cell_size = 0;
  /// "json" to describe the picture on standard output.
  std::string output = "text";
};

Status run_render(const RenderArguments& arguments);

struct PlayArguments {
  /// With neither files nor a board, games are dealt at random.
  InputOptions input;
  Limits limits;
  /// The moves allowed, in place of the input's limit.
  std::optional<int> move_limit;
  /// For dealt games. The size and colours are `input.read.screenshot`'s, or else 14x14 and 6.
  std::optional<std::uint64_t> seed;
  /// How the reviews are printed: "text" or "json".
  std::string output = "text";
};

Status run_play(const PlayArguments& arguments);

}  // namespace floodit::cli
