#include "engine/batches/sale_check.hpp"

#include "base/text.hpp"
#include "engine/batches/sale_history.hpp"
#include "engine/batches/saved_in_sheets.hpp"
#include "engine/documents/originals.hpp"
#include "engine/month/closing.hpp"
#include "fiscal/input/values.hpp"
#include "sheets/changes.hpp"
#include "store/sql/packing.hpp"

namespace sudte::engine {
namespace {

using SaleVerdict = SaleHistory::Verdict;

sheets::Place place_of_id(const SheetCheck& check, const sheets::SheetSale& sale) {
  return sheets::place_in(check.table, sale, "/external_id");
}

store::BatchSale existing_sale(const SheetCheck& check, const sheets::SheetSale& sale,
                               const store::Document& document) {
  const auto warn = [&](std::string_view detail) {
    check.table.remarks.warn(place_of_id(check, sale), "venta-sin-documento-vigente", detail);
  };
  const lifecycle::State& state = document.state;
  if (state.status == lifecycle::Status::kRejected && state.live) {
    warn("Hacienda rechazó su documento. Corrija el dato en esta hoja y envíela otra vez, o corrija el documento.");
  } else if (!state.live && !state.is_valid() && state.replaced_by.empty()) {
    warn("Su documento ya no está vigente, y no se emitirá de nuevo. Si debe emitirse, dele otro nombre a la venta.");
  }
  return {static_cast<int64_t>(sale.row()),
          sale.external_id(),
          document.type,
          document.summary.customer_name,
          document.summary.total,
          store::BatchResult::kExisting,
          document.id,
          {},
          store::pack(sale.said.dump())};
}

void report_change(const SheetCheck& check, const sheets::SheetSale& sale, const SaleHistory& history) {
  const store::Document& document = *history.document();
  const std::string issued = concat("La venta ya tiene el documento ", document.printed_number(), ", por ",
                                    fiscal::dollars(document.summary.total),
                                    ", y no se cambia con una hoja. Si es otra venta, dele otro nombre; "
                                    "si el documento está mal, invalídelo y envíe la hoja otra vez.");
  const auto& settled = history.earlier().settled;
  sheets::report_changes(check.table, sale, settled ? said_by(*settled) : Json(), issued);
}

// False, with a fault, if a sale with no document of its own may be one that another sheet has brought.
bool is_unlike_earlier_sheets(const SheetCheck& check, const sheets::SheetSale& sale, const SaleHistory& history) {
  const store::EarlierSales& earlier = history.earlier();
  if (earlier.pending && said_by(*earlier.pending) != sale.said) {
    sheets::report_changes(check.table, sale, said_by(*earlier.pending), "Otra hoja está emitiendo esta venta.");
    return false;
  }
  if (history.document() || earlier.pending || !earlier.respelt) return true;
  Json twin = said_by(*earlier.respelt);
  twin.set("external_id", sale.external_id());
  if (twin != sale.said) return true;
  check.table.remarks.fault(
      place_of_id(check, sale),
      concat("Es igual a la venta «", earlier.respelt->external_id,
             "», que ya se envió: la hoja cambió sus ceros iniciales. Escríbala como entonces o, si "
             "es otra, dele otro nombre."));
  return false;
}

// False, with a fault, if the draft cannot be issued.
bool check_new(const SheetCheck& check, const sheets::SheetSale& sale, const fiscal::Draft& draft,
               SaleVerdict verdict) {
  if (auto open = require_open_month(check.db, check.tenant.scope, draft.issued_at); !open) {
    sheets::add_faults(check.table, sale, {{"/issued_at", open.error().detail}});
    return false;
  }
  for (const fiscal::Warning& warning : draft.warnings) {
    check.table.remarks.warn(sheets::place_in(check.table, sale, warning.pointer), warning.code,
                             sheets::without_api_words(warning.detail));
  }
  if (const std::string saved = contradicted_customer(check.db, check.tenant.scope, sale.said); !saved.empty()) {
    check.table.remarks.warn(sheets::place_in(check.table, sale, "/customer/document_number"), "otro-cliente",
                             concat("Es el del cliente guardado «", saved,
                                    "», y la fila da otro nombre. Se usarán sus demás datos, como el correo."));
  }
  if (verdict != SaleVerdict::kNew) {
    check.table.remarks.warn(place_of_id(check, sale), "venta-de-nuevo",
                             verdict == SaleVerdict::kReplaces
                                 ? "Hacienda rechazó su documento. Se emitirá otro en su lugar, con estos datos."
                                 : "Su documento ya no está vigente. Como los datos cambiaron, se emitirá otro.");
  }
  return true;
}

}  // namespace

std::optional<store::BatchSale> check_sale(const SheetCheck& check, const sheets::SheetSale& sale) {
  std::optional<SaleHistory> history;
  if (sale.is_whole) history.emplace(check.db, check.tenant.scope, sale.said);
  if (history && history->is_repeated()) return existing_sale(check, sale, *history->document());

  const auto body =
      with_saved_of_sheet(check.db, check.tenant.scope, sheets::body_of(sale, check.services.clock.now()));
  const auto draft = body.and_then([&](const Json& whole) { return draft_of(check.services, check.tenant, {whole}); });
  if (!draft) sheets::add_faults(check.table, sale, draft.error().faults);
  if (!draft || !history) return std::nullopt;

  const SaleVerdict verdict = history->verdict(*draft);
  if (verdict == SaleVerdict::kExisting) return existing_sale(check, sale, *history->document());
  if (verdict == SaleVerdict::kChanged) {
    report_change(check, sale, *history);
    return std::nullopt;
  }
  sheets::check_stated_totals(check.table, sale, *body, draft->total);
  if (!is_unlike_earlier_sheets(check, sale, *history) || !check_new(check, sale, *draft, verdict)) return std::nullopt;
  return store::BatchSale{.row = static_cast<int64_t>(sale.row()),
                          .external_id = sale.external_id(),
                          .type = draft->type->code,
                          .customer_name = draft->customer_name,
                          .total = draft->total,
                          .said = store::pack(sale.said.dump()),
                          .body = store::pack(body->dump())};
}

}  // namespace sudte::engine
