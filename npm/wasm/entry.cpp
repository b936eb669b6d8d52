// The module's one export. No exception leaves it: each becomes a reply.
#include <new>
#include <stdexcept>

#include "calls.hpp"
#include "host.hpp"
#include "replies.hpp"

namespace floodit::wasm {
namespace {

Json failure(std::string_view kind, std::string_view message, std::size_t line = 0) {
  return {{"error", kind}, {"message", message}, {"line", line}};
}

std::string answer(std::string_view request_text, std::string_view input) {
  try {
    Json parsed = Json::parse(request_text);
    Request request(std::move(parsed.at("options")));
    Json reply;
    reply["value"] = call(parsed.at("name").get<std::string>(), input, request);
    return dump(reply);
  } catch (const InputError& error) {
    return dump(failure("input", error.cause(), error.line()));
  } catch (const NoLevel& error) {
    return dump(failure("no level", error.what()));
  } catch (const std::invalid_argument& error) {
    return dump(failure("argument", error.what()));
  } catch (const std::bad_alloc&) {
    return dump(failure("other", "out of memory"));
  } catch (const std::exception& error) {
    return dump(failure("other", error.what()));
  }
}

}  // namespace
}  // namespace floodit::wasm

/// `bytes` holds the request's JSON and then the input.
extern "C" void floodit_call(const char* bytes, std::size_t request_size, std::size_t input_size) {
  const std::string reply =
      floodit::wasm::answer({bytes, request_size}, {bytes + request_size, input_size});
  floodit_reply(reply.data(), reply.size());
}
