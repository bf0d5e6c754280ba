#include "fiscal/importing/interpretation.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "fiscal/declared.hpp"
#include "fiscal/importing/doubts.hpp"
#include "fiscal/importing/mending.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/payload.hpp"

namespace sudte::fiscal {
namespace {

constexpr size_t kLongestNumberOfAParty = 40;
constexpr size_t kLongestNameOfAParty = 500;
constexpr int kFirstYearOfDte = 2015;
constexpr int kLastPlausibleYear = 2099;
constexpr int64_t kInvalidationReasons = 3;  // CAT-024.

Unreadable lacks_date() {
  return {"La fecha, /identificacion/fecEmi, falta o no es válida. Debe ser como 2026-12-25."};
}

// On one line, and cut between two characters.
std::string short_text(std::string_view text, size_t longest_bytes) {
  text = trimmed(text);
  size_t size = std::min(text.size(), longest_bytes);
  while (size < text.size() && size > 0 && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) --size;
  std::string cut(text.substr(0, size));
  std::ranges::replace_if(cut, [](unsigned char character) { return character < ' '; }, ' ');
  return cut;
}

std::string bare_number(std::string_view text) {
  std::string number = short_text(text, kLongestNumberOfAParty);
  std::string digits = without_separators(number);
  return all_digits(digits) ? digits : number;
}

Taxpayer taxpayer_of(const Party& party) {
  std::string nrc = bare_number(party.nrc);
  nrc.erase(0, nrc.find_first_not_of('0'));
  FaultLog ignored_faults;
  const Json email(party.email);
  return {bare_number(party.document_number), std::move(nrc), short_text(party.name, kLongestNameOfAParty),
          read_email(Field(email, "", ignored_faults))};
}

// At midnight if the time cannot be read.
std::optional<Instant> moment_of(const Json& date, const Json& time) {
  const auto day = parse_date(trimmed(date.text()));
  if (!day || day->year() < std::chrono::year(kFirstYearOfDte) || day->year() > std::chrono::year(kLastPlausibleYear)) {
    return std::nullopt;
  }
  const std::string_view clock = trimmed(time.text()).substr(0, 8);
  return parse_rfc3339(concat(date_text(*day), "T", clock, "-06:00")).value_or(local_midnight(*day));
}

bool is_environment(std::string_view code) { return code == "00" || code == "01"; }

// From the middle of its control number. Before Normativa 2.0 that was free, and the issuer's section may have them.
void find_place(const Figures& figures, FoundDocument& document) {
  FaultLog ignored_faults;
  const auto take = [&](const Json& establishment, const Json& point_of_sale) {
    document.establishment = read_establishment_code(Field(establishment, "", ignored_faults));
    document.point_of_sale = read_point_of_sale_code(Field(point_of_sale, "", ignored_faults));
    return !document.establishment.empty() && !document.point_of_sale.empty();
  };
  const auto parts = parts_of(document.control_number);
  if (parts && take(parts->establishment, parts->point_of_sale)) return;
  const Json& issuer = figures.members["emisor"];
  if (take(issuer["codEstableMH"], issuer["codPuntoVentaMH"])) return;
  document.establishment.clear();
  document.point_of_sale.clear();
}

bool is_declared_in_own_month(const Figures& figures) {
  using enum BookRole::Annex;
  const BookRole::Annex annex = annex_of(figures);
  return annex == kWithholdings || annex == kAdvances || annex == kSettlements;
}

Found found_document(const Sighting& sighting, const Json& copy) {
  auto payload = mended(with_clean_texts(copy)).map(&Json::dump);
  if (!payload) return payload.error();
  // From its text, as it will be read from the store.
  const auto figures = figures_of(Json::parse(*payload).value_or(Json()));
  if (!figures) return Unreadable{"El documento no tiene la estructura que corresponde a su tipo."};
  const DocumentType& type = *figures->type;
  const Json& identification = figures->members["identificacion"];
  const auto issued_at = moment_of(identification["fecEmi"], identification["horEmi"]);
  if (!issued_at) return lacks_date();
  if (!is_environment(figures->environment)) return lacks("/identificacion/ambiente");
  if (type.abilities.numbered && !parts_of(figures->control_number)) return lacks("/identificacion/numeroControl");

  FoundDocument document{
      .type = &type,
      .copy = {figures->environment, figures->generation_code, std::move(*payload), sighting.jws, sighting.seal},
      .control_number = figures->control_number,
      .issued_at = *issued_at,
      .issuer = taxpayer_of(figures->issuer),
      .receiver = taxpayer_of(figures->customer.value_or(Party())),
      .taxed = figures->vat == Vat::kWithheld ? Decimal() : figures->net_sales().taxed.rounded(2),
      .vat = figures->vat_amount().rounded(2),
      .total = figures->total.rounded(2),
      .is_declared = is_claimed_as_purchase(*figures) || is_declared_in_own_month(*figures),
      .may_be_deferred = is_claimed_as_purchase(*figures),
      .originals = originals_named_by(*figures),
      .warnings = doubts_about(sighting, copy, *figures)};
  if (!all_digits(document.issuer.number)) return lacks("/emisor/nit");
  find_place(*figures, document);
  return document;
}

Found found_invalidation(const Sighting& sighting, const Json& copy) {
  if (sighting.was_rejected && sighting.seal.empty()) {
    return Unreadable{std::string(kRejectedInvalidation)};
  }
  const Json whole = with_clean_texts(copy);
  const Json& identification = whole["identificacion"];
  const bool is_old = identification.find("fecAnula") != nullptr;
  const auto made_at =
      moment_of(identification[is_old ? "fecAnula" : "fecEmi"], identification[is_old ? "horAnula" : "horEmi"]);
  const auto document_code = typed_generation_code(whole["documento"]["codigoGeneracion"].text());
  if (!made_at) return lacks_date();
  if (!document_code) return lacks("/documento/codigoGeneracion");
  if (!is_environment(identification["ambiente"].text())) return lacks("/identificacion/ambiente");

  Json event = Json::object();
  for (const std::string_view section : {"identificacion", "emisor", "documento", "motivo"}) {
    event.add(section, whole[section]);
  }
  const int64_t reason = parse_integer(whole["motivo"]["tipoAnulacion"].decimal().text()).value_or(0);
  if (reason < 1 || reason > kInvalidationReasons) return lacks("/motivo/tipoAnulacion");
  return FoundInvalidation{
      .copy = {identification["ambiente"].text(), sighting.generation_code, event.dump(), sighting.jws, sighting.seal},
      .document_code = *document_code,
      .document_seal = sighting.seal_of_invalidated,
      .issuer = {.number = bare_number(whole["emisor"]["nit"].text())},
      .receiver = {.number = bare_number(whole["documento"]["numDocumento"].text())},
      .made_at = *made_at,
      .reason = static_cast<int>(reason),
      .replacement_code =
          typed_generation_code(whole["documento"]["codigoGeneracionR"].text()).value_or(GenerationCode())};
}

}  // namespace

std::string SignedCopy::file() const { return customer_file(payload, jws, seal.text); }

Found interpreted(const Sighting& sighting) {
  const Json copy = Json::parse(sighting.best_copy()).value();
  if (copy.find("detalleDTE"))
    return Unreadable{"Es un evento de contingencia, no un DTE, y no hace falta importarlo."};
  if (sighting.generation_code.empty()) return lacks("/identificacion/codigoGeneracion");
  return sighting.is_invalidation ? found_invalidation(sighting, copy) : found_document(sighting, copy);
}

std::vector<GenerationCode> originals_named_by(const Figures& figures) {
  std::set<GenerationCode> codes;
  const auto add = [&](std::string_view number) {
    const auto code = typed_generation_code(number);
    if (code && *code != figures.generation_code) codes.insert(*code);
  };
  for (const std::string& number : related_numbers(figures)) add(number);
  if (figures.type->abilities.settles) {
    for (const LineFigures& line : figures.lines) add(line.reference);
  }
  return {codes.begin(), codes.end()};
}

}  // namespace sudte::fiscal
