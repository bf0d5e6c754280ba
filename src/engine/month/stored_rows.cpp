#include "engine/month/stored_rows.hpp"

#include <algorithm>

#include "books/issued.hpp"
#include "books/received.hpp"
#include "books/stated_row.hpp"
#include "engine/documents/stored_figures.hpp"
#include "fiscal/declared.hpp"
#include "store/tables/default_classes.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/month_documents.hpp"

namespace sudte::engine {
namespace {

// Few documents have been replaced or replace another, and only those cost a query.
bool has_another_in_force(store::Connection& db, const store::Document& document) {
  if (document.state.live && document.replaces.empty()) return false;
  return std::ranges::any_of(store::documents_of_sale(db, document), [&](const store::Document& other) {
    return other.id != document.id && is_in_force(other);
  });
}

// A rejected one is presumed income, unless another document has taken over its sale.
bool concerns_the_books(store::Connection& db, const store::Document& document) {
  const lifecycle::Status status = document.state.status;
  if (status == lifecycle::Status::kRejected) return document.state.live || !has_another_in_force(db, document);
  return is_in_force(document) || status == lifecycle::Status::kInvalidated;
}

std::vector<fiscal::Figures> originals_in_force(store::Connection& db, store::ScopeId scope,
                                                const fiscal::Figures& adjustment) {
  std::vector<fiscal::Figures> originals;
  for (const std::string& number : fiscal::related_numbers(adjustment)) {
    const auto original = store::find_by_generation_code(db, scope, GenerationCode(number));
    if (original && is_in_force(*original)) originals.push_back(figures_of(db, *original));
  }
  return originals;
}

fiscal::PurchaseClasses classes_of_issued(store::Connection& db, const store::Document& document,
                                          const fiscal::Party& supplier, const books::Inputs& inputs) {
  if (const auto own = inputs.classes.find(document.id.text()); own != inputs.classes.end()) return own->second;
  const books::Counterpart party = books::counterpart_of(supplier);
  return store::default_classes(db, document.scope, Nit(party.nit + party.dui));
}

books::Received as_received(const store::Received& document, const std::string& payload) {
  return {.figures = figures_of(payload),
          .id = document.id.text(),
          .seal = document.seal,
          .period = books::month_of(document.period),
          .is_deductible = document.deductible,
          .is_invalidated = document.is_invalidated(),
          .has_warnings = !document.warnings.empty(),
          .classes = document.classes};
}

std::vector<books::Received> received_originals(store::Connection& db, store::ScopeId scope,
                                                const fiscal::Figures& note) {
  std::vector<books::Received> originals;
  if (!note.type->abilities.relating.adjusts) return originals;
  for (const std::string& number : fiscal::related_numbers(note)) {
    if (const auto original = store::find_received(db, scope, number)) {
      originals.push_back(as_received(*original, store::received_payload(db, original->id)));
    }
  }
  return originals;
}

}  // namespace

bool is_in_force(const store::Document& document) {
  return document.state.is_valid() || (lifecycle::is_pending(document.state.status) && document.state.live);
}

std::optional<books::Row> row_of_issued(store::Connection& db, const store::Document& document, books::Month month,
                                        const books::Mentions& mentions, const books::Inputs& inputs) {
  if (!concerns_the_books(db, document)) return std::nullopt;
  const lifecycle::State& state = document.state;
  books::Issued issued{.figures = figures_of(db, document),
                       .id = document.id.text(),
                       .seal = state.seal,
                       .external_id = document.external_id,
                       .establishment = document.establishment,
                       .point_of_sale = document.point_of_sale,
                       .is_rejected = state.status == lifecycle::Status::kRejected,
                       .is_being_invalidated = state.invalidating(),
                       .has_duplicate = is_in_force(document) && has_another_in_force(db, document),
                       .mention = mentions.of(document.generation_code)};
  const fiscal::Figures& figures = issued.figures;
  if (state.status == lifecycle::Status::kInvalidated) {
    issued.invalidated_on = std::max(store::invalidation_date(db, document), figures.date);
  }
  if (books::needs_originals(figures)) issued.originals = originals_in_force(db, document.scope, figures);
  if (figures.vat == fiscal::Vat::kExcluded && figures.customer) {
    issued.classes = classes_of_issued(db, document, *figures.customer, inputs);
  }
  return books::issued_row(issued, month);
}

std::vector<books::Row> rows_of_received(store::Connection& db, const store::ReceivedWithPayload& stored,
                                         books::Month month) {
  books::Received received = as_received(stored.received, stored.payload);
  received.originals = received_originals(db, stored.received.scope, received.figures);
  return books::received_rows(received, month);
}

}  // namespace sudte::engine
