#include "operations/certification/samples.hpp"

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace sudte::operations {

std::span<const EmbeddedFile> sample_files();

namespace {

const Json& samples() {
  static const Json parsed = Json::parse(sample_files().front().content).value();
  return parsed;
}

void fill_in(std::string& text, std::string_view blank, const std::string& value) {
  for (size_t at = text.find(blank); at != std::string::npos; at = text.find(blank, at)) {
    text.replace(at, blank.size(), value);
  }
}

}  // namespace

int minimum_of(std::string_view type) { return static_cast<int>(samples()["types"][type]["minimum"].integer()); }

std::string original_type_of(std::string_view type) { return samples()["types"][type]["original"].text(); }

Json sample_sale(std::string_view type, const Parties& parties, int number, Instant now) {
  const Json& sample = samples()["types"][type];
  std::string text = sample["sale"].dump();
  fill_in(text, "$TODAY", local_date_text(now));
  fill_in(text, "$NUMBER", std::to_string(number));
  Json sale = Json::parse(text).value();
  sale.add("type", type);
  if (const std::string& party = sample["party"].text(); !party.empty()) {
    const Json& given = party == "supplier" ? parties.supplier : parties.customer;
    sale.add("customer", given.is_null() ? samples()[party] : given);
  }
  return sale;
}

}  // namespace sudte::operations
