#pragma once

#include "fiscal/sale.hpp"
#include "store/tables/batches.hpp"

// Whether a sheet's sale is new, given what its `venta` has had.
//
// Invariant: rows that say what they said before never give a second document, whatever has become of the first.
namespace sudte::engine {

class SaleHistory {
 public:
  enum class Verdict {
    kNew,
    kExisting,
    kChanged,   // Its document is in force, and says something else.
    kReplaces,  // MH rejected its document, and the rows have been mended.
    kAgain,     // Its document was invalidated or discarded, and the rows have been mended.
  };

  // `said` must outlive it.
  SaleHistory(store::Connection& db, store::ScopeId scope, const Json& said);

  // The one that stands for the sale, or else its last.
  const std::optional<store::Document>& document() const { return document_; }
  const store::EarlierSales& earlier() const { return earlier_; }

  // If so it is kExisting, and needs no draft: its month may be closed by now, or its product archived.
  bool is_repeated() const;
  Verdict verdict(const fiscal::Draft& draft) const;

 private:
  bool is_rejected() const { return document_->state.status == lifecycle::Status::kRejected && document_->state.live; }

  store::Connection& db_;
  const Json& said_;
  store::EarlierSales earlier_;
  std::optional<store::Document> document_;
};

Json said_by(const store::BatchSale& sale);

}  // namespace sudte::engine
