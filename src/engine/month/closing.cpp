#include "engine/month/closing.hpp"

#include "base/text.hpp"
#include "books/inputs.hpp"
#include "engine/month/computed_month.hpp"
#include "store/tables/documents.hpp"

namespace sudte::engine {
namespace {

constexpr size_t kBytesPerFiledPart = size_t{256} * 1024;

fiscal::Faults faults_of_classed_documents(Transaction& txn, books::Month month, const books::Inputs& inputs,
                                           const Json& body) {
  fiscal::FaultLog log;
  const fiscal::Field given(body["classes"], "/classes", log);
  for (const auto& [id, classes] : inputs.classes) {
    if (!given[id].present()) continue;
    const auto document = store::find_document(txn.db, txn.scope(), DocumentId(id));
    if (!document || document->id.text() != id ||
        fiscal::current(document->type).role.annex != fiscal::BookRole::Annex::kExcludedSubjects ||
        books::month_of(local_date_text(document->summary.issued_at)) != month) {
      given[id].fault("No es el id de una factura de sujeto excluido de este mes.");
    }
  }
  return log.take();
}

// Stores one computation of a month that is being closed. Any number of them may race, and the first to end stays.
class FilingAttempt {
 public:
  FilingAttempt(MonthJob& job, const Tenant& tenant, const store::MonthRecord& closing)
      : job_(job),
        tenant_(tenant),
        closing_(closing),
        filing_{.id = new_id("fil", job.engine().clock.now(), job.engine().random)} {}

  Task<> run(ComputedMonth& month) {
    for (size_t next = 0; next < month.rows.index().size(); ++filing_.parts) {
      const std::string part = co_await job_.compute([&] { return take_part(month.rows, next); });
      const bool is_stored = co_await transact(job_.engine(), tenant_, [&](Transaction& txn) {
        if (!is_awaited(txn)) return false;
        store::insert_filed_part(txn.db, txn.scope(), closing_.month, filing_.id, filing_.parts, part);
        return true;
      });
      if (!is_stored) co_return;
    }
    filing_.statement = books::to_json(month.statement);
    filing_.digest = store::next_digest(filing_.digest, filing_.statement.dump());
    store::MonthRecord filed = closing_;
    filed.filing = filing_;
    co_await transact(job_.engine(), tenant_, [&](Transaction& txn) {
      if (is_awaited(txn)) store::save_month(txn.db, txn.scope(), filed);
    });
  }

 private:
  std::string take_part(MonthRows& rows, size_t& next) {
    std::string part;
    while (next < rows.index().size() && part.size() < kBytesPerFiledPart)
      part += rows.text_of(rows.index()[next++]) + "\n";
    filing_.digest = store::next_digest(filing_.digest, part);
    return part;
  }

  // False once another attempt has ended, or the month has been reopened.
  bool is_awaited(Transaction& txn) const {
    const store::MonthRecord now = store::month_record(txn.db, txn.scope(), closing_.month);
    return now.closed_at && now.closings == closing_.closings && !now.filing;
  }

  MonthJob& job_;
  const Tenant& tenant_;
  const store::MonthRecord& closing_;
  store::Filing filing_;
};

}  // namespace

Refusable<void> require_open_month(store::Connection& db, store::ScopeId scope, Instant issued_at) {
  const std::string month = month_text(local_date(issued_at));
  if (!store::is_month_closed(db, scope, month)) return {};
  return refuse(
      Refusal::Kind::kMonthClosed,
      concat("El mes de ", books::name_of(books::month_of(month)),
             " está cerrado y no admite documentos. Reábralo, o use una fecha de un mes abierto (`issued_at`)."));
}

Task<store::MonthRecord> load_month_record(Engine& engine, const Tenant& tenant, books::Month month) {
  return engine.store.lookup(
      [&tenant, month](store::Connection& db) { return store::month_record(db, tenant.scope, books::text_of(month)); });
}

Task<Refusable<ChangedMonth>> change_month_inputs(Engine& engine, const KeyClaim& claim, books::Month month,
                                                  const Json& body) {
  return transact(engine, claim, [month, &body](Transaction& txn) -> Refusable<ChangedMonth> {
    store::MonthRecord record = store::month_record(txn.db, txn.scope(), books::text_of(month));
    if (record.closed_at) {
      return refuse(Refusal::Kind::kMonthClosed,
                    concat("El mes de ", books::name_of(month), " está cerrado. Reábralo para cambiar sus cifras."));
    }
    auto inputs = books::changed_inputs(books::inputs_from(record.inputs), body);
    if (!inputs) return invalid(std::move(inputs.error()));
    if (auto faults = faults_of_classed_documents(txn, month, *inputs, body); !faults.empty())
      return invalid(std::move(faults));
    record.inputs = books::to_json(*inputs);
    store::save_month(txn.db, txn.scope(), record);
    return ChangedMonth{record.month};
  });
}

Task<Refusable<ChangedMonth>> begin_closing(Engine& engine, const KeyClaim& claim, books::Month month) {
  return transact(engine, claim, [month](Transaction& txn) -> Refusable<ChangedMonth> {
    if (txn.now < local_midnight((month + std::chrono::months(1)) / 1)) {
      return wrong_status(concat("El mes de ", books::name_of(month),
                                 " aún no termina, y cerrarlo detendría las ventas. Ciérrelo a partir del 1 de ",
                                 books::name_of(month + std::chrono::months(1)), "."));
    }
    store::MonthRecord record = store::month_record(txn.db, txn.scope(), books::text_of(month));
    if (!record.closed_at) {
      record.closed_at = txn.now;
      ++record.closings;
      store::save_month(txn.db, txn.scope(), record);
    }
    return ChangedMonth{record.month};
  });
}

Task<Refusable<void>> finish_closing(Engine& engine, const Tenant& tenant, books::Month month) {
  auto job = MonthJob::join(engine, tenant);
  if (!job) co_return fail(std::move(job.error()));
  const MonthOverview overview = co_await begin_month_job(*job, tenant, month);
  if (overview.record.closed_at && !overview.record.filing) {
    ComputedMonth computed = co_await compute_month(*job, tenant, overview.record);
    FilingAttempt attempt(*job, tenant, overview.record);
    co_await attempt.run(computed);
  }
  co_return Refusable<void>();
}

Task<Refusable<ChangedMonth>> reopen_month(Engine& engine, const KeyClaim& claim, books::Month month) {
  return transact(engine, claim, [month](Transaction& txn) -> Refusable<ChangedMonth> {
    store::MonthRecord record = store::month_record(txn.db, txn.scope(), books::text_of(month));
    if (record.closed_at) {
      record.closed_at.reset();
      record.filing.reset();
      store::save_month(txn.db, txn.scope(), record);
    }
    return ChangedMonth{record.month};
  });
}

}  // namespace sudte::engine
