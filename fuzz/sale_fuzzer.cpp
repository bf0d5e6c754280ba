#include <array>

#include "base/random.hpp"
#include "base/text.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {
namespace {

const Issuer& sample_issuer() {
  static const Issuer issuer = read_issuer(*Json::parse(R"({
    "issuer": {"nit": "06140101901015", "nrc": "1234567", "name": "Comercial La Ceiba, S.A. de C.V.",
               "activity_code": "47111", "phone": "22220000", "email": "ventas@example.com"},
    "responsible": {"name": "Persona Responsable", "document_type": "13", "document_number": "000000018"},
    "establishments": [{"code": "M001", "points_of_sale": ["P001"],
                        "address": {"department": "06", "district": "14", "street": "Calle 1 #2"}}]})"),
                                           Catalogs::builtin())
                                   .value();
  return issuer;
}

// A sale is either refused with reasons, or becomes a payload that is JSON.
void check_sale(const Json& sale) {
  invariant(references(sale).size() <= 500, "too many references");
  const auto draft =
      read_sale(sale, {sample_issuer(), Catalogs::builtin(), *parse_rfc3339("2026-07-01T10:15:30-06:00")});
  if (!draft) {
    invariant(!draft.error().empty(), "a refusal with no reason");
    for (const Fault& fault : draft.error()) {
      invariant(!fault.detail.empty() && is_utf8(fault.pointer + fault.detail), "a reason that cannot be shown");
    }
    return;
  }
  const Identity identity{"00", GenerationCode("0F6B1C52-7A3E-4D19-9C84-2B5E8A7D3F10"),
                          ControlNumber("DTE-01-M001P001-000000000000001")};
  auto payload = Json::parse(render(*draft, identity));
  invariant(payload.has_value(), "a payload that is not JSON");
  invariant(figures_of(std::move(*payload)).has_value(), "a payload that cannot be read back");
}

// One value somewhere inside is dropped, repeated or replaced by an extreme.
Json mutated(Json value, Random& random) {
  constexpr std::array kExtremes{"null", "true", "[]",  "{}",         R"("")",          R"("ñ\u0000")",
                                 "0",    "-1",   "100", "0.00000001", "99999999999.99", "999999999999.99999999",
                                 "1e40"};
  if (!value.members().empty() && random.below(16) != 0) {
    const auto [name, part] = value.members()[random.below(value.members().size())];
    if (random.below(8) == 0) {
      value.erase(name);
    } else {
      value.set(name, mutated(part, random));
    }
    return value;
  }
  if (!value.elements().empty() && random.below(16) != 0) {
    Json::Array elements = value.elements();
    if (random.below(4) == 0) elements.push_back(elements.front());
    Json& element = elements[random.below(elements.size())];
    element = mutated(element, random);
    return elements;
  }
  return Json::parse(kExtremes.at(random.below(kExtremes.size()))).value();
}

}  // namespace
}  // namespace sudte::fiscal

extern "C" size_t LLVMFuzzerMutate(char* data, size_t size, size_t max_size);

// Most changes to bytes break the syntax, and never reach the rules. So half the changes are to values.
extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t max_size, unsigned seed) {
  sudte::SeededRandom random(seed);
  const auto sale = sudte::Json::parse({data, size});
  if (!sale || random.below(2) == 0) return LLVMFuzzerMutate(data, size, max_size);
  return sudte::fiscal::mutated(*sale, random).dump().copy(data, max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  if (const auto sale = sudte::Json::parse({data, size})) sudte::fiscal::check_sale(*sale);
  return 0;
}
