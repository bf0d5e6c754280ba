#include <array>
#include <iomanip>
#include <sstream>
#include <utility>

#include "base/text.hpp"
#include "reports/month.hpp"
#include "reports/month/cells.hpp"
#include "reports/month/vat_amounts.hpp"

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
std::string customer_id(const fiscal::Party& customer) {
  const std::string& id = customer.document_number;
  switch (tax_id_kind(customer)) {
    case TaxIdKind::kNit:
      return concat(id.substr(0, 4), "-", id.substr(4, 6), "-", id.substr(10, 3), "-", id.substr(13));
    case TaxIdKind::kDui: return concat(id.substr(0, 8), "-", id.substr(8));
    case TaxIdKind::kOther: return id;
  }
  invariant_failed("TaxIdKind out of range");
}

BookTexts book_texts(const Entry& entry) {
  const fiscal::Figures& figures = entry.figures;
  const fiscal::Party customer = figures.customer.value_or(fiscal::Party());
  return {figures.date,
          std::string(figures.type->name),
          figures.control_number.text(),
          figures.generation_code.text(),
          std::string(entry.seal),
          std::string(entry.external_id),
          customer.name,
          customer_id(customer),
          customer.nrc,
          entry.invalidated ? "Invalidado" : "Vigente"};
}

BookAmounts book_amounts(const fiscal::Figures& figures) {
  const VatAmounts amounts = vat_amounts_of(figures);
  BookAmounts row{amounts.exempt,
                  amounts.not_subject,
                  amounts.taxed,
                  amounts.vat,
                  amounts.central_american_exports,
                  amounts.other_exports,
                  amounts.service_exports,
                  amounts.free_zone_sales,
                  amounts.foreign_principal_sales + amounts.local_principal_sales,
                  amounts.foreign_principal_vat + amounts.local_principal_vat,
                  figures.operation - amounts.sales_with_vat(),
                  figures.operation,
                  figures.vat_perceived,
                  figures.vat_withheld,
                  figures.charges,
                  figures.total};
  for (Decimal& amount : row) amount = figures.type->role.with_sign(amount);
  return row;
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
  bool wants(const fiscal::DocumentType& type, bool /*invalidated*/) const override {
    return type.role.may_be_in_sales_book();
  }

  std::string add(const Entry& entry) override {
    if (!wants(*entry.figures.type, entry.invalidated) || !entry.figures.concerns_a_sale()) return {};
    const BookAmounts amounts = entry.invalidated ? BookAmounts{} : book_amounts(entry.figures);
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
