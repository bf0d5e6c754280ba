// The annexes that have a line for each document. The columns are those of MH's upload manual for version 14.
#include <algorithm>
#include <vector>

#include "books/stated_row.hpp"
#include "reports/month.hpp"
#include "reports/month/annex_line.hpp"
#include "reports/month/consumers_annex.hpp"

namespace sudte::reports {
namespace {

using books::Amount;
using books::Section;

// A row, with the cells that several annexes have.
struct AnnexRow : books::Row {
  std::string date() const { return books::day_first(document.date); }
  std::string control() const { return without_hyphens(document.control_number); }
  std::string code() const { return without_hyphens(document.generation_code); }
  std::string nit() const { return party.nit.empty() && party.dui.empty() ? party.other_number : party.nit; }
  // Annexes 1 and 3 take the NRC of a party that has neither a NIT nor a DUI.
  std::string nit_or_nrc() const {
    return party.nit.empty() && party.dui.empty() && !party.nrc.empty() ? party.nrc : nit();
  }

  int operation_kind = 0;
  int income_kind = 0;
};

std::string sale_to_taxpayer(const AnnexRow& row) {
  if (row.is_for_domiciled) return {};
  const books::Amounts& amounts = row.amounts;
  return annex_line({row.date(),
                     kElectronicClass,
                     row.type.text(),
                     row.control(),
                     row.document.seal,
                     row.code(),
                     "",  // The internal control number of a paper form.
                     row.nit_or_nrc(),
                     row.party.name,
                     amounts[Amount::kExempt],
                     amounts[Amount::kNotSubject],
                     amounts[Amount::kTaxed],
                     amounts[Amount::kVat],
                     amounts[Amount::kForeignTaxed],
                     amounts[Amount::kForeignVat],
                     amounts.sum(Amount::kExempt, Amount::kNotSubject, Amount::kTaxed, Amount::kForeignTaxed),
                     row.party.dui,
                     row.operation_kind,
                     row.income_kind,
                     1});
}

std::string purchase(const AnnexRow& row) {
  const Decimal untaxed = row.amounts.sum(Amount::kExempt, Amount::kNotSubject);
  const Decimal imports;  // No DTE is one.
  return annex_line({row.date(),
                     kElectronicClass,
                     row.type.text(),
                     row.code(),
                     row.nit_or_nrc(),
                     row.party.name,
                     untaxed,
                     imports,
                     imports,
                     row.amounts[Amount::kTaxed],
                     imports,
                     imports,
                     imports,
                     row.amounts[Amount::kVat],
                     untaxed + row.amounts[Amount::kTaxed],
                     row.party.dui,
                     row.classes[0],
                     row.classes[1],
                     row.classes[2],
                     row.classes[3],
                     3});
}

std::string sale_for_domiciled_party(const AnnexRow& row) {
  if (!row.is_for_domiciled) return {};
  const books::Identity& settlement = row.settlement;
  return annex_line({row.principal.nit + row.principal.other_number, row.principal.name, row.date(), row.type.text(),
                     row.document.seal, row.control(), row.code(), row.amounts[Amount::kDomiciledTaxed],
                     row.amounts[Amount::kDomiciledVat], settlement.seal, without_hyphens(settlement.control_number),
                     without_hyphens(settlement.generation_code), books::day_first(settlement.date), row.principal.dui,
                     4});
}

std::string purchase_from_excluded_subject(const AnnexRow& row) {
  const books::Counterpart& party = row.party;
  int kind = 3;
  if (!party.nit.empty()) kind = 1;
  if (!party.dui.empty()) kind = 2;
  return annex_line({kind, books::first_characters(party.nit + party.dui + party.other_number, books::kLongestIdentity),
                     party.name, row.date(), row.document.seal, row.code(),
                     row.amounts[Amount::kExcludedPurchase] - row.amounts[Amount::kReturnedPurchase],
                     row.amounts[Amount::kWholeVatWithheld], row.classes[0], row.classes[1], row.classes[2],
                     row.classes[3], 5});
}

std::string advance_borne(const AnnexRow& row) {
  return annex_line({row.nit(), row.date(), row.document.seal, row.code(), row.amounts[Amount::kPerceptionBase],
                     row.amounts[Amount::kPerceived], row.party.dui, 6});
}

// Annexes 7 and 8.
template <int Number, Amount Base, Amount Tax>
std::string taken_from_declarant(const AnnexRow& row) {
  if (row.amounts[Tax].is_zero()) return {};
  return annex_line({row.nit(), row.date(), row.type.text(), row.document.seal, row.code(), row.amounts[Base],
                     row.amounts[Tax], row.party.dui, Number});
}

// Annexes 9 and 10.
template <int Number, Amount Base, Amount Tax>
std::string taken_by_declarant(const AnnexRow& row) {
  if (row.amounts[Tax].is_zero()) return {};
  return annex_line({row.nit(), row.date(), row.type.text(), row.control(), row.document.seal, row.code(),
                     row.amounts[Base], row.amounts[Tax], row.party.dui, Number});
}

std::string advance_taken(const AnnexRow& row) {
  return annex_line({row.nit(), row.date(), row.control(), row.document.seal, row.code(),
                     row.amounts[Amount::kPerceptionBase], row.amounts[Amount::kPerceived], row.party.dui, 11});
}

// The seal comes before the control number, unlike in annex 10.
std::string whole_vat_withheld(const AnnexRow& row) {
  if (row.amounts[Amount::kWholeVatWithheld].is_zero()) return {};
  return annex_line({row.nit(), row.date(), row.type.text(), row.document.seal, row.control(), row.code(),
                     row.amounts[Amount::kWholeVatBase], row.amounts[Amount::kWholeVatWithheld], row.party.dui, 12});
}

struct AnnexLayout {
  std::vector<Section> sections;
  std::string (*line)(const AnnexRow& row) = nullptr;  // Empty for a row that has none.
};

AnnexLayout layout_of_annex(int number) {
  using enum Section;
  switch (number) {
    case 1: return {{kTaxpayerSales}, sale_to_taxpayer};
    case 3: return {{kPurchases}, purchase};
    case 4: return {{kTaxpayerSales, kConsumerSales, kExports}, sale_for_domiciled_party};
    case 5: return {{kExcludedPurchases}, purchase_from_excluded_subject};
    case 6: return {{kAdvancesReceived}, advance_borne};
    case 7:
      return {{kWithholdingsReceived}, taken_from_declarant<7, Amount::kOnePercentBase, Amount::kOnePercentWithheld>};
    case 8: return {{kPerceptionsReceived}, taken_from_declarant<8, Amount::kPerceptionBase, Amount::kPerceived>};
    case 9: return {{kTaxpayerSales}, taken_by_declarant<9, Amount::kPerceptionBase, Amount::kPerceived>};
    case 10:
      return {{kWithholdingsIssued}, taken_by_declarant<10, Amount::kOnePercentBase, Amount::kOnePercentWithheld>};
    case 11: return {{kAdvancesIssued}, advance_taken};
    case 12: return {{kWithholdingsIssued}, whole_vat_withheld};
    default: invariant_failed("no such annex");
  }
}

class DocumentAnnex final : public Sheet {
 public:
  DocumentAnnex(int number, int operation_kind, int income_kind, TemporaryFile& out)
      : layout_(layout_of_annex(number)), operation_kind_(operation_kind), income_kind_(income_kind), out_(out) {}

  bool wants(Section section) const override { return std::ranges::count(layout_.sections, section) > 0; }

  // These annexes take no negative line. A credit note's is positive, and its type makes it subtract.
  void add(const books::Row& row) override {
    if (row.standing != books::Standing::kValid || row.is_return()) return;
    out_.append(layout_.line({row, operation_kind_, income_kind_}));
  }

  bool end_pass() override { return false; }

 private:
  AnnexLayout layout_;
  int operation_kind_;
  int income_kind_;
  TemporaryFile& out_;
};

class AnnulledFile final : public Sheet {
 public:
  explicit AnnulledFile(TemporaryFile& out) : out_(out) {}

  bool wants(Section section) const override { return books::is_issued(section); }

  void add(const books::Row& row) override {
    if (!row.is_annulled) return;
    const books::Identity& document = row.document;
    out_.append(annex_line({document.control_number.text(), kElectronicClass, 0, 0, row.type.text(), "D", document.seal,
                            0, 0, document.generation_code.text()}));
  }

  bool end_pass() override { return false; }

 private:
  TemporaryFile& out_;
};

}  // namespace

std::unique_ptr<Sheet> f07_annex(int number, const books::Statement& statement, AnnexOptions options,
                                 TemporaryFile& out) {
  if (number == 2) return consumers_annex(statement.income_kind, options, out);
  if (number == kAnnulledFile) return std::make_unique<AnnulledFile>(out);
  return std::make_unique<DocumentAnnex>(number, options.operation_kind.value_or(kTaxedOperation),
                                         options.income_kind.value_or(statement.income_kind), out);
}

}  // namespace sudte::reports
