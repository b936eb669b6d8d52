#include "calls.hpp"

#include <array>
#include <stdexcept>

namespace floodit::wasm {

JsonValue call(std::string_view name, std::string_view input, Request& request) {
  using Call = std::pair<std::string_view, JsonValue (*)(std::string_view, Request&)>;
  constexpr std::array<Call, 16> calls = {{{"read", call_read},
                                           {"write", call_write},
                                           {"solve", call_solve},
                                           {"hint", call_hint},
                                           {"review", call_review},
                                           {"play", call_play},
                                           {"generate", call_generate},
                                           {"rate", call_rate},
                                           {"checkProof", call_check_proof},
                                           {"checkProofs", call_check_proofs},
                                           {"grade", call_grade},
                                           {"render", call_render},
                                           {"renderFrames", call_render_frames},
                                           {"readScreenshot", call_read_screenshot},
                                           {"isImage", call_is_image},
                                           {"tiling", call_tiling}}};
  for (const auto& [known, function] : calls) {
    if (name == known) {
      return function(input, request);
    }
  }
  throw std::logic_error("there is no such call");
}

}  // namespace floodit::wasm
