#include "simulator/ledger.hpp"

#include <utility>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "simulator/ledger_records.hpp"
#include "simulator/shape.hpp"

namespace sudte::simulator {
namespace {

// Credit notes are held to the totals net of global discounts. For returns MH says only "the amount sold".
Balances opening_balances(const Json& dte) {
  const Json& summary = dte["resumen"];
  const auto cents = [&](std::string_view name) { return summary[name].decimal().cents(); };
  const auto discount = [&](std::string_view name) { return type_code(dte) == "03" ? cents(name) : 0; };
  return {cents("totalGravada") + cents("totalCompra") - discount("descuGravada"),
          cents("totalExenta") - discount("descuExenta"), cents("totalNoSuj") - discount("descuNoSuj"),
          cents("ivaRete")};
}

std::string first_description(const Json& dte) {
  constexpr size_t kMaxBytes = 200;
  const Json::Array& lines = dte["cuerpoDocumento"].elements();
  if (lines.empty()) return {};
  std::string description = lines.front()["descripcion"].text().substr(0, kMaxBytes);
  while (!is_utf8(description)) description.pop_back();
  return description;
}

Date issue_date(const Json& dte) { return parse_date(dte["identificacion"]["fecEmi"].text()).value_or(Date()); }

}  // namespace

std::string seal_text(int year, std::string_view bytes) {
  return std::to_string(year) + upper_case(hex(bytes.substr(0, 18)));
}

std::string SealedDocument::seal() const { return seal_text(sealed_in_year, jws_sha256.view()); }

NumberInScope number_of(const Json& dte) {
  const Json& identification = dte["identificacion"];
  return {.environment = identification["ambiente"].text(),
          .nit = issuer_nit(dte),
          .year = static_cast<int>(issue_date(dte).year()),
          .control_number = identification["numeroControl"].text()};
}

const SealedDocument* Ledger::find(std::string_view generation_code) const {
  const auto found = by_code_.find(generation_code);
  return found == by_code_.end() ? nullptr : found->second;
}

bool Ledger::has_code(const std::string& generation_code) const {
  return by_code_.contains(generation_code) || event_codes_.contains(generation_code);
}

bool Ledger::has_number(const NumberInScope& number) const { return numbers_.contains(key_of(number)); }

const Announcement* Ledger::announcement_of(const std::string& generation_code) const {
  const auto found = announcements_.find(generation_code);
  return found == announcements_.end() ? nullptr : &found->second;
}

const SealedDocument& Ledger::seal(const Call& call, std::vector<Adjustment> adjustments, Instant now) {
  const Json& dte = call.payload;
  const DocumentType* type = find_type(type_code(dte));
  const NumberInScope number = number_of(dte);
  SealedDocument document{
      .type = type,
      .description = first_description(dte),
      .total_cents = summary_of(dte)[type->total].decimal().cents(),
      .balances = opening_balances(dte),
      .issued_on = issue_date(dte),
      .sealed_in_year = static_cast<int16_t>(local_year(now)),
      .generation_code = ShortText<36>(call.generation_code()),
      .control_number = ShortText<31>(number.control_number),
      .jws_sha256 = ShortText<32>(call.jws_sha256),
      .nit = ShortText<14>(number.nit),
      .customer_number = ShortText<20>(customer_number(dte)),
      .environment = ShortText<2>(number.environment),
      .deferred = is_deferred(dte),
  };
  journal_.append([&] { return Json::object({{"seal", record_of(document, adjustments)}}); });
  return add(std::move(document), std::move(adjustments));
}

const SealedDocument& Ledger::add(SealedDocument sealed, std::vector<Adjustment> adjustments) {
  SealedDocument& document = documents_.emplace_back(std::move(sealed));
  by_code_.emplace(document.generation_code.view(), &document);
  if (document.type->has_control_number) {
    numbers_.insert(key_of({document.environment.view(), document.nit.view(),
                            static_cast<int>(document.issued_on.year()), document.control_number.view()}));
  }
  announcements_.erase(std::string(document.generation_code.view()));
  apply(adjustments, 1);
  if (!adjustments.empty()) adjustments_.emplace(&document, std::move(adjustments));
  return document;
}

void Ledger::use_number(const NumberInScope& number) {
  journal_.append([&] { return Json::object({{"used_number", base64(key_of(number).view())}}); });
  numbers_.insert(key_of(number));
}

void Ledger::record_contingency(const Json& event) {
  journal_.append([&] { return Json::object({{"contingency", event}}); });
  const Announcement announcement{.nit = ShortText<14>(issuer_nit(event)),
                                  .start = *instant_in(event["motivo"], "fInicio", "hInicio"),
                                  .end = *instant_in(event["motivo"], "fFin", "hFin")};
  for (const Json& listed : event["detalleDTE"].elements()) {
    announcements_.insert_or_assign(listed["codigoGeneracion"].text(), announcement);
  }
  event_codes_.insert(event["identificacion"]["codigoGeneracion"].text());
  ++counts_.contingency_events;
}

void Ledger::record_invalidation(const Json& event) {
  journal_.append([&] { return Json::object({{"invalidation", event}}); });
  SealedDocument* document = by_code_.at(event["documento"]["codigoGeneracion"].text());
  document->invalidated = true;
  if (const auto own = adjustments_.extract(document)) apply(own.mapped(), -1);
  event_codes_.insert(event["identificacion"]["codigoGeneracion"].text());
  ++counts_.invalidated;
}

void Ledger::restore(const Json& record) {
  if (const Json* sealed = record.find("seal")) add(document_in(*sealed), adjustments_in(*sealed));
  if (const Json* key = record.find("used_number")) numbers_.emplace(from_base64(key->text()).value());
  if (const Json* event = record.find("contingency")) record_contingency(*event);
  if (const Json* event = record.find("invalidation")) record_invalidation(*event);
}

// 120 bits of a digest: a quarter of the text's size, and no collision in any ledger that fits a memory.
Ledger::NumberKey Ledger::key_of(const NumberInScope& number) {
  return NumberKey(sha256(
      concat(number.environment, "/", number.nit, "/", std::to_string(number.year), "/", number.control_number)));
}

void Ledger::apply(const std::vector<Adjustment>& adjustments, int sign) {
  for (const Adjustment& adjustment : adjustments) {
    SealedDocument& original = *by_code_.at(adjustment.original_code);
    original.live_adjustments += sign;
    for (size_t column = 0; column < original.balances.size(); ++column) {
      original.balances[column] -= sign * adjustment.drawn[column];
    }
  }
}

}  // namespace sudte::simulator
