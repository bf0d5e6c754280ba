#include <array>

#include "base/text.hpp"
#include "reports/month/book.hpp"

namespace sudte::reports {
namespace {

constexpr auto kTaxpayerColumns = std::to_array<SheetColumn>({
    kRowNumberColumn,
    kDayColumn,
    kTypeColumn,
    kControlNumberColumn,
    {"Formulario único", 42},
    {"Cliente o mandante", 190},
    {"NRC", 40},
    book_amount("Ventas exentas", 58),
    book_amount("Ventas gravadas", 58),
    book_amount("Débito fiscal", 58),
    book_amount("Ventas por cuenta de terceros", 60),
    book_amount("Débito fiscal de terceros", 58),
    book_amount("IVA percibido", 58),
    book_amount("Total con IVA", 60),
    book_amount("Ventas no sujetas", 58),
    kGenerationCodeColumn,
    {"NIT o DUI"},
    kRemarkColumn,
});

constexpr auto kSalesSummaryColumns = std::to_array<SheetColumn>({
    {"Concepto", 280},
    book_amount("Ventas exentas", 70),
    book_amount("Ventas no sujetas", 70),
    book_amount("Exportaciones", 70),
    book_amount("Ventas gravadas sin IVA", 70),
    book_amount("Débito fiscal", 70),
});

class TaxpayersBook final : public Sheet {
 public:
  explicit TaxpayersBook(BookParts parts) : totals_(parts.totals), writer_(std::move(parts.writer)) {
    writer_->begin_table("Operaciones del mes", kTaxpayerColumns);
  }

  bool wants(books::Section section) const override {
    using enum books::Section;
    return section == kTaxpayerSales || section == kSettlementsIssued || section == kSettlementsReceived;
  }

  void add(const books::Row& row) override {
    if (row.standing == books::Standing::kLeftOut) return;
    sum_ += row.net();
    writer_->add(joined_cells(
        {++rows_, day_of(row), row.type.text(), row.document.control_number.text(), "", row.party.name, row.party.nrc},
        amount_cells(row.net()), {row.document.generation_code.text(), printed_identity(row.party), remark(row)}));
  }

  bool end_pass() override {
    writer_->add_total(joined_cells(label_cells(7, 5, "Totales"), amount_cells(sum_)));
    add_summary();
    writer_->finish(kAccountantsSignature);
    return false;
  }

 private:
  using enum books::Amount;

  // The exports are those of a comprobante de liquidación, and have no column here.
  static SheetRow amount_cells(const books::Amounts& amounts) {
    return {amounts[kExempt] + amounts.exports(),
            amounts[kTaxed],
            amounts[kVat],
            amounts.sum(kForeignTaxed, kDomiciledTaxed, kDomiciledUntaxed),
            amounts.sum(kForeignVat, kDomiciledVat),
            amounts[kPerceived],
            amounts.own_total() + amounts.third_party_total(),
            amounts[kNotSubject]};
  }

  static std::string remark(const books::Row& row) {
    std::string usual = remark_on(row);
    if (!usual.empty()) return usual;
    if (row.section == books::Section::kSettlementsIssued) {
      return concat("Liquida ", row.amounts[kPayable].fixed(2), " de ventas que ya tienen su propia fila");
    }
    if (row.section == books::Section::kSettlementsReceived) return "Ventas propias, liquidadas por este mandatario";
    return row.is_for_domiciled ? "Por cuenta de " + row.principal.name : "";
  }

  static books::Amounts taxed_alone(books::NetAndVat sales) {
    books::Amounts amounts;
    amounts[kTaxed] = sales.net;
    amounts[kVat] = sales.vat;
    return amounts;
  }

  static SheetRow summary_cells(const char* name, const books::Amounts& amounts) {
    return {name, amounts[kExempt], amounts[kNotSubject], amounts.exports(), amounts[kTaxed], amounts[kVat]};
  }

  void add_summary() {
    using enum books::Section;
    const books::Amounts taxpayers = totals_.net(kTaxpayerSales);
    books::Amounts consumers = totals_.net(kConsumerSales);
    consumers += totals_.net(kExports);
    const books::NetAndVat own = books::split_consumer_sales(consumers.sum(kTaxed, kVat));
    consumers[kTaxed] = own.net;
    consumers[kVat] = own.vat;

    writer_->begin_table("Resumen del mes", kSalesSummaryColumns);
    books::Amounts declared;
    const auto declare = [&](const char* name, const books::Amounts& amounts) {
      writer_->add(summary_cells(name, amounts));
      declared += amounts;
    };
    declare("Ventas propias a contribuyentes", taxpayers);
    declare("Ventas propias a consumidores, y exportaciones", consumers);
    declare("Ventas propias liquidadas por mandatarios", totals_.net(kSettlementsReceived));
    declare("Operaciones especiales", totals_.net(kSpecialOperations));
    declare("Por cuenta de no domiciliados, a contribuyentes",
            taxed_alone({taxpayers[kForeignTaxed], taxpayers[kForeignVat]}));
    declare("Por cuenta de no domiciliados, a consumidores",
            taxed_alone(books::split_consumer_sales(consumers.sum(kForeignTaxed, kForeignVat))));
    writer_->add_total(summary_cells("Total que declara el contribuyente", declared));

    const auto add_domiciled = [&](const char* name, const books::Amounts& amounts) {
      writer_->add({name, amounts[kDomiciledUntaxed], "", "", amounts[kDomiciledTaxed], amounts[kDomiciledVat]});
    };
    add_domiciled("Por cuenta de domiciliados, a contribuyentes (las declara el tercero)", taxpayers);
    add_domiciled("Por cuenta de domiciliados, a consumidores (las declara el tercero)", consumers);
  }

  const books::Totals& totals_;
  std::unique_ptr<TableWriter> writer_;
  int64_t rows_ = 0;
  books::Amounts sum_;
};

}  // namespace

std::unique_ptr<Sheet> taxpayers_book(BookParts parts) { return std::make_unique<TaxpayersBook>(std::move(parts)); }

}  // namespace sudte::reports
