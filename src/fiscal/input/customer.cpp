#include "fiscal/input/customer.hpp"

#include <array>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal {
namespace {

class PartyReader {
 public:
  PartyReader(const Field& field, const Shape& shape, const Catalogs& catalogs)
      : reader_(field), shape_(shape), catalogs_(catalogs) {}

  Json read() {
    const std::string name = ask("name", "nombre").text(250);
    const IdentityDocument document = identity();
    const std::string activity_code = code(ask("activity_code", "codActividad"), Catalog::kActivities);
    const std::string country = code(ask("country", "nombrePais"), Catalog::kCountries);
    const bool local = country.empty() || country == kElSalvador;
    const std::string site = code(reader_.optional("establishment_type"), Catalog::kEstablishmentTypes);
    const Field address = ask("address", shape_.has("complemento") ? "complemento" : "direccion");
    Json party =
        pick(shape_,
             {{"nombre", Json::or_null(name)},
              {"nombreComercial", Json::or_null(reader_.optional("trade_name").text(150))},
              {"tipoDocumento", Json::or_null(document.type)},
              {"numDocumento", Json::or_null(document.number)},
              {"nit", document.number},
              {"nrc", Json::or_null(read_nrc(reader_.optional("nrc")))},
              {"codActividad", Json::or_null(activity_code)},
              {"descActividad", Json::or_null(activity(activity_code))},
              {"direccion", shape_.has("complemento") ? Json() : local_address(address)},
              {"complemento", shape_.has("complemento") ? foreign_street(address) : ""},
              {"telefono", Json::or_null(read_phone(reader_.optional("phone")))},
              {"correo", Json::or_null(read_email(ask("email", "correo")))},
              {"codPais", Json::or_null(country.empty() && needs("codPais") ? kElSalvador : country)},
              {"nombrePais", Json::or_null(catalogs_.name_of(Catalog::kCountries, country))},
              {"tipoPersona", read_numeric_code(ask("person_type", "tipoPersona"), catalogs_, Catalog::kPersonTypes)},
              {"codDomiciliado", read_numeric_code(reader_.optional("tax_domicile"), catalogs_, Catalog::kTaxDomiciles)
                                     .value_or(local ? 1 : 2)},
              {"tipoEstablecimiento", site.empty() ? "02" : site}});
    reader_.finish();
    return party;
  }

 private:
  bool needs(std::string_view mh_name) const {
    const Shape* place = shape_.find(mh_name);
    return place != nullptr && !place->nullable;
  }

  Field ask(std::string_view member, std::string_view mh_name) {
    return needs(mh_name) ? reader_.required(member) : reader_.optional(member);
  }

  std::string code(const Field& field, Catalog catalog) const { return read_code(field, catalogs_, catalog); }

  IdentityDocument identity() {
    const bool takes_only_nit = shape_.has("nit");
    const Field type = reader_.optional("document_type");
    IdentityDocument document =
        read_identity(type, ask("document_number", takes_only_nit ? "nit" : "numDocumento"), catalogs_);
    if (takes_only_nit && !document.type.empty() && document.type != kNit && document.type != kDui) {
      type.fault("Este tipo de documento exige el NIT del cliente (`36`), o su DUI (`13`) si hace de NIT.");
    }
    return document;
  }

  std::string activity(const std::string& activity_code) {
    const bool unnamed = activity_code.empty() && !shape_.has("codActividad");
    std::string name = (unnamed ? ask("activity", "descActividad") : reader_.optional("activity")).text(5, 150);
    return name.empty() ? std::string(catalogs_.name_of(Catalog::kActivities, activity_code)) : name;
  }

  Json local_address(const Field& field) const {
    const bool kept = needs("direccion") || (shape_.has("direccion") && field.says_something());
    const Address address = read_address(kept ? field : field.muted(), kAddressMembers, catalogs_);
    return kept ? address_json(address, kMhAddressMembers) : Json();
  }

  static std::string foreign_street(const Field& field) {
    if (!field.present()) return {};
    Reader address(field);
    std::string street = address.required("street").text(200);
    address.refuse(std::to_array<std::string_view>({"department", "municipality", "district"}),
                   "Una dirección en el extranjero solo lleva su texto (`street`).");
    address.finish();
    return street;
  }

  Reader reader_;
  const Shape& shape_;
  const Catalogs& catalogs_;
};

// The first related document of this account that identifies its customer, or else the first that has one.
const Party* customer_source(const SaleInput& input) {
  const Party* source = nullptr;
  for (const Relation& relation : input.related) {
    if (!relation.original || !relation.original->figures.customer) continue;
    const Party& customer = *relation.original->figures.customer;
    if (!customer.document_number.empty()) return &customer;
    if (!source) source = &customer;
  }
  return source;
}

Json inherit_customer(const Field& field, const Party& customer, const Shape& shape, const Catalogs& catalogs) {
  const Json member = as_customer_member(customer, shape.has("complemento"));
  FaultLog log;
  Json party = PartyReader(Field(member, field.pointer(), log), shape, catalogs).read();
  if (!log.empty()) {
    field.fault(concat("Indique el cliente: el del documento relacionado no sirve para este tipo (revise `",
                       log.faults().front().pointer, "`)."));
  }
  return party;
}

}  // namespace

Json as_customer_member(const Party& party, bool is_abroad) {
  // An address abroad is of no use at home, nor the other way round.
  const bool address_fits = is_abroad == party.address.department.empty();
  Json address = Json::object({{"street", address_fits ? Json::or_null(party.address.street) : Json()}});
  if (!is_abroad) {
    address.add(
        {{"department", Json::or_null(party.address.department)}, {"district", Json::or_null(party.address.district)}});
  }
  return Json::object({{"name", Json::or_null(party.name)},
                       {"trade_name", Json::or_null(party.trade_name)},
                       {"document_type", Json::or_null(party.document_type)},
                       {"document_number", Json::or_null(party.document_number)},
                       {"nrc", Json::or_null(party.nrc)},
                       {"activity_code", Json::or_null(party.activity_code)},
                       {"activity", Json::or_null(party.activity)},
                       {"phone", Json::or_null(party.phone)},
                       {"email", Json::or_null(party.email)},
                       {"country", Json::or_null(party.country)},
                       {"person_type", party.person_type},
                       {"address", std::move(address)}});
}

std::string usual_identity_type(const SaleInput& input) {
  if (!input.relating().adjusts || !input.relating().lists(input.related_type())) return {};
  if (current(input.related_type()).reader.layout["receptor"].has("nit")) return std::string(kNit);
  const Party* source = customer_source(input);
  return source ? source->document_type : "";
}

Json read_customer(SaleInput& input) {
  const Shape& shape = input.layout()[layout::customer_section(input.layout())];
  const Field field = input.sale.optional("customer");
  if (field.says_something()) {
    Json party = PartyReader(field, shape, input.catalogs()).read();
    // Nine digits are a DUI, or the NIT that it serves as.
    const bool is_guessed = party["tipoDocumento"].text() == kDui && !field["document_type"].present();
    if (is_guessed && usual_identity_type(input) == kNit) party.set("tipoDocumento", kNit);
    return party;
  }
  if (field.present()) PartyReader(field.muted(), shape, input.catalogs()).read();
  if (const Party* source = customer_source(input)) return inherit_customer(field, *source, shape, input.catalogs());
  // A related document that was not found might have supplied it.
  const bool might_inherit = !input.related.empty() && input.related.front().number.empty();
  if (!shape.nullable && !might_inherit) field.fault("Este tipo de documento exige los datos del cliente.");
  return {};
}

}  // namespace sudte::fiscal
