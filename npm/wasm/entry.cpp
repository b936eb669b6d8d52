// The module's one export. No exception leaves it: each becomes a reply.
#include <array>
#include <new>
#include <stdexcept>

#include "calls.hpp"
#include "host.hpp"

namespace floodit::wasm {
namespace {

JsonValue call(std::string_view name, Request& request) {
  using Call = std::pair<std::string_view, JsonValue (*)(Request&)>;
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
      return function(request);
    }
  }
  throw std::logic_error("there is no such call");
}

JsonObject failure(std::string_view kind, const Remark& remark, std::size_t line = 0) {
  return {{"error", kind}, {"remark", remark_json(remark, as_option)}, {"line", line}};
}

JsonObject answer(std::string_view request_text, std::string_view input,
                  std::string_view attachment) {
  try {
    Json parsed = Json::parse(request_text);
    Request request(std::move(parsed.at("options")), input, attachment);
    return {{"value", call(parsed.at("name").get<std::string>(), request)}};
  } catch (const InputError& error) {
    return failure("input", remark_of(error), error.line());
  } catch (const NoLevel& error) {
    return failure("no level", remark_of(error));
  } catch (const std::invalid_argument& error) {
    return failure("argument", remark_of(error));
  } catch (const std::bad_alloc&) {
    return failure("other", {Phrase{"out of memory"}});
  } catch (const std::exception& error) {
    return failure("other", remark_of(error));
  }
}

}  // namespace
}  // namespace floodit::wasm

/// `bytes` holds the request's JSON, the input and the attachment.
extern "C" void floodit_call(const char* bytes, std::size_t request_size, std::size_t input_size,
                             std::size_t attachment_size) {
  const char* input = bytes + request_size;
  const std::string reply = floodit::wasm::answer({bytes, request_size}, {input, input_size},
                                                  {input + input_size, attachment_size})
                                .text(floodit::JsonStyle::javascript);
  floodit_reply(reply.data(), reply.size());
}
