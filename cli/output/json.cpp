#include "output/json.hpp"

namespace floodit::cli {

std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json joined(Json object, const std::string& members) {
  Json added = Json::parse(members);
  for (auto& [key, value] : added.get_ref<Json::object_t&>()) {
    object[key] = std::move(value);
  }
  return object;
}

}  // namespace floodit::cli
