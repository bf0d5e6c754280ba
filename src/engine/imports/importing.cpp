#include "engine/imports/importing.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/imports/recording.hpp"
#include "engine/month/closing.hpp"

namespace sudte::engine {
namespace {

constexpr size_t kLongestShortImport = size_t{64} << 10U;
constexpr std::chrono::seconds kLongestWaitToImport{60};

struct BegunImport {
  std::string id;
};

// It takes turns with PDFs and reports, which leaves a worker for signatures.
template <class Work, class T = std::invoke_result_t<Work>>
Task<T> on_report_thread(Engine& engine, Work work) {
  const auto thread = co_await engine.report_threads.take(1);
  co_return co_await offload(engine.executor, work);
}

// Row by row, since the whole as one value would take several times its text.
std::string rows_text(const std::vector<ImportRow>& rows) {
  std::string text = R"({"data":[)";
  for (const ImportRow& row : rows) text.append(&row == rows.data() ? "" : ",").append(to_json(row).dump());
  return text + "]}";
}

Task<std::vector<ImportRow>> record_upload(Engine& engine, const Tenant& tenant, Upload& upload, ImportId id) {
  std::vector<ImportRow> rows;
  while (true) {
    const std::vector<Arrival> batch = co_await on_report_thread(engine, [&upload] { return upload.next_batch(); });
    if (batch.empty()) break;
    std::vector<ImportRow> recorded = co_await transact(engine, tenant, [&](Transaction& txn) {
      return record_arrivals({txn.db, txn.scope(), tenant.issuer, tenant.credential, txn.now, id}, batch, rows.size());
    });
    std::ranges::move(recorded, std::back_inserter(rows));
  }
  co_await engine.store.scan([&](store::Connection& db) { settle_rows(db, tenant.scope, rows); });
  co_return rows;
}

// An export closes the months that it had closed. Each takes its balances from the one before.
Task<> finish_closings(Engine& engine, const Tenant& tenant) {
  const auto months =
      co_await engine.store.lookup([&](store::Connection& db) { return store::unfiled_months(db, tenant.scope); });
  for (const std::string& month : months) {
    const auto finished = co_await finish_closing(engine, tenant, books::month_of(month));
    if (!finished) throw store::Unavailable("no place came free to close an imported month");
  }
}

}  // namespace

Task<Refusable<std::string>> import_upload(Engine& engine, const KeyClaim& claim, std::string_view bytes,
                                           std::optional<std::string> resumed) {
  std::optional<Budget::Share> turn;
  if (bytes.size() > kLongestShortImport || reports::ZipReader::is_zip(bytes)) {
    turn = co_await engine.long_imports.take(1, kLongestWaitToImport);
    if (!turn)
      co_return refuse(Refusal::Kind::kUnavailable,
                       "Hay otras importaciones en curso. Intente de nuevo en un momento.");
  }
  auto upload = co_await on_report_thread(engine, [&bytes] { return Upload::open({}, bytes); });
  if (!upload) co_return invalid("", std::move(upload.error()));

  const ImportId id = resumed ? ImportId::from_text(*resumed) : ImportId::make(engine.clock.now(), engine.random);
  if (!resumed) {
    auto begun = co_await transact(engine, claim,
                                   [&id](Transaction&) { return Refusable<BegunImport>(BegunImport{id.text()}); });
    if (!begun) co_return fail(std::move(begun.error()));
  }
  std::vector<ImportRow> rows = co_await record_upload(engine, *claim.tenant, *upload, id);
  const bool had_choices = std::erase_if(rows, [](const ImportRow& row) { return !row.is_shown(); }) > 0;
  if (had_choices) co_await finish_closings(engine, *claim.tenant);
  co_return co_await on_report_thread(engine, [&rows] { return rows_text(rows); });
}

}  // namespace sudte::engine
