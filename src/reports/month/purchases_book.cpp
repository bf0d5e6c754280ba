#include <algorithm>
#include <array>

#include "reports/month/book.hpp"

namespace sudte::reports {
namespace {

constexpr auto kPurchaseBookColumns = std::to_array<SheetColumn>({
    kRowNumberColumn,
    kDayColumn,
    kTypeColumn,
    kControlNumberColumn,
    {"NRC", 36},
    {"NIT o DUI del sujeto excluido", 68},
    {"Proveedor", 136},
    book_amount("Exentas locales", 50),
    book_amount("Exentas importadas", 46),
    book_amount("Exentas de Centroamérica", 51),
    book_amount("Gravadas locales"),
    book_amount("Gravadas importadas", 48),
    book_amount("Gravadas de Centroamérica", 51),
    book_amount("Crédito fiscal", 50),
    book_amount("Total con IVA"),
    book_amount("IVA retenido a terceros", 50),
    book_amount("Compras a sujetos excluidos", 50),
    kGenerationCodeColumn,
    {"NIT o DUI"},
    kRemarkColumn,
});

class PurchasesBook final : public Sheet {
 public:
  explicit PurchasesBook(BookParts parts) : boxes_(parts.statement.boxes), writer_(std::move(parts.writer)) {
    writer_->begin_table("Operaciones del mes", kPurchaseBookColumns);
  }

  bool wants(books::Section section) const override {
    using enum books::Section;
    return section == kPurchases || section == kExcludedPurchases || section == kWithholdingsIssued;
  }

  void add(const books::Row& row) override {
    if (row.standing == books::Standing::kLeftOut) return;
    const bool is_excluded = row.section == books::Section::kExcludedPurchases;
    const std::string identity = printed_identity(row.party);
    writer_->add(joined_cells({++rows_, day_of(row), row.type.text(), row.document.control_number.text(), row.party.nrc,
                               is_excluded ? identity : "", row.party.name},
                              counted(columns_of(row)),
                              {row.document.generation_code.text(), is_excluded ? "" : identity, remark(row)}));
  }

  bool end_pass() override {
    const Columns imports = columns_of_imports();
    if (!std::ranges::all_of(imports, &Decimal::is_zero)) {
      writer_->add(joined_cells(label_cells(7, 6, "Importaciones, según el contador"), counted(imports)));
    }
    writer_->add_total(joined_cells(label_cells(7, 6, "Totales"), {sum_.begin(), sum_.end()}));
    writer_->finish(kAccountantsSignature);
    return false;
  }

 private:
  using enum books::Amount;
  using Columns = std::array<Decimal, 10>;

  // What was withheld from an excluded subject stands in the row of its comprobante de retención, if there is one.
  static Columns columns_of(const books::Row& row) {
    const books::Amounts net = row.net();
    const bool is_withheld_elsewhere =
        row.section == books::Section::kExcludedPurchases && !row.doubts.contains(books::Doubt::kOldWholeVat);
    const Decimal withheld = net.sum(kOnePercentWithheld, kWholeVatWithheld, kOtherWithheld);
    const Decimal none;
    return {net.sum(kExempt, kNotSubject),
            none,
            none,
            net[kTaxed],
            none,
            none,
            net[kVat],
            net.own_total(),
            is_withheld_elsewhere ? none : withheld,
            net[kExcludedPurchase]};
  }

  // No DTE is an import, so they are the accountant's boxes. Box 76 has those from Central America.
  Columns columns_of_imports() const {
    const auto box = [this](int number) { return books::amount_in(boxes_, number); };
    const Decimal credit = box(125) + box(126) + box(127);
    const Decimal none;
    return {
        none, box(70), none, none, box(75) + box(77), box(76), credit, box(70) + box(75) + box(76) + box(77) + credit,
        none, none};
  }

  static std::string remark(const books::Row& row) {
    return row.doubts.contains(books::Doubt::kFuelLevies) ? "Las exentas incluyen FOVIAL y COTRANS" : remark_on(row);
  }

  // Adds them to the totals.
  SheetRow counted(const Columns& columns) {
    for (size_t at = 0; at < columns.size(); ++at) sum_[at] += columns[at];
    return {columns.begin(), columns.end()};
  }

  const books::Boxes& boxes_;
  std::unique_ptr<TableWriter> writer_;
  int64_t rows_ = 0;
  Columns sum_;
};

}  // namespace

std::unique_ptr<Sheet> purchases_book(BookParts parts) { return std::make_unique<PurchasesBook>(std::move(parts)); }

}  // namespace sudte::reports
