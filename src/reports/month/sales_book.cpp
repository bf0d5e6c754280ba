#include <array>
#include <iomanip>
#include <sstream>
#include <utility>

#include "base/text.hpp"
#include "fiscal/dte.hpp"
#include "fiscal/types.hpp"
#include "reports/month.hpp"
#include "reports/month/cells.hpp"
#include "reports/month/figures.hpp"

namespace sudte::reports {
namespace {

// The byte order mark is what makes Excel read UTF-8.
constexpr std::string_view kBookHeader =
    "\xEF\xBB\xBF"
    "Fecha,Tipo de documento,Número de control,Código de generación,Sello de recepción,Referencia,Cliente,"
    "Documento del cliente,NRC,Estado,"
    "Ventas exentas,Ventas no sujetas,Ventas gravadas sin IVA,Débito fiscal,Exportaciones a Centroamérica,"
    "Exportaciones fuera de Centroamérica,Exportaciones de servicios,Ventas a zonas francas,"
    "Ventas a cuenta de terceros,IVA a cuenta de terceros,Otros tributos,Total de la operación,"
    "IVA percibido,IVA retenido,Cargos y abonos no gravados,Total a pagar\r\n";

using BookTexts = std::array<std::string, 10>;
using BookAmounts = std::array<Decimal, 16>;

// With its hyphens, a number keeps its leading zero in a spreadsheet.
std::string customer_id(const Json& dte) {
  const std::string& id = fiscal::customer_number_of(dte);
  switch (customer_id_kind(dte)) {
    case TaxIdKind::kNit:
      return concat(id.substr(0, 4), "-", id.substr(4, 6), "-", id.substr(10, 3), "-", id.substr(13));
    case TaxIdKind::kDui: return concat(id.substr(0, 8), "-", id.substr(8));
    case TaxIdKind::kOther: return id;
  }
  invariant_failed("TaxIdKind out of range");
}

BookTexts book_texts(const Entry& entry) {
  const Json& dte = entry.dte;
  return {fiscal::date_of(dte),
          std::string(fiscal::find_type(fiscal::type_of(dte))->name),
          dte["identificacion"]["numeroControl"].text(),
          fiscal::generation_code_of(dte),
          std::string(entry.seal),
          std::string(entry.external_id),
          fiscal::customer_name_of(dte),
          customer_id(dte),
          fiscal::customer_of(dte)["nrc"].text(),
          entry.invalidated ? "Invalidado" : "Vigente"};
}

BookAmounts book_amounts(const Json& dte) {
  const Figures figures = figures_of(dte);
  const Json& summary = dte["resumen"];
  const Decimal operation = summary["montoTotalOperacion"].decimal();
  BookAmounts amounts{figures.exempt,
                      figures.not_subject,
                      figures.taxed,
                      figures.vat,
                      figures.central_american_exports,
                      figures.other_exports,
                      figures.service_exports,
                      figures.free_zone_sales,
                      figures.foreign_principal_sales + figures.local_principal_sales,
                      figures.foreign_principal_vat + figures.local_principal_vat,
                      operation - figures.sales_with_vat(),
                      operation,
                      summary["ivaPerci"].decimal(),
                      summary["ivaRete"].decimal(),
                      summary["totalNoGravado"].decimal(),
                      fiscal::total_of(dte)};
  const std::string& type = fiscal::type_of(dte);
  if (type == "05" || type == "18") {
    for (Decimal& amount : amounts) amount = -amount;
  }
  return amounts;
}

std::string book_row(const BookTexts& texts, const BookAmounts& amounts) {
  std::ostringstream row;
  const char* separator = "";
  for (const std::string& text : texts) {
    row << std::exchange(separator, ",");
    if (!text.empty()) row << std::quoted(inert_text(text), '"', '"');
  }
  for (const Decimal amount : amounts) row << ',' << amount.fixed(2);
  row << "\r\n";
  return std::move(row).str();
}

class SalesBook final : public Sheet {
 public:
  bool wants(std::string_view type, bool /*invalidated*/) const override {
    return type == "01" || type == "03" || type == "05" || type == "06" || type == "11" || type == "18";
  }

  std::string add(const Entry& entry) override {
    if (!wants(fiscal::type_of(entry.dte), entry.invalidated) || !concerns_a_sale(entry.dte)) return {};
    const BookAmounts amounts = entry.invalidated ? BookAmounts{} : book_amounts(entry.dte);
    for (size_t column = 0; column < amounts.size(); ++column) totals_[column] += amounts[column];
    return after_header(book_row(book_texts(entry), amounts));
  }

  std::string finish() override { return after_header(book_row({"Totales"}, totals_)); }

 private:
  std::string after_header(std::string_view row) { return concat(std::exchange(unsent_header_, {}), row); }

  std::string_view unsent_header_ = kBookHeader;
  BookAmounts totals_;
};

}  // namespace

std::unique_ptr<Sheet> sales_book() { return std::make_unique<SalesBook>(); }

}  // namespace sudte::reports
