#include <algorithm>
#include <initializer_list>
#include <map>

#include "base/text.hpp"
#include "reports/month.hpp"
#include "reports/month/cells.hpp"
#include "reports/month/vat_amounts.hpp"

namespace sudte::reports {
namespace {

constexpr const char* kElectronicClass = "4";

std::string annex_row(std::initializer_list<std::string> cells) { return joined(cells, ";") + "\r\n"; }

// MH's upload knows no quoting, so what would need it has to go.
std::string annex_text(std::string text) {
  std::ranges::replace(text, ';', ' ');
  std::erase(text, '"');
  return inert_text(text);
}

std::string without_hyphens(std::string text) {
  std::erase(text, '-');
  return text;
}

std::string annex_date(const fiscal::Figures& figures) {
  const auto parts = split(figures.date, '-');
  return parts.size() == 3 ? concat(parts[2], "/", parts[1], "/", parts[0]) : "";
}

std::string operation_kind(const VatAmounts& amounts, const AnnexOptions& options) {
  if (options.operation_kind) return std::to_string(*options.operation_kind);
  const Decimal untaxed = amounts.exempt + amounts.not_subject;
  if (untaxed.is_zero()) return "1";
  return untaxed == amounts.declared() ? "2" : "4";
}

class TaxpayersAnnex final : public Sheet {
 public:
  explicit TaxpayersAnnex(AnnexOptions options) : options_(options) {}

  bool wants(const fiscal::DocumentType& type, bool invalidated) const override {
    return !invalidated && type.role.annex == fiscal::BookRole::Annex::kTaxpayers;
  }

  std::string add(const Entry& entry) override {
    const fiscal::Figures& figures = entry.figures;
    if (!wants(*figures.type, entry.invalidated) || !figures.concerns_a_sale()) return {};
    const VatAmounts amounts = vat_amounts_of(figures);
    const fiscal::Party customer = figures.customer.value_or(fiscal::Party());
    const TaxIdKind kind = tax_id_kind(customer);
    const std::string& number = kind == TaxIdKind::kOther ? customer.nrc : customer.document_number;
    return annex_row({annex_date(figures),
                      kElectronicClass,
                      figures.type->code.text(),
                      without_hyphens(figures.control_number.text()),
                      std::string(entry.seal),
                      without_hyphens(figures.generation_code.text()),
                      "",  // The internal control number of a paper form.
                      kind == TaxIdKind::kDui ? "" : annex_text(number),
                      annex_text(customer.name),
                      amounts.exempt.fixed(2),
                      amounts.not_subject.fixed(2),
                      amounts.taxed.fixed(2),
                      amounts.vat.fixed(2),
                      amounts.foreign_principal_sales.fixed(2),
                      amounts.foreign_principal_vat.fixed(2),
                      amounts.declared().fixed(2),
                      kind == TaxIdKind::kDui ? number : "",
                      operation_kind(amounts, options_),
                      std::to_string(options_.income_kind),
                      "1"});
  }

  std::string finish() override { return {}; }

 private:
  AnnexOptions options_;
};

class ConsumersAnnex final : public Sheet {
 public:
  explicit ConsumersAnnex(AnnexOptions options) : options_(options) {}

  bool wants(const fiscal::DocumentType& type, bool invalidated) const override {
    return !invalidated && type.role.annex == fiscal::BookRole::Annex::kConsumers;
  }

  std::string add(const Entry& entry) override {
    const fiscal::Figures& figures = entry.figures;
    if (!wants(*figures.type, entry.invalidated)) return {};
    std::string date = annex_date(figures);
    std::string finished = date == date_ ? "" : finish();
    date_ = std::move(date);

    DaySales& sales = by_type_[figures.type->code.text()];
    sales.last_code = without_hyphens(figures.generation_code.text());
    if (sales.first_code.empty()) sales.first_code = sales.last_code;
    sales.amounts += vat_amounts_of(figures);
    return finished;
  }

  std::string finish() override {
    std::string rows;
    for (const auto& [type, sales] : by_type_) rows += row(type, sales);
    by_type_.clear();
    return rows;
  }

 private:
  struct DaySales {
    std::string first_code;
    std::string last_code;
    VatAmounts amounts;
  };

  std::string row(const std::string& type, const DaySales& sales) const {
    const VatAmounts& amounts = sales.amounts;
    return annex_row({date_,
                      kElectronicClass,
                      type,
                      "N/A",
                      "N/A",
                      "N/A",
                      "N/A",
                      sales.first_code,
                      sales.last_code,
                      "",  // The cash register's number.
                      amounts.exempt.fixed(2),
                      "0.00",  // Exempt sales outside proportionality, which no document tells apart.
                      amounts.not_subject.fixed(2),
                      (amounts.taxed + amounts.vat).fixed(2),
                      amounts.central_american_exports.fixed(2),
                      amounts.other_exports.fixed(2),
                      amounts.service_exports.fixed(2),
                      amounts.free_zone_sales.fixed(2),
                      (amounts.foreign_principal_sales + amounts.foreign_principal_vat).fixed(2),
                      amounts.declared().fixed(2),
                      operation_kind(amounts, options_),
                      std::to_string(options_.income_kind),
                      "2"});
  }

  AnnexOptions options_;
  std::string date_;  // Of the sales in by_type_.
  std::map<std::string, DaySales> by_type_;
};

class InvalidatedAnnex final : public Sheet {
 public:
  // A row needs a control number, which events lack.
  bool wants(const fiscal::DocumentType& type, bool invalidated) const override {
    return invalidated && type.abilities.numbered;
  }

  std::string add(const Entry& entry) override {
    const fiscal::Figures& figures = entry.figures;
    if (!wants(*figures.type, entry.invalidated)) return {};
    return annex_row({figures.control_number.text(), kElectronicClass, "0", "0", figures.type->code.text(), "D",
                      std::string(entry.seal), "0", "0", figures.generation_code.text()});
  }

  std::string finish() override { return {}; }
};

}  // namespace

std::unique_ptr<Sheet> f07_annex(Annex annex, AnnexOptions options) {
  switch (annex) {
    case Annex::kTaxpayers: return std::make_unique<TaxpayersAnnex>(options);
    case Annex::kConsumers: return std::make_unique<ConsumersAnnex>(options);
    case Annex::kInvalidated: return std::make_unique<InvalidatedAnnex>();
  }
  invariant_failed("Annex out of range");
}

}  // namespace sudte::reports
