#include "engine/received/classifying.hpp"

#include "base/text.hpp"
#include "fiscal/importing/periods.hpp"
#include "fiscal/input/values.hpp"
#include "store/tables/months.hpp"
#include "store/tables/received_lists.hpp"

namespace sudte::engine {
namespace {

struct ReceivedChange {
  std::string period;  // Empty to leave it.
  std::optional<bool> deductible;
  bool sets_classes = false;
  std::optional<fiscal::PurchaseClasses> classes;  // Nothing goes back to the defaults.
};

// The subject of a key whose answer is made from the request alone.
struct Classified {
  std::string id = "received";
};

ReceivedChange read_received_change(fiscal::Reader& reader) {
  return {.period = fiscal::read_period(reader.optional("period")),
          .deductible = reader.optional("deductible").boolean(),
          .sets_classes = reader.field().json().find("classes") != nullptr,
          .classes = fiscal::read_purchase_classes(reader.optional("classes"))};
}

std::string name_of_received(const store::Received& received) {
  const std::string& number =
      received.control_number.empty() ? received.generation_code.text() : received.control_number.text();
  return concat(number, ", de ", received.supplier.name);
}

void check_change(const store::Received& received, const ReceivedChange& change, const std::string& pointer,
                  fiscal::FaultLog& log) {
  const auto fault = [&](std::string_view member, std::string_view detail) {
    if (pointer.empty()) {
      log.add(concat("/", member), std::string(detail));
    } else {
      log.add(pointer, concat(name_of_received(received), ": ", detail));
    }
  };
  const std::string own_month = received.own_month();
  if (!change.period.empty() && (change.period < own_month || change.period > received.last_period)) {
    fault("period",
          own_month == received.last_period
              ? concat("Este documento solo puede declararse en su propio mes, ", own_month, ".")
              : concat("Esta compra solo puede declararse entre ", own_month, " y ", received.last_period, "."));
  }
  if (change.deductible != true) return;
  if (!received.is_declared) fault("deductible", "Este tipo de documento no da crédito fiscal.");
  if (received.seal.empty()) fault("deductible", "Un documento sin sello no es deducible.");
  if (received.is_invalidated()) fault("deductible", "Un documento invalidado no es deducible.");
}

Refusable<void> apply_change(Transaction& txn, const store::Received& before, const ReceivedChange& change) {
  store::Received after = before;
  if (!change.period.empty()) after.period = change.period;
  after.deductible = change.deductible.value_or(after.deductible);
  if (change.sets_classes) after.own_classes = change.classes;
  if (after.period == before.period && after.deductible == before.deductible &&
      after.own_classes == before.own_classes) {
    return {};
  }
  for (const std::string& month : {before.period, after.period}) {
    if (!store::is_month_closed(txn.db, txn.scope(), month)) continue;
    return refuse(Refusal::Kind::kMonthClosed,
                  concat("El mes ", month, " está cerrado, y cambiar ", name_of_received(before),
                         ", lo alteraría. Para hacerlo, reabra el mes."));
  }
  store::update_received(txn.db, after);
  return {};
}

// With `is_list`, a fault points at the document's place among the ids.
Task<Refusable<void>> change_each(Engine& engine, const KeyClaim& claim, const std::vector<std::string>& ids,
                                  const ReceivedChange& change, bool is_list) {
  const auto changed = co_await transact(engine, claim, [&](Transaction& txn) -> Refusable<Classified> {
    fiscal::FaultLog log;
    std::vector<store::Received> documents;
    for (size_t at = 0; at < ids.size(); ++at) {
      const std::string pointer = is_list ? concat("/ids/", std::to_string(at)) : "";
      auto received = store::find_received(txn.db, txn.scope(), ids[at]);
      if (!received && !is_list) return not_found("ese documento recibido");
      if (!received) {
        log.add(pointer, "No existe ese documento recibido en esta cuenta y este ambiente.");
        continue;
      }
      check_change(*received, change, pointer, log);
      documents.push_back(std::move(*received));
    }
    if (!log.empty()) return invalid(log.take());
    for (const store::Received& received : documents) {
      if (auto applied = apply_change(txn, received, change); !applied) return fail(std::move(applied.error()));
    }
    if (!is_list) return Classified{documents.front().id.text()};
    txn.audit_detail = Json::object({{"ids", ids}});
    return Classified();
  });
  co_return changed.map([](const Classified&) {});
}

}  // namespace

Task<Refusable<void>> change_received(Engine& engine, const KeyClaim& claim, const std::string& id, const Json& body) {
  fiscal::FaultLog log;
  fiscal::Reader reader(body, log);
  const ReceivedChange change = read_received_change(reader);
  reader.finish();
  if (!log.empty()) co_return invalid(log.take());
  const std::vector<std::string> ids(1, id);
  co_return co_await change_each(engine, claim, ids, change, false);
}

Task<Refusable<void>> change_many_received(Engine& engine, const KeyClaim& claim, const Json& body) {
  fiscal::FaultLog log;
  fiscal::Reader reader(body, log);
  std::vector<std::string> ids;
  for (const fiscal::Field& id : reader.required("ids").elements(kMostChangedAtOnce)) ids.push_back(id.text(100));
  const ReceivedChange change = read_received_change(reader);
  reader.finish();
  if (!log.empty()) co_return invalid(log.take());
  co_return co_await change_each(engine, claim, ids, change, true);
}

Task<std::vector<SupplierClasses>> list_default_classes(Engine& engine, const Tenant& tenant) {
  return engine.store.scan([&](store::Connection& db) {
    std::vector<SupplierClasses> all{{{Nit(), store::default_classes(db, tenant.scope, Nit())}}};
    for (const store::DefaultClasses& defaults : store::all_default_classes(db, tenant.scope)) {
      if (defaults.supplier_nit.empty()) continue;
      all.push_back({defaults, store::supplier_name(db, tenant.scope, defaults.supplier_nit)});
    }
    return all;
  });
}

Task<Refusable<void>> change_default_classes(Engine& engine, const KeyClaim& claim, const Json& body) {
  fiscal::FaultLog log;
  fiscal::Reader reader(body, log);
  const Nit supplier = fiscal::read_nit(reader.optional("supplier"));
  const auto classes = fiscal::read_purchase_classes(reader.optional("classes"));
  if (!body.find("classes")) log.add("/classes", "Indique los cuatro códigos, o null para quitarlos.");
  reader.finish();
  if (!log.empty()) co_return invalid(log.take());
  const auto changed = co_await transact(engine, claim, [&](Transaction& txn) -> Refusable<Classified> {
    store::set_default_classes(txn.db, txn.scope(), supplier, classes);
    txn.audit_detail = Json::object({{"supplier", Json::or_null(supplier)}});
    return Classified();
  });
  co_return changed.map([](const Classified&) {});
}

}  // namespace sudte::engine
