#include "fiscal/issuer.hpp"

#include <algorithm>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {
namespace {

constexpr size_t kMaxEstablishments = 4000;
constexpr size_t kMaxPointsOfSale = 1000;
constexpr auto kNumberingNames = enum_names<Numbering>("establishment", "issuer", "point_of_sale_and_type");

// One of the letters, and three digits.
std::string read_site_code(const Field& field, std::string_view letters, std::string_view rule) {
  std::string code = field.code();
  if (code.size() == 4 && letters.find(code[0]) != std::string_view::npos && all_digits(code.substr(1))) return code;
  if (field.present()) field.fault(std::string(rule));
  return {};
}

// Each limit is the strictest that any type or event sets.
TradeDetails read_trade_details(Reader& reader, const Catalogs& catalogs) {
  TradeDetails details{.trade_name = reader.optional("trade_name").text(2, 150),
                       .activity_code = read_code(reader.optional("activity_code"), catalogs, Catalog::kActivities),
                       .activity = reader.optional("activity").text(5, 150),
                       .phone = read_phone(reader.optional("phone"))};
  if (details.activity.empty() && !details.activity_code.empty()) {
    details.activity = catalogs.name_of(Catalog::kActivities, details.activity_code);
  }
  return details;
}

Establishment read_establishment(const Field& field, const Issuer& so_far, const Catalogs& catalogs,
                                 const MoreOfEstablishment& read_more) {
  Reader reader(field);
  const Field code = reader.required("code");
  Establishment establishment{.code = read_establishment_code(code)};
  if (!establishment.code.empty() && so_far.find_establishment(establishment.code)) code.fault("Está repetido.");
  for (const Field& point : reader.required("points_of_sale").elements(kMaxPointsOfSale)) {
    std::string name = read_point_of_sale_code(point);
    if (std::ranges::count(establishment.points_of_sale, name) > 0) point.fault("Está repetido.");
    establishment.points_of_sale.push_back(std::move(name));
  }
  establishment.address = read_address(reader.required("address"), kAddressMembers, catalogs);
  establishment.own = read_trade_details(reader, catalogs);
  if (field["activity"].present()) field["activity_code"].require();
  if (read_more) read_more(reader, establishment.code);
  reader.finish();
  return establishment;
}

// Its limits too are the strictest.
Issuer read_taxpayer(const Field& field, const Catalogs& catalogs) {
  Issuer issuer;
  if (!field.present()) return issuer;
  Reader reader(field);
  issuer.nit = read_nit(reader.required("nit"));
  issuer.nrc = read_nrc(reader.optional("nrc"));
  issuer.name = reader.required("name").text(250);
  TradeDetails details = read_trade_details(reader, catalogs);
  for (const std::string_view name : {"activity_code", "phone"}) field[name].require();
  issuer.trade_name = std::move(details.trade_name);
  issuer.activity_code = std::move(details.activity_code);
  issuer.activity = std::move(details.activity);
  issuer.phone = std::move(details.phone);
  issuer.email = read_email(reader.required("email"));
  const Field income_kind = reader.optional("income_kind");
  issuer.income_kind = static_cast<int>(income_kind.integer(1, 13).value_or(issuer.income_kind));
  if (!is_income_kind(issuer.income_kind)) income_kind.fault("El F-07 admite los tipos de ingreso 1 a 10, 12 y 13.");
  reader.finish();
  return issuer;
}

Establishment stored_establishment(const Json& stored) {
  const Json& address = stored["address"];
  Establishment establishment{.code = stored["code"].text(),
                              .address = {address["department"].text(), address["municipality"].text(),
                                          address["district"].text(), address["street"].text()},
                              .own = {stored["trade_name"].text(), stored["activity_code"].text(),
                                      stored["activity"].text(), stored["phone"].text()}};
  for (const Json& point : stored["points_of_sale"].elements()) establishment.points_of_sale.push_back(point.text());
  return establishment;
}

}  // namespace

const Establishment* Issuer::find_establishment(std::string_view code) const {
  const auto found = std::ranges::find(establishments, code, &Establishment::code);
  return found == establishments.end() ? nullptr : &*found;
}

TradeDetails Issuer::details_at(std::string_view establishment) const {
  TradeDetails details{trade_name, activity_code, activity, phone};
  const Establishment* found = find_establishment(establishment);
  if (!found) return details;
  for (const auto member :
       {&TradeDetails::trade_name, &TradeDetails::activity_code, &TradeDetails::activity, &TradeDetails::phone}) {
    if (!(found->own.*member).empty()) details.*member = found->own.*member;
  }
  return details;
}

std::string read_establishment_code(const Field& field) {
  return read_site_code(field, "MSBP",
                        "Debe ser el código que asignó Hacienda: M, S, B o P y tres dígitos, como M001.");
}

std::string read_point_of_sale_code(const Field& field) {
  return read_site_code(field, "P", "Debe ser el código que asignó Hacienda: P y tres dígitos, como P001.");
}

Checked<Issuer> read_issuer(const Json& account, const Catalogs& catalogs) {
  FaultLog log;
  Reader reader(account, log);
  Issuer issuer = read_issuer(reader, catalogs);
  reader.finish();
  return log.verdict(std::move(issuer));
}

Issuer read_issuer(Reader& reader, const Catalogs& catalogs, const MoreOfEstablishment& read_more) {
  Issuer issuer = read_taxpayer(reader.required("issuer"), catalogs);
  issuer.responsible = read_person(reader.required("responsible"), catalogs);
  for (const Field& field : reader.required("establishments").elements(kMaxEstablishments)) {
    issuer.establishments.push_back(read_establishment(field, issuer, catalogs, read_more));
  }
  issuer.numbering = reader.optional("numbering")
                         .choice<Numbering>({{kNumberingNames.all[0], Numbering::kEstablishment},
                                             {kNumberingNames.all[1], Numbering::kIssuer},
                                             {kNumberingNames.all[2], Numbering::kPointOfSaleAndType}})
                         .value_or(issuer.numbering);
  issuer.is_strict = reader.optional("strict").boolean().value_or(false);
  return issuer;
}

Json to_json(const Issuer& issuer) {
  Json::Array establishments;
  for (const Establishment& establishment : issuer.establishments) {
    establishments.push_back(Json::object({{"code", establishment.code},
                                           {"points_of_sale", establishment.points_of_sale},
                                           {"address", address_json(establishment.address, kAddressMembers)},
                                           {"trade_name", Json::or_null(establishment.own.trade_name)},
                                           {"activity_code", Json::or_null(establishment.own.activity_code)},
                                           {"activity", Json::or_null(establishment.own.activity)},
                                           {"phone", Json::or_null(establishment.own.phone)}}));
  }
  return Json::object({
      {"issuer", Json::object({{"nit", issuer.nit},
                               {"nrc", Json::or_null(issuer.nrc)},
                               {"name", issuer.name},
                               {"trade_name", Json::or_null(issuer.trade_name)},
                               {"activity_code", issuer.activity_code},
                               {"activity", issuer.activity},
                               {"phone", issuer.phone},
                               {"email", issuer.email},
                               {"income_kind", issuer.income_kind}})},
      {"responsible", Json::object({{"name", issuer.responsible.name},
                                    {"document_type", issuer.responsible.document_type},
                                    {"document_number", issuer.responsible.document_number}})},
      {"establishments", std::move(establishments)},
      {"numbering", kNumberingNames(issuer.numbering)},
      {"strict", issuer.is_strict},
  });
}

Issuer issuer_from_stored(const Json& stored) {
  const Json& taxpayer = stored["issuer"];
  const Json& responsible = stored["responsible"];
  Issuer issuer{
      .nit = Nit(taxpayer["nit"].text()),
      .nrc = taxpayer["nrc"].text(),
      .name = taxpayer["name"].text(),
      .trade_name = taxpayer["trade_name"].text(),
      .activity_code = taxpayer["activity_code"].text(),
      .activity = taxpayer["activity"].text(),
      .phone = taxpayer["phone"].text(),
      .email = taxpayer["email"].text(),
      .income_kind = static_cast<int>(taxpayer["income_kind"].integer()),
      .responsible = {responsible["name"].text(), responsible["document_type"].text(),
                      responsible["document_number"].text()},
  };
  for (const Json& establishment : stored["establishments"].elements()) {
    issuer.establishments.push_back(stored_establishment(establishment));
  }
  issuer.numbering = kNumberingNames.parse(stored["numbering"].text()).value_or(issuer.numbering);
  issuer.is_strict = stored["strict"].is_true();
  return issuer;
}

}  // namespace sudte::fiscal
