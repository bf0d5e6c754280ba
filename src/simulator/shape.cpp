#include "simulator/shape.hpp"

#include <algorithm>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace sudte::simulator {
namespace {

// In a mask, '9' stands for a digit, 'x' for an upper-case hex digit, and 'e' for a kind of establishment.
bool fits_mask(std::string_view text, std::string_view mask) {
  return std::ranges::equal(text, mask, [](char letter, char wanted) {
    const bool digit = letter >= '0' && letter <= '9';
    if (wanted == '9') return digit;
    if (wanted == 'x') return digit || (letter >= 'A' && letter <= 'F');
    if (wanted == 'e') return std::string_view("MBSP").find(letter) != std::string_view::npos;
    return letter == wanted;
  });
}

bool is_generation_code(const Json& value) { return fits_mask(value.text(), "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"); }

bool is_between(const Json& value, int64_t least, int64_t most) {
  return value.is_number() && value.integer() >= least && value.integer() <= most;
}

bool is_amount(const Json& number, int places) {
  constexpr int64_t kWholeDigits = 11;
  const auto parts = NumberParts::parse(number.text());
  return parts && parts->exponent >= -places && std::ssize(parts->digits) + parts->exponent <= kWholeDigits;
}

const std::string& tax_number_of(const Json& party) { return party[party.find("nit") ? "nit" : "numDocumento"].text(); }

class ShapeCheck {
 public:
  void require(bool holds, std::string_view section, std::string_view member = {}) {
    constexpr size_t kMaxFaults = 20;
    if (holds || faults_.size() == kMaxFaults) return;
    faults_.push_back(
        concat("Campo #/", section, member.empty() ? "" : "/", member, " no cumple el formato requerido"));
  }

  void require_texts(const Json& root, std::string_view section, std::initializer_list<std::string_view> members) {
    for (const std::string_view member : members) {
      const Json& value = root[section][member];
      require(value.is_string() && !value.text().empty(), section, member);
    }
  }

  void require_instant(const Json& root, std::string_view section, std::string_view date, std::string_view time) {
    const bool dated = parse_date(root[section][date].text()).has_value();
    require(dated, section, date);
    require(!dated || instant_in(root[section], date, time), section, time);
  }

  void require_identification(const Json& root, int oldest_version, int version) {
    const Json& identification = root["identificacion"];
    require(is_between(identification["version"], oldest_version, version), "identificacion", "version");
    require(is_one_of(identification["ambiente"].text(), {"00", "01"}), "identificacion", "ambiente");
    require(is_generation_code(identification["codigoGeneracion"]), "identificacion", "codigoGeneracion");
  }

  void require_amounts(const Json& part, std::string_view section, int places) {
    for (const auto& [name, value] : part.members()) {
      if (value.is_number()) require(is_amount(value, places), section, name);
    }
  }

  // Calls `check_row` with each row and its path.
  template <class CheckRow>
  void require_rows(const Json& root, std::string_view section, size_t most, CheckRow check_row) {
    const Json::Array& rows = root[section].elements();
    require(!rows.empty() && rows.size() <= most, section);
    for (size_t index = 0; index < rows.size(); ++index) {
      check_row(rows[index], concat(section, "/", std::to_string(index)));
    }
  }

  std::vector<std::string> take_faults() { return std::move(faults_); }

 private:
  std::vector<std::string> faults_;
};

void check_body(ShapeCheck& check, const Json& dte, const DocumentType& type) {
  const std::string_view summary = type.code == "09" ? "cuerpoDocumento" : "resumen";
  check.require(dte[summary][type.total].is_number(), summary, type.total);
  check.require_amounts(dte[summary], summary, 2);
  if (type.code == "09") return;
  const size_t most = is_one_of(type.code, {"07", "08"}) ? 500 : 2000;
  int64_t position = 0;
  check.require_rows(dte, "cuerpoDocumento", most, [&](const Json& line, std::string_view path) {
    check.require(line["numItem"].integer() == ++position, path, "numItem");
    check.require_amounts(line, path, Decimal::kPlaces);
  });
}

}  // namespace

std::vector<std::string> document_shape_faults(const Json& dte, const DocumentType& type) {
  ShapeCheck check;
  check.require_identification(dte, type.version, type.version);
  check.require_instant(dte, "identificacion", "fecEmi", "horEmi");
  const Json& identification = dte["identificacion"];
  const std::string& number = identification["numeroControl"].text();
  check.require(
      type.has_control_number ? is_control_number(number) && number.substr(4, 2) == type.code : number.empty(),
      "identificacion", "numeroControl");
  check.require(is_between(identification["tipoOperacion"], 1, type.allows_contingency ? 2 : 1), "identificacion",
                "tipoOperacion");
  check.require_texts(dte, "emisor", {"nombre"});
  if (!is_one_of(type.code, {"01", "17", "18"})) check.require_texts(dte, "receptor", {"nombre"});
  check.require(character_count(customer_number(dte)) <= 20, "receptor", "numDocumento");
  if (is_one_of(type.code, {"05", "06", "18"})) {
    check.require_rows(dte, "documentoRelacionado", 50, [&](const Json& related, std::string_view path) {
      check.require(parse_date(related["fechaEmision"].text()).has_value(), path, "fechaEmision");
    });
  }
  check_body(check, dte, type);
  return check.take_faults();
}

std::vector<std::string> contingency_shape_faults(const Json& event) {
  constexpr int64_t kOtherCause = 5;
  ShapeCheck check;
  // MH's schema says version 4, and its Normativa 3.
  check.require_identification(event, 3, 4);
  check.require_instant(event, "identificacion", "fTransmision", "hTransmision");
  check.require_texts(event, "emisor", {"nombre", "nombreResponsable", "tipoDocResponsable", "numeroDocResponsable"});
  check.require_rows(event, "detalleDTE", 1000, [&](const Json& listed, std::string_view path) {
    check.require(is_generation_code(listed["codigoGeneracion"]), path, "codigoGeneracion");
  });
  check.require_instant(event, "motivo", "fInicio", "hInicio");
  check.require_instant(event, "motivo", "fFin", "hFin");
  const Json& cause = event["motivo"]["tipoContingencia"];
  check.require(is_between(cause, 1, kOtherCause), "motivo", "tipoContingencia");
  if (cause.integer() == kOtherCause) check.require_texts(event, "motivo", {"motivoContingencia"});
  return check.take_faults();
}

std::vector<std::string> invalidation_shape_faults(const Json& event) {
  ShapeCheck check;
  check.require_identification(event, 3, 3);
  check.require_instant(event, "identificacion", "fecEmi", "horEmi");
  check.require_texts(event, "documento", {"tipoDte", "codigoGeneracion", "selloRecibido", "fecEmi"});
  check.require(is_between(event["motivo"]["tipoAnulacion"], 1, 3), "motivo", "tipoAnulacion");
  check.require_texts(event, "motivo",
                      {"nombreResponsable", "tipDocResponsable", "numDocResponsable", "nombreSolicita",
                       "tipDocSolicita", "numDocSolicita"});
  return check.take_faults();
}

bool is_nit(std::string_view text) { return all_digits(text) && (text.size() == 9 || text.size() == 14); }

bool is_control_number(std::string_view text) { return fits_mask(text, "DTE-99-e999P999-999999999999999"); }

std::optional<Instant> instant_in(const Json& part, std::string_view date_member, std::string_view time_member) {
  const std::string text = concat(part[date_member].text(), "T", part[time_member].text());
  if (!fits_mask(text, "9999-99-99T99:99:99")) return std::nullopt;
  return parse_rfc3339(text + "-06:00");
}

const std::string& issuer_nit(const Json& dte) { return tax_number_of(dte["emisor"]); }

const Json& customer_of(const Json& dte) { return dte[type_code(dte) == "18" ? "documento" : "receptor"]; }

const std::string& customer_number(const Json& dte) { return tax_number_of(customer_of(dte)); }

}  // namespace sudte::simulator
