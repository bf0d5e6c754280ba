#include "engine/certification/samples.hpp"

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace sudte::engine {

std::span<const EmbeddedFile> sample_files();

namespace {

void fill_in(std::string& text, std::string_view blank, const std::string& value) {
  for (size_t at = text.find(blank); at != std::string::npos; at = text.find(blank, at)) {
    text.replace(at, blank.size(), value);
  }
}

}  // namespace

Samples::Samples(bool issuer_has_nrc) : file_(Json::parse(sample_files()[0].content).value()) {
  if (issuer_has_nrc) return;
  const Json differences = Json::parse(sample_files()[1].content).value();
  Json types = Json::object();
  for (const auto& [type, different] : differences.members()) {
    Json sample = file_["types"][type];
    for (const auto& [name, value] : different.members()) sample.set(name, value);
    types.add(type, std::move(sample));
  }
  file_.set("types", std::move(types));
}

bool Samples::has(std::string_view type) const { return file_["types"].find(type) != nullptr; }

std::vector<std::string> Samples::usual_types() const {
  std::vector<std::string> usual;
  std::vector<std::string> all;
  for (const auto& [type, sample] : file_["types"].members()) {
    all.push_back(type);
    if (sample["usual"].is_true()) usual.push_back(type);
  }
  return usual.empty() ? all : usual;
}

int Samples::minimum_of(std::string_view type) const {
  return static_cast<int>(file_["types"][type]["minimum"].integer());
}

std::string Samples::original_type_of(std::string_view type) const { return file_["types"][type]["original"].text(); }

Json Samples::sale(std::string_view type, const Parties& parties, int number, Instant now) const {
  const Json& sample = file_["types"][type];
  std::string text = sample["sale"].dump();
  fill_in(text, "$TODAY", local_date_text(now));
  fill_in(text, "$NUMBER", std::to_string(number));
  Json sale = Json::parse(text).value();
  sale.add("type", type);
  if (const std::string party = party_of(type); !party.empty()) {
    const Json& given = party == "supplier" ? parties.supplier : parties.customer;
    sale.add("customer", given.is_null() ? file_[party] : given);
  }
  return sale;
}

}  // namespace sudte::engine
