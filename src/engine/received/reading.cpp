#include "engine/received/reading.hpp"

#include "base/text.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/imported_files.hpp"
#include "store/tables/supplements.hpp"

namespace sudte::engine {
namespace {

// Runs `load` while it holds a worker of the report queue, which is what bounds the memory of files.
template <class Load>
Task<Refusable<Download>> download_in_turn(Engine& engine, const Tenant& tenant, Load load) {
  auto place = engine.report_queue.join(ReportQueue::Kind::kIssuer, tenant.account_id.text());
  if (!place) co_return too_busy();
  const auto worker = co_await place->wait_for_worker();
  if (!worker) co_return too_busy();
  co_return co_await load();
}

Task<Refusable<Download>> make_received_pdf(Engine& engine, const store::Received& received) {
  const std::string payload =
      co_await engine.store.lookup([&](store::Connection& db) { return store::received_payload(db, received.id); });
  auto pdf = co_await offload(engine.executor, [&] {
    return reports::render_document({store::parse_stored(payload), received.seal, received.is_invalidated(), {}, true},
                                    {reports::Paper::kLetter}, engine.catalogs);
  });
  co_return printed(std::move(pdf), received.generation_code, {});
}

Task<Refusable<Download>> load_received_file(Engine& engine, const store::Received& received, ReceivedFile which) {
  return engine.store.scan([&received, which](store::Connection& db) -> Refusable<Download> {
    const auto load = [&](const std::string& digest, std::string_view ending) -> Refusable<Download> {
      if (digest.empty()) return not_found("ese archivo");
      return Download{store::imported_file(db, received.scope, digest), concat(received.generation_code, ending)};
    };
    if (which == ReceivedFile::kReply) return load(received.reply_file, "-respuesta.json");
    if (which == ReceivedFile::kInvalidation) return load(received.invalidation_file, "-invalidacion.json");
    return load(received.file, ".json");
  });
}

}  // namespace

Task<store::Page<store::Received>> list_received(Engine& engine, const Tenant& tenant,
                                                 const store::ReceivedFilter& filter, const store::PageRequest& page) {
  return engine.store.scan([&](store::Connection& db) { return store::list_received(db, tenant.scope, filter, page); });
}

Task<Refusable<std::vector<store::Received>>> load_received(Engine& engine, const Tenant& tenant,
                                                            const std::vector<std::string>& ids) {
  return engine.store.scan([&](store::Connection& db) -> Refusable<std::vector<store::Received>> {
    std::vector<store::Received> all;
    for (const std::string& id : ids) {
      auto received = store::find_received(db, tenant.scope, id);
      if (!received) return not_found("ese documento recibido");
      all.push_back(std::move(*received));
    }
    return all;
  });
}

Task<Refusable<Download>> download_received(Engine& engine, const Tenant& tenant, std::string_view id,
                                            ReceivedFile which) {
  const auto received =
      co_await engine.store.lookup([&](store::Connection& db) { return store::find_received(db, tenant.scope, id); });
  if (!received) co_return not_found("ese documento recibido");
  co_return co_await download_in_turn(engine, tenant, [&] {
    return which == ReceivedFile::kPdf ? make_received_pdf(engine, *received)
                                       : load_received_file(engine, *received, which);
  });
}

Task<Refusable<Download>> download_imported(Engine& engine, const Tenant& tenant, const store::Document& document) {
  return download_in_turn(engine, tenant, [&] {
    return engine.store.scan([&document](store::Connection& db) -> Refusable<Download> {
      const auto copy =
          store::find_supplement(db, document.scope, {document.generation_code, store::SupplementKey::Kind::kOwnCopy});
      if (!copy) return wrong_status("El documento no se importó: su archivo es el de /json.", document);
      return Download{store::imported_file(db, document.scope, copy->file), concat(document.generation_code, ".json")};
    });
  });
}

}  // namespace sudte::engine
