#include "base/text.hpp"
#include "signing/certificate.hpp"

// A file is either refused with a reason, or signs. The seeds hold no key: @KEY@ stands for one made at the start.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace sudte;
  constexpr std::string_view kMark = "@KEY@";
  static const std::string private_key = [] {
    const std::string file = signing::make_certificate("06140101901015", "clave");
    const size_t start = file.find("<privateKey>");
    return file.substr(start, file.find("</privateKey>") - start) + "</privateKey>";
  }();

  std::string file(data, size);
  if (const size_t at = file.find(kMark); at != std::string::npos) file.replace(at, kMark.size(), private_key);
  const auto certificate = signing::Certificate::open(file, "clave");
  if (certificate) {
    invariant((*certificate)->sign("{}").has_value(), "no signature");
    invariant((*certificate)->nit().empty() || all_digits((*certificate)->nit()), "a NIT that is not digits");
  } else {
    invariant(!certificate.error().message.empty(), "a refusal with no reason");
  }
  return 0;
}
