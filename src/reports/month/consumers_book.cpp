#include <array>
#include <map>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "reports/month/book.hpp"

namespace sudte::reports {
namespace {

constexpr auto kConsumerColumns = std::to_array<SheetColumn>({
    kDayColumn,
    {"Primer código de generación", 148},
    {"Último código de generación", 148},
    {"Primer número de control", 122},
    {"Último número de control", 122},
    {"Establecimiento y cajas", 58},
    book_amount("Ventas exentas"),
    book_amount("Ventas gravadas locales, con IVA"),
    book_amount("Exportaciones"),
    book_amount("Total del día"),
    book_amount("Ventas por cuenta de terceros"),
    book_amount("Ventas no sujetas"),
    kRemarkColumn,
});

constexpr auto kExportDetailColumns = std::to_array<SheetColumn>({
    kRowNumberColumn,
    kDayColumn,
    kControlNumberColumn,
    {"Cliente del exterior", 240},
    {"Declaración de mercancías", 110},
    book_amount("Valor", 70),
    kGenerationCodeColumn,
    kRemarkColumn,
});

constexpr auto kDebitColumns = std::to_array<SheetColumn>({
    {"Concepto", 280},
    book_amount("Ventas propias", 80),
    book_amount("Por cuenta de no domiciliados", 80),
});

// Its first pass gives the days, and its second the detail of the exports.
class ConsumersBook final : public Sheet {
 public:
  explicit ConsumersBook(BookParts parts) : totals_(parts.totals), writer_(std::move(parts.writer)) {
    writer_->begin_table("Operaciones del mes", kConsumerColumns);
  }

  bool wants(books::Section section) const override {
    return section == books::Section::kExports || (section == books::Section::kConsumerSales && !is_listing_exports_);
  }

  void add(const books::Row& row) override { is_listing_exports_ ? add_export(row) : add_to_day(row); }

  bool end_pass() override {
    if (!is_listing_exports_) {
      end_day();
      writer_->add_total(joined_cells(label_cells(6, 5, "Totales"), amount_cells(sum_)));
      writer_->begin_table("Detalle de exportaciones", kExportDetailColumns);
      is_listing_exports_ = true;
      return true;
    }
    writer_->add_total(joined_cells(label_cells(5, 4, "Total"), {exported_}));
    add_debit();
    writer_->finish(kAccountantsSignature);
    return false;
  }

 private:
  using enum books::Amount;

  // A day's documents of one type at one establishment. Each type has its own series of control numbers.
  struct Group {
    books::Identity first;
    books::Identity last;
    std::set<std::string> points_of_sale;
    books::Amounts amounts;
    bool lacks_a_seal = false;
  };

  static SheetRow amount_cells(const books::Amounts& amounts) {
    return {amounts[kExempt],    amounts.sum(kTaxed, kVat),   amounts.exports(),
            amounts.own_total(), amounts.third_party_total(), amounts[kNotSubject]};
  }

  void add_to_day(const books::Row& row) {
    if (!row.counts()) return;
    if (row.document.date != date_) end_day();
    date_ = row.document.date;
    if (row.standing == books::Standing::kReversal) {
      write({row.document, row.document, {row.point_of_sale}, row.net()}, row.establishment, remark_on(row));
      return;
    }
    Group& group =
        groups_.try_emplace({row.establishment, row.is_return(), row.type.text()}, Group{row.document}).first->second;
    group.last = row.document;
    group.points_of_sale.insert(row.point_of_sale);
    group.amounts += row.net();
    group.lacks_a_seal = group.lacks_a_seal || row.document.seal.empty();
  }

  void end_day() {
    for (const auto& [key, group] : groups_) {
      const auto& [establishment, are_returns, type] = key;
      std::vector<std::string> remarks;
      if (are_returns) remarks.emplace_back("Retornos del día");
      if (group.lacks_a_seal) remarks.emplace_back("Incluye documentos sin sello");
      write(group, establishment, joined(remarks, ". "));
    }
    groups_.clear();
  }

  void write(const Group& group, const std::string& establishment, const std::string& remark) {
    const std::vector<std::string> tills(group.points_of_sale.begin(), group.points_of_sale.end());
    sum_ += group.amounts;
    writer_->add(joined_cells({parse_date(date_).value(), group.first.generation_code.text(),
                               group.last.generation_code.text(), group.first.control_number.text(),
                               group.last.control_number.text(), concat(establishment, " ", joined(tills, " "))},
                              amount_cells(group.amounts), {remark}));
  }

  // No document has the number of its customs declaration, which is left for the accountant.
  void add_export(const books::Row& row) {
    if (row.standing == books::Standing::kLeftOut || row.is_for_domiciled) return;
    exported_ += row.net().exports();
    writer_->add({++exports_, day_of(row), row.document.control_number.text(), row.party.name, "", row.net().exports(),
                  row.document.generation_code.text(), remark_on(row)});
  }

  void add_debit() {
    const books::Amounts sales = totals_.net(books::Section::kConsumerSales);
    const Decimal own_total = sales.sum(kTaxed, kVat);
    const Decimal foreign_total = sales.sum(kForeignTaxed, kForeignVat);
    const books::NetAndVat own = books::split_consumer_sales(own_total);
    const books::NetAndVat foreign = books::split_consumer_sales(foreign_total);
    writer_->begin_table("Cálculo del débito", kDebitColumns);
    writer_->add({"Ventas gravadas locales, con IVA", own_total, foreign_total});
    writer_->add({"Ventas gravadas sin IVA (entre 1.13)", own.net, foreign.net});
    writer_->add_total({"Débito fiscal (13 %), que pasa al libro de ventas a contribuyentes", own.vat, foreign.vat});
  }

  const books::Totals& totals_;
  std::unique_ptr<TableWriter> writer_;
  bool is_listing_exports_ = false;
  std::string date_;
  std::map<std::tuple<std::string, bool, std::string>, Group> groups_;
  books::Amounts sum_;
  int64_t exports_ = 0;
  Decimal exported_;
};

}  // namespace

std::unique_ptr<Sheet> consumers_book(BookParts parts) { return std::make_unique<ConsumersBook>(std::move(parts)); }

}  // namespace sudte::reports
