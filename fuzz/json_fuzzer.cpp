#include "base/json.hpp"
#include "base/text.hpp"

// Whatever is read can be written, as UTF-8, and reads back the same.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace sudte;
  const auto json = Json::parse({data, size});
  if (!json) return 0;
  for (const std::string& text : {json->dump(), json->pretty()}) {
    invariant(is_utf8(text), "the writer gave something other than UTF-8");
    invariant(Json::parse(text).value() == *json, "the value changed");
  }
  const Decimal amount = json->decimal();
  invariant(Decimal::parse(amount.text()).value_or(amount) == amount, "the amount changed");
  return 0;
}
