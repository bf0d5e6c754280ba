#include "engine/month/computed_month.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "books/row_json.hpp"
#include "engine/documents/stored_figures.hpp"
#include "engine/month/history.hpp"
#include "engine/month/stored_rows.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/month_documents.hpp"

namespace sudte::engine {
namespace {

constexpr size_t kDocumentsPerStep = 50;
// A step holds all their payloads at once.
constexpr int64_t kReceivedPerStep = 20;

// How many later months are searched for documents that mention this month's.
// A later return counts in its own month, and changes no row of this one.
constexpr int kMonthsAheadForReturns = 0;
// A withholding follows its purchase, which may be claimed up to three months later.
constexpr int kMonthsAheadForWithholdings = 3;
// A settlement may take much longer. A year bounds what each report has to read.
constexpr int kMonthsAheadForSettlements = 12;

template <class Id>
std::span<const Id> step_of(const std::vector<Id>& ids, size_t first) {
  return std::span(ids).subspan(first, std::min(kDocumentsPerStep, ids.size() - first));
}

// Reads the documents of one month, a few at a time, into its rows.
class MonthComputation {
 public:
  MonthComputation(MonthJob& job, const Tenant& tenant, const store::MonthRecord& record)
      : job_(job),
        tenant_(tenant),
        scope_(tenant.scope),
        month_(books::month_of(record.month)),
        days_(days_of(month_)),
        inputs_(books::inputs_from(record.inputs)) {}

  Task<ComputedMonth> run() {
    co_await gather_mentions();
    co_await add_invalidated_from_before();
    co_await add_issued();
    co_await add_received();
    co_await add_statement();
    co_await job_.compute([this] {
      computed_.rows.sort();
      return true;
    });
    co_return std::move(computed_);
  }

 private:
  using Rows = std::vector<books::Row>;

  // Rows, and where the reading goes on. No cursor is left at the end.
  template <class Cursor>
  struct Step {
    Rows rows;
    std::optional<Cursor> cursor;
  };

  store::Days days_and_next(int months) const { return {days_.from, days_of(month_ + std::chrono::months(months)).to}; }

  Task<> gather_mentions() {
    const auto issued = co_await job_.read([this](store::Connection& db) { return ids_of_mentioning_issued(db); });
    for (size_t first = 0; first < issued.size(); first += kDocumentsPerStep) {
      const books::Mentions more =
          co_await job_.read([&](store::Connection& db) { return mentions_in(db, step_of(issued, first)); });
      mentions_.add(more);
    }
    const auto received = co_await job_.read([this](store::Connection& db) { return ids_of_withholding_receipts(db); });
    for (size_t first = 0; first < received.size(); first += kDocumentsPerStep) {
      const books::Mentions more =
          co_await job_.read([&](store::Connection& db) { return mentions_in(db, step_of(received, first)); });
      mentions_.add(more);
    }
  }

  std::vector<DocumentId> ids_of_mentioning_issued(store::Connection& db) const {
    std::vector<DocumentId> ids;
    for (const auto& [types, months] : {std::pair(books::Mentions::returns(), kMonthsAheadForReturns),
                                        std::pair(books::Mentions::withholdings(), kMonthsAheadForWithholdings),
                                        std::pair(books::Mentions::settlements(), kMonthsAheadForSettlements)}) {
      for (const TypeCode& type : types) {
        std::ranges::move(store::issued_of_type(db, scope_, type, days_and_next(months)), std::back_inserter(ids));
      }
    }
    return ids;
  }

  std::vector<ReceivedId> ids_of_withholding_receipts(store::Connection& db) const {
    std::vector<ReceivedId> ids;
    for (const TypeCode& type : books::Mentions::withholdings()) {
      std::ranges::move(store::received_of_type(db, scope_, type, days_and_next(kMonthsAheadForWithholdings)),
                        std::back_inserter(ids));
    }
    return ids;
  }

  books::Mentions mentions_in(store::Connection& db, std::span<const DocumentId> ids) const {
    books::Mentions mentions;
    for (const DocumentId& id : ids) {
      const store::Document document = store::find_document(db, scope_, id).value();
      if (is_in_force(document)) mentions.add_issued(figures_of(db, document), document.state.seal, month_);
    }
    return mentions;
  }

  static books::Mentions mentions_in(store::Connection& db, std::span<const ReceivedId> ids) {
    books::Mentions mentions;
    for (const ReceivedId& id : ids) mentions.add_received_withholding(figures_of(store::received_payload(db, id)));
    return mentions;
  }

  void add_row_of(store::Connection& db, const store::Document& document, Rows& rows) const {
    if (auto row = row_of_issued(db, document, month_, mentions_, inputs_)) rows.push_back(std::move(*row));
  }

  Task<> add_invalidated_from_before() {
    const auto ids =
        co_await job_.read([this](store::Connection& db) { return store::invalidated_from_before(db, scope_, days_); });
    for (size_t first = 0; first < ids.size(); first += kDocumentsPerStep) {
      const Rows rows = co_await job_.read([&](store::Connection& db) {
        Rows found;
        for (const DocumentId& id : step_of(ids, first))
          add_row_of(db, store::find_document(db, scope_, id).value(), found);
        return found;
      });
      co_await keep(rows);
    }
  }

  Task<> add_issued() {
    Step<store::DayCursor> step{.cursor = store::DayCursor{days_.from}};
    while (step.cursor) {
      step = co_await job_.read([&](store::Connection& db) { return next_issued(db, *step.cursor); });
      co_await keep(step.rows);
    }
  }

  Step<store::DayCursor> next_issued(store::Connection& db, store::DayCursor cursor) const {
    Step<store::DayCursor> step;
    for (const store::Document& document : store::documents_after(db, scope_, cursor, days_.to, kDocumentsPerStep)) {
      add_row_of(db, document, step.rows);
      step.cursor = cursor;
    }
    return step;
  }

  // Those that the month claims, and then those of its days that another month does.
  Task<> add_received() {
    for (const bool is_claimed : std::array{true, false}) {
      Step<store::ReceivedCursor> step{.cursor = store::ReceivedCursor()};
      while (step.cursor) {
        step = co_await job_.read([&](store::Connection& db) { return next_received(db, *step.cursor, is_claimed); });
        co_await keep(step.rows);
      }
    }
  }

  Step<store::ReceivedCursor> next_received(store::Connection& db, store::ReceivedCursor cursor,
                                            bool is_claimed) const {
    const std::string month = books::text_of(month_);
    const auto read = is_claimed ? store::received_in_period : store::received_dated_in;
    Step<store::ReceivedCursor> step;
    for (const store::ReceivedWithPayload& stored : read(db, scope_, month, cursor, kReceivedPerStep)) {
      step.cursor = cursor;
      if ((stored.received.period == month) != is_claimed) continue;
      std::ranges::move(rows_of_received(db, stored, month_), std::back_inserter(step.rows));
    }
    return step;
  }

  Task<> keep(const Rows& rows) {
    return job_.for_each(rows, [this](const books::Row& row) {
      computed_.rows.add(row);
      computed_.totals.add(row);
      warnings_.add_those_of(row);
    });
  }

  Task<> add_statement() {
    const books::History history =
        co_await job_.read([this](store::Connection& db) { return history_before(db, scope_, month_); });
    const Rows changes = co_await job_.read(
        [this](store::Connection& db) { return recent_changes_to_closed_months(db, scope_, month_); });
    for (const books::Row& row : changes) {
      warnings_.add(books::Doubt::kChangesAClosedMonth, row, row.amounts[books::Amount::kPayable]);
    }
    books::VatReturn vat = books::compute_return(computed_.totals, inputs_, history);
    for (const books::Doubt doubt : vat.doubts) warnings_.add(doubt);
    const fiscal::Issuer& issuer = tenant_.issuer;
    computed_.statement = {.month = month_,
                           .name = issuer.name,
                           .nit = issuer.nit.text(),
                           .nrc = issuer.nrc,
                           .income_kind = issuer.income_kind,
                           .is_test = !tenant_.credential.production,
                           .boxes = std::move(vat.boxes),
                           .warnings = warnings_.to_json()};
  }

  MonthJob& job_;
  const Tenant& tenant_;
  store::ScopeId scope_;
  books::Month month_;
  store::Days days_;
  books::Inputs inputs_;
  books::Mentions mentions_;
  books::Warnings warnings_;
  ComputedMonth computed_;
};

Task<ComputedMonth> load_filed(MonthJob& job, store::ScopeId scope, const std::string& month,
                               const store::Filing& filing) {
  ComputedMonth filed{books::statement_from(filing.statement)};
  for (int64_t part = 0; part < filing.parts; ++part) {
    const std::string text =
        co_await job.read([&](store::Connection& db) { return store::filed_part(db, scope, month, filing.id, part); });
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    co_await job.for_each(lines, [&](std::string_view line) {
      const books::Row row = books::decode_row(line);
      filed.rows.add(row);
      filed.totals.add(row);
    });
  }
  co_return filed;
}

}  // namespace

Task<MonthOverview> begin_month_job(MonthJob& job, const Tenant& tenant, books::Month month) {
  const std::string text = books::text_of(month);
  MonthOverview overview;
  overview.record =
      co_await job.read([&](store::Connection& db) { return store::month_record(db, tenant.scope, text); });
  overview.activity = co_await activity_of(job.engine(), tenant.scope, month);
  const int64_t received =
      co_await job.read([&](store::Connection& db) { return store::count_received(db, tenant.scope, text); });
  // A closed month's rows may be compared with today's.
  co_await job.reserve_index((overview.activity.documents + received) * (overview.record.filing ? 2 : 1));
  co_return overview;
}

Task<ComputedMonth> compute_month(MonthJob& job, const Tenant& tenant, const store::MonthRecord& record) {
  MonthComputation computation(job, tenant, record);
  co_return co_await computation.run();
}

Task<ComputedMonth> load_month(MonthJob& job, const Tenant& tenant, const store::MonthRecord& record) {
  return record.filing ? load_filed(job, tenant.scope, record.month, *record.filing)
                       : compute_month(job, tenant, record);
}

int64_t unsealed_in(const MonthOverview& overview, const ComputedMonth& month) {
  return std::max(overview.activity.unsealed, month.totals.unsealed());
}

}  // namespace sudte::engine
