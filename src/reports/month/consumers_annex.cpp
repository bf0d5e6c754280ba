#include "reports/month/consumers_annex.hpp"

#include <algorithm>
#include <vector>

#include "reports/month/annex_line.hpp"

namespace sudte::reports {
namespace {

constexpr int kGoodsExportIncome = 7;
constexpr int kServiceExportIncome = 9;

class ConsumersAnnex final : public Sheet {
 public:
  ConsumersAnnex(int usual_income_kind, AnnexOptions options, TemporaryFile& out)
      : usual_income_kind_(usual_income_kind), options_(options), out_(out) {}

  bool wants(books::Section section) const override {
    return section == books::Section::kConsumerSales || section == books::Section::kExports;
  }

  void add(const books::Row& row) override {
    if (!row.counts() || row.is_for_domiciled) return;
    if (row.document.date != date_) end_day();
    date_ = row.document.date;
    const std::string& code = row.is_return() ? row.original_code : row.document.generation_code.text();
    Line line{row.is_return() ? row.original_type : row.type, row.section, code, code, row.net()};
    if (row.standing == books::Standing::kReversal) {
      write(line);
    } else if (const auto sales = sales_of(line.type); sales != sales_.end()) {
      sales->amounts += line.amounts;
      if (!row.is_return()) sales->last_code = code;
    } else {
      (row.is_return() ? early_returns_ : sales_).push_back(std::move(line));
    }
  }

  bool end_pass() override {
    end_day();
    return false;
  }

 private:
  struct Line {
    TypeCode type;
    books::Section section{};
    std::string first_code;
    std::string last_code;
    books::Amounts amounts;
  };

  std::vector<Line>::iterator sales_of(const TypeCode& type) { return std::ranges::find(sales_, type, &Line::type); }

  void end_day() {
    for (const Line& returned : early_returns_) {
      if (const auto sales = sales_of(returned.type); sales != sales_.end()) {
        sales->amounts += returned.amounts;
      } else {
        write(returned);
      }
    }
    for (const Line& line : sales_) write(line);
    early_returns_.clear();
    sales_.clear();
  }

  int income_kind(const Line& line) const {
    if (line.section != books::Section::kExports) return usual_income_kind_;
    const Decimal services = line.amounts[books::Amount::kServiceExports];
    return services.abs() > (line.amounts.exports() - services).abs() ? kServiceExportIncome : kGoodsExportIncome;
  }

  void write(const Line& line) {
    using enum books::Amount;
    const books::Amounts& amounts = line.amounts;
    const Decimal for_foreign_party = amounts.sum(kForeignTaxed, kForeignVat);
    out_.append(annex_line({books::day_first(date_),
                            kElectronicClass,
                            line.type.text(),
                            "N/A",
                            "N/A",
                            "N/A",
                            "N/A",
                            without_hyphens(line.first_code),
                            without_hyphens(line.last_code),
                            "",  // The cash register's number.
                            amounts[kExempt],
                            Decimal(),  // Exempt sales outside proportionality, which no document tells apart.
                            amounts[kNotSubject],
                            amounts.sum(kTaxed, kVat),
                            amounts[kRegionalExports],
                            amounts[kOtherExports],
                            amounts[kServiceExports],
                            amounts[kFreeZoneSales],
                            for_foreign_party,
                            amounts.own_total() + for_foreign_party,
                            options_.operation_kind.value_or(kTaxedOperation),
                            options_.income_kind.value_or(income_kind(line)),
                            2}));
  }

  int usual_income_kind_;
  AnnexOptions options_;
  TemporaryFile& out_;
  std::string date_;
  std::vector<Line> sales_;          // One for each type.
  std::vector<Line> early_returns_;  // They came before any sale of their type, and the day may have none.
};

}  // namespace

std::unique_ptr<Sheet> consumers_annex(int usual_income_kind, AnnexOptions options, TemporaryFile& out) {
  return std::make_unique<ConsumersAnnex>(usual_income_kind, options, out);
}

}  // namespace sudte::reports
