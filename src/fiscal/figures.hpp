#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/decimal.hpp"
#include "base/json.hpp"
#include "fiscal/issuer.hpp"
#include "fiscal/types.hpp"

// What a signed document says, whatever its type and version. Reports, PDFs and checks against an original read this,
// and never MH's JSON. What the version has no member for is zero or empty.
namespace sudte::fiscal {

struct Party {
  std::string name;
  std::string trade_name;
  std::string document_type;  // CAT-022.
  std::string document_number;
  std::string nrc;
  std::string activity_code;
  std::string activity;
  std::string phone;
  std::string email;
  std::string country;  // CAT-020, of the document's own day.
  std::optional<int64_t> person_type;
  Address address;
};

struct LineFigures {
  // What the line comes to, in whichever column its type has.
  Decimal amount() const { return sales.sum() + purchase + charge + exports + donated + certified_withholding; }

  std::string description;
  std::string reference;  // The number of the document that it belongs to.
  int64_t kind = 0;       // CAT-011.
  std::string code;
  int64_t unit = 0;                // CAT-014.
  std::vector<std::string> taxes;  // CAT-015, as is the next.
  std::string own_tax;             // The tax that the line is.
  Decimal suggested_price;
  std::optional<Decimal> quantity;
  std::optional<Decimal> price;
  Decimal discount;
  ByStatus sales;
  Decimal purchase;
  Decimal charge;
  Decimal exports;
  Decimal donated;
  Decimal insurance;
  Decimal freight;
  Decimal vat_withheld;  // An adjustment's share, as is the next.
  Decimal income_withheld;
  Decimal certified_withholding;  // Of a comprobante de retención, as is the next.
  std::string withholding_code;
};

struct TaxFigure {
  std::string code;  // CAT-015.
  std::string name;
  Decimal amount;
};

// On whose behalf a sale was made.
enum class Principal { kNone, kDomiciled, kForeign };

// Amounts are as the document states them: a factura's hold its IVA, and a credit note's are positive.
struct Figures {
  // After the global discounts.
  ByStatus discounted_sales() const;
  // What it sold or bought, after the global discounts and without IVA. An adjustment's are as it states them.
  ByStatus net_sales() const;
  // Inside the prices, or added to them.
  Decimal vat_amount() const;

  const DocumentType* type = nullptr;
  std::string environment;         // "00" or "01".
  GenerationCode generation_code;  // Empty in a preview, as is the control number. An event never has the latter.
  ControlNumber control_number;
  std::string date;          // 2026-12-25
  bool is_deferred = false;  // Signed as a contingency document.

  Party issuer;
  std::optional<Party> customer;
  TypeCode related_type;  // Of the first related document.
  Principal principal = Principal::kNone;
  int64_t exported_kind = 0;  // CAT-011.
  std::vector<LineFigures> lines;

  Vat vat = Vat::kAdded;
  ByStatus sales;
  ByStatus discounts;
  Decimal exports;  // Of a liquidación. An export's own are its taxed sales.
  Decimal purchases;
  Decimal purchase_discount;
  std::vector<TaxFigure> taxes;
  Decimal vat_within;  // Of prices that hold it.
  Decimal insurance;
  Decimal freight;
  Decimal operation;  // Before what is perceived, withheld and charged.
  Decimal vat_perceived;
  Decimal vat_withheld;
  Decimal income_withheld;
  Decimal charges;
  Decimal total;
  std::string notes;

  // The whole document, under the common names. Only `fiscal` reads it, for what is copied or printed as it stands.
  Json members;
};

// By the descriptor of the payload's own version. A member that the version has and the payload lacks is an error.
[[nodiscard]] Result<Figures> figures_of(Json payload);

// For API callers.
Json to_json(const Figures& figures);

}  // namespace sudte::fiscal
