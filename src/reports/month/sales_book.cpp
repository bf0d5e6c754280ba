#include <array>

#include "fiscal/types.hpp"
#include "reports/month/book.hpp"

namespace sudte::reports {
namespace {

constexpr auto kSalesBookColumns = std::to_array<SheetColumn>({{"Fecha"},
                                                               {"Tipo de documento"},
                                                               {"Número de control"},
                                                               {"Código de generación"},
                                                               {"Sello de recepción"},
                                                               {"Referencia"},
                                                               {"Cliente"},
                                                               {"Documento del cliente"},
                                                               {"NRC"},
                                                               {"Estado"},
                                                               {"Ventas exentas"},
                                                               {"Ventas no sujetas"},
                                                               {"Ventas gravadas sin IVA"},
                                                               {"Débito fiscal"},
                                                               {"Exportaciones a Centroamérica"},
                                                               {"Exportaciones fuera de Centroamérica"},
                                                               {"Exportaciones de servicios"},
                                                               {"Ventas a zonas francas"},
                                                               {"Ventas a cuenta de terceros"},
                                                               {"IVA a cuenta de terceros"},
                                                               {"Otros tributos"},
                                                               {"Total de la operación"},
                                                               {"IVA percibido"},
                                                               {"IVA retenido"},
                                                               {"Cargos y abonos no gravados"},
                                                               {"Total a pagar"}});

class SalesBook final : public Sheet {
 public:
  SalesBook(const books::Totals& totals, TemporaryFile& out) : totals_(totals), writer_(csv_tables({}, out)) {
    writer_->begin_table("", kSalesBookColumns);
  }

  bool wants(books::Section section) const override { return section <= books::Section::kExports; }

  void add(const books::Row& row) override {
    if (row.standing == books::Standing::kLeftOut) return;
    const books::Identity& document = row.document;
    sum_ += row.net();
    writer_->add(joined_cells(
        {document.date, std::string(fiscal::current(row.type).name), document.control_number.text(),
         document.generation_code.text(), document.seal, row.external_id, row.party.name, printed_identity(row.party),
         row.party.nrc, row.standing == books::Standing::kValid ? "Vigente" : "Invalidado"},
        amount_cells(row.net(), row.net())));
  }

  // The totals have the debit that is declared, which may be some cents from the sum of each factura's.
  bool end_pass() override {
    const books::Amounts consumers = totals_.net(books::Section::kConsumerSales);
    books::Amounts declared = sum_;
    for (const auto& [taxed, vat] : {std::pair(kTaxed, kVat), std::pair(kForeignTaxed, kForeignVat)}) {
      const books::NetAndVat split = books::split_consumer_sales(consumers.sum(taxed, vat));
      declared[taxed] += split.net - consumers[taxed];
      declared[vat] += split.vat - consumers[vat];
    }
    writer_->add_total(joined_cells(label_cells(10, 0, "Totales"), amount_cells(declared, sum_)));
    return false;
  }

 private:
  using enum books::Amount;

  static SheetRow amount_cells(const books::Amounts& declared, const books::Amounts& stated) {
    return {declared[kExempt],
            declared[kNotSubject],
            declared[kTaxed],
            declared[kVat],
            declared[kRegionalExports],
            declared[kOtherExports],
            declared[kServiceExports],
            declared[kFreeZoneSales],
            declared.sum(kForeignTaxed, kDomiciledTaxed, kDomiciledUntaxed),
            declared.sum(kForeignVat, kDomiciledVat),
            stated[kOtherTaxes],
            stated.own_total() + stated.third_party_total() + stated[kOtherTaxes],
            stated[kPerceived],
            stated[kWithheldByCustomer],
            stated[kCharges],
            stated[kPayable]};
  }

  const books::Totals& totals_;
  std::unique_ptr<TableWriter> writer_;
  books::Amounts sum_;
};

}  // namespace

std::unique_ptr<Sheet> sales_book(const books::Totals& totals, TemporaryFile& out) {
  return std::make_unique<SalesBook>(totals, out);
}

}  // namespace sudte::reports
