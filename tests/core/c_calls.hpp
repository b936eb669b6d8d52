#pragma once

#include <floodit/floodit.h>

#include <floodit/json.hpp>
#include <nlohmann/json.hpp>
#include <string>

namespace floodit::test {

using Json = nlohmann::json;

inline Json taken(char* reply) {
  Json value = Json::parse(reply);
  floodit_free(reply);
  return value;
}

inline Json called(const char* name, const Json& request, const floodit_extras& extras = {}) {
  return taken(floodit_call_with(name, request.dump().c_str(), &extras));
}

inline Json as_json(const Board& board) { return Json::parse(write_json(Puzzle{.board = board})); }

}  // namespace floodit::test
