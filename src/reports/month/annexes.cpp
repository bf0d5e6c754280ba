#include <algorithm>
#include <initializer_list>
#include <map>

#include "base/text.hpp"
#include "fiscal/dte.hpp"
#include "fiscal/types.hpp"
#include "reports/month.hpp"
#include "reports/month/cells.hpp"
#include "reports/month/figures.hpp"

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

std::string annex_date(const Json& dte) {
  const auto parts = split(fiscal::date_of(dte), '-');
  return parts.size() == 3 ? concat(parts[2], "/", parts[1], "/", parts[0]) : "";
}

std::string operation_kind(const Figures& figures, const AnnexOptions& options) {
  if (options.operation_kind) return std::to_string(*options.operation_kind);
  const Decimal untaxed = figures.exempt + figures.not_subject;
  if (untaxed.is_zero()) return "1";
  return untaxed == figures.declared() ? "2" : "4";
}

class TaxpayersAnnex final : public Sheet {
 public:
  explicit TaxpayersAnnex(AnnexOptions options) : options_(options) {}

  bool wants(std::string_view type, bool invalidated) const override {
    return !invalidated && (type == "03" || type == "05" || type == "06");
  }

  std::string add(const Entry& entry) override {
    const Json& dte = entry.dte;
    if (!wants(fiscal::type_of(dte), entry.invalidated) || !concerns_a_sale(dte)) return {};
    const Figures figures = figures_of(dte);
    const TaxIdKind kind = customer_id_kind(dte);
    const std::string& number = kind == TaxIdKind::kOther ? fiscal::customer_of(dte)["nrc"].text()  //
                                                          : fiscal::customer_number_of(dte);
    return annex_row({annex_date(dte),
                      kElectronicClass,
                      fiscal::type_of(dte),
                      without_hyphens(dte["identificacion"]["numeroControl"].text()),
                      std::string(entry.seal),
                      without_hyphens(fiscal::generation_code_of(dte)),
                      "",  // The internal control number of a paper form.
                      kind == TaxIdKind::kDui ? "" : annex_text(number),
                      annex_text(fiscal::customer_name_of(dte)),
                      figures.exempt.fixed(2),
                      figures.not_subject.fixed(2),
                      figures.taxed.fixed(2),
                      figures.vat.fixed(2),
                      figures.foreign_principal_sales.fixed(2),
                      figures.foreign_principal_vat.fixed(2),
                      figures.declared().fixed(2),
                      kind == TaxIdKind::kDui ? number : "",
                      operation_kind(figures, options_),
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

  bool wants(std::string_view type, bool invalidated) const override {
    return !invalidated && (type == "01" || type == "11");
  }

  std::string add(const Entry& entry) override {
    const Json& dte = entry.dte;
    if (!wants(fiscal::type_of(dte), entry.invalidated)) return {};
    std::string date = annex_date(dte);
    std::string finished = date == date_ ? "" : finish();
    date_ = std::move(date);

    DaySales& sales = by_type_[fiscal::type_of(dte)];
    sales.last_code = without_hyphens(fiscal::generation_code_of(dte));
    if (sales.first_code.empty()) sales.first_code = sales.last_code;
    sales.figures += figures_of(dte);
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
    Figures figures;
  };

  std::string row(const std::string& type, const DaySales& sales) const {
    const Figures& figures = sales.figures;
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
                      figures.exempt.fixed(2),
                      "0.00",  // Exempt sales outside proportionality, which no document tells apart.
                      figures.not_subject.fixed(2),
                      (figures.taxed + figures.vat).fixed(2),
                      figures.central_american_exports.fixed(2),
                      figures.other_exports.fixed(2),
                      figures.service_exports.fixed(2),
                      figures.free_zone_sales.fixed(2),
                      (figures.foreign_principal_sales + figures.foreign_principal_vat).fixed(2),
                      figures.declared().fixed(2),
                      operation_kind(figures, options_),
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
  bool wants(std::string_view type, bool invalidated) const override {
    const fiscal::DocumentType* known = fiscal::find_type(type);
    return invalidated && known != nullptr && known->numbered;
  }

  std::string add(const Entry& entry) override {
    const Json& dte = entry.dte;
    if (!wants(fiscal::type_of(dte), entry.invalidated)) return {};
    return annex_row({dte["identificacion"]["numeroControl"].text(), kElectronicClass, "0", "0", fiscal::type_of(dte),
                      "D", std::string(entry.seal), "0", "0", fiscal::generation_code_of(dte)});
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
