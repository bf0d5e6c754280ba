#include "base/text.hpp"
#include "hacienda/replies.hpp"

// Any bytes give a message that can be shown, a seal only with its outcome, and a token fit for a header.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace sudte;
  using enum hacienda::Service;
  for (const int status : {200, 400}) {
    for (const auto service : {kSend, kQuery, kInvalidate, kAnnounce}) {
      const lifecycle::Reply reply = hacienda::read_reply(service, status, {data, size}, GenerationCode("CODE"));
      const bool sealed = reply.outcome == lifecycle::Outcome::kSealed;
      invariant(sealed != reply.seal.empty() && (!sealed || status == 200), "a seal out of place");
      invariant(is_utf8(reply.message.code + reply.message.text + reply.seal), "a message that is not UTF-8");
    }
    const auto token = hacienda::read_login(status, {data, size});
    invariant(
        token ? !has_control_character(token->header) && token->lifetime > Duration() : token.error().body.empty(),
        "an unfit token, or a kept log-in reply");
  }
  return 0;
}
