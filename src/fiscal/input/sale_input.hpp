#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/decimal.hpp"
#include "fiscal/arithmetic/totals.hpp"
#include "fiscal/reader.hpp"
#include "fiscal/sale.hpp"
#include "fiscal/types/document_type.hpp"

namespace sudte::fiscal {

// Another document that this one names.
struct Relation {
  std::string pointer;  // Where the caller named it.
  TypeCode type;
  std::string number;  // A generation code, or the number of a paper document. Empty after a fault.
  std::string date;
  const Original* original = nullptr;  // Null if it was issued elsewhere.
};

// The member `export`.
struct Shipment {
  Decimal freight;
  Decimal insurance;
  Decimal free_of_charge;
  std::string incoterm;
  std::string customs_facility;
  std::string regime;
  std::string regime_type;
};

// The lines and totals of a type with priced lines, in the document's own terms.
struct PricedFigures {
  Basket basket;
  Totals totals;
  Decimal free_of_charge;  // Of an export.
};

// What a refund or a reissue takes from its original, and no member of a sale can say.
struct Inheritance {
  const PricedFigures* figures = nullptr;  // In place of the items.
  std::optional<Decimal> total;            // To be kept, if a cent here or there can keep it.
};

// One sale while it is being read.
struct SaleInput {
  const Catalogs& catalogs() const { return context.catalogs; }
  const Shape& layout() const { return type.reader.layout; }
  const Writer& writer() const { return *type.writer; }
  const Relating& relating() const { return type.abilities.relating; }
  Vat vat() const { return writer().vat ? writer().vat(*this) : vat_of(type, related_type()); }
  FaultLog& log() const { return sale.field().log(); }
  // Logs at the first pointer, or at the second if the sale came as `dte`.
  void fault(std::string_view member_pointer, std::string_view dte_pointer, std::string detail) const;
  // False once a fault has made the totals meaningless. Rules about them then keep quiet.
  bool figures_known() const;
  // Of the first related document; empty if there is none.
  TypeCode related_type() const { return related.empty() ? TypeCode() : related.front().type; }

  Reader& sale;
  const SaleContext& context;
  const DocumentType& type;
  Inheritance inherited;
  Instant issued_at;
  bool passes_through = false;
  std::string notes;
  Shipment shipment;
  std::vector<Relation> related;
  std::vector<Link> links;
  std::vector<std::string> line_pointers;  // Where the caller wrote each priced line.
  EntryTerms terms;
};

}  // namespace sudte::fiscal
