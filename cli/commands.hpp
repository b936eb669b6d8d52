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

}  // namespace floodit::cli
