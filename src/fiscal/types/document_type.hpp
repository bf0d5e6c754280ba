#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/codes.hpp"
#include "fiscal/layout/renames.hpp"
#include "fiscal/layout/shape.hpp"
#include "fiscal/print/form.hpp"
#include "fiscal/reader.hpp"
#include "fiscal/rules/rule.hpp"

namespace sudte::fiscal {

// How a type stands to the documents in its `related`.
struct Relating {
  bool lists(const TypeCode& code) const { return !code.empty() && types.find(code) != std::string_view::npos; }

  std::string_view types;        // The codes that it may name, as in "03, 07". Empty for any.
  bool adjusts = false;          // A note or a return.
  bool capped = false;           // Such documents cannot together exceed their original.
  std::string_view usual_types;  // Where it may name any: those that get no warning.
};

struct Abilities {
  bool numbered = true;  // False for the events, which have no control number.
  bool allows_contingency = false;
  std::string_view id_space;  // Types with the same one share their external ids. It is stored.
  // Whether an invalidation for an error names the document that takes its place.
  bool takes_replacement = true;
  // Whether its invalidation bears the day on which it is made. Otherwise it bears the document's own date.
  bool invalidated_on_any_day = false;
  bool settles = false;  // Its lines are documents of the account, each of which is listed once.
  Relating relating;
};

// Where a document goes in the issuer's books.
struct BookRole {
  enum class Kind { kOther, kSale, kAdjustment, kPurchase };
  // The part of the F-07 that takes it. An adjustment follows its original: see annex_of().
  enum class Annex {
    kNone,
    kTaxpayers,
    kConsumers,
    kExcludedSubjects,
    kWithholdings,
    kAdvances,
    kSettlements,
    kSpecialOperations,
    kAnnulledOnly,  // It is declared only if it is invalidated.
  };

  // An adjustment is there unless it adjusts a purchase.
  bool may_be_in_sales_book() const { return kind == Kind::kSale || kind == Kind::kAdjustment; }
  // A note has an annex of its own, and a return has none.
  bool is_return() const { return kind == Kind::kAdjustment && annex == Annex::kNone; }
  Decimal with_sign(Decimal amount) const { return subtracts ? -amount : amount; }

  Kind kind = Kind::kOther;
  bool subtracts = false;
  Annex annex = Annex::kNone;
};

// How MH's JSON of one version becomes Figures.
struct FiguresReader {
  // The version's members, under the common names. One that is listed here and missing in a document is an error.
  Shape layout;
  // Where the version's own names differ from the common ones.
  Renames renames;
  // The member of the summary that has the amount payable, or the final total where nothing is.
  std::string_view total = "totalPagar";
};

struct Figures;
struct SaleInput;

// The sections that a type builds for itself. The others are built alike for every type that has them.
struct Body {
  Json customer;
  Json lines;
  Json summary;
  Json extension;
};

// How a sale becomes MH's JSON. It writes the reader's layout, under the common names.
struct Writer {
  // Reads the sale's members.
  Body (*build)(SaleInput& input) = nullptr;
  // Checks the figures of a `dte` that fits the layout.
  void (*audit)(const SaleInput& input, const Field& dte) = nullptr;
  // The type's further rules, if any. They hold for what was built and for what was passed through.
  void (*check)(const SaleInput& input, const Json& sections) = nullptr;
  // What it warns of, and what the manual lists.
  std::vector<const RuleSet*> rules;
  // The reverse of `build`, where the lines are not priced: the members that give a document's own sections.
  Json (*members_of)(const Figures& document) = nullptr;
  // Where the sale, and not the type alone, decides it.
  Vat (*vat)(const SaleInput& input) = nullptr;
  bool names_merger = false;     // Its identificacion has the member `fusion`.
  bool may_name_issuer = false;  // As its customer.
  bool needs_nrc = true;         // Of the issuer, if it charges IVA.
  Json blank_sale;               // The members that a sale needs, for a person to fill in.
};

// One version of one kind of document. Each is described by a function of this folder, listed in versions.inc.
struct DocumentType {
  // The same type at an earlier version, which is never written.
  DocumentType read_only(int earlier_version) const {
    DocumentType earlier = *this;
    earlier.version = earlier_version;
    earlier.writer.reset();
    return earlier;
  }
  std::string_view name_in_lists() const { return short_name.empty() ? name : short_name; }

  TypeCode code;
  int version = 0;
  std::string_view name;        // Spanish, as is the next.
  std::string_view short_name;  // Empty if it is the same.
  Vat vat = Vat::kAdded;
  Abilities abilities;
  BookRole role;
  FiguresReader reader;
  print::Form print;
  std::optional<Writer> writer;
};

}  // namespace sudte::fiscal
