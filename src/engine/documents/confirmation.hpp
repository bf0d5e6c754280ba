#pragma once

#include <functional>
#include <map>

#include "engine/documents/sale_query.hpp"
#include "engine/transaction.hpp"

// What a request must first hear from MH. A document is corrected, replaced or given up only once MH has said that it
// does not hold it; and after a restore, a sale is issued only once MH has been asked about its codes.
namespace sudte::engine {

// What MH has been asked for one request.
class Confirmations {
 public:
  void add(const store::Document& document) { revisions_[document.id] = document.state.revision; }
  void add(const store::Document& document, SaleAnswer answer) {
    sales_[document.state.unchecked_code] = std::move(answer);
  }

  // Refuses with kUnconfirmed unless MH has answered about this revision.
  [[nodiscard]] Refusable<void> require(const store::Document& document) const;
  // Refuses with kCodesUnchecked until MH has been asked, and with kAlreadySealed if it holds one of the sale's codes.
  [[nodiscard]] Refusable<SaleAnswer> about_sale(const store::Document& document) const;

 private:
  std::map<DocumentId, int> revisions_;
  std::map<GenerationCode, SaleAnswer> sales_;
};

using ConfirmedWork = std::function<Refusable<store::Document>(Transaction&, const Confirmations&)>;

// The first commit of a request. Each time that `work` refuses for want of MH's word, asks MH, stores any seal that it
// finds, and runs `work` again. A query about a document that fails proves nothing, and refuses the request.
Task<Refusable<store::Document>> commit_confirmed(Engine& engine, const KeyClaim& claim, const ConfirmedWork& work);

}  // namespace sudte::engine
