#include "engine/month/history.hpp"

#include <algorithm>

#include "engine/month/activity.hpp"
#include "engine/month/stored_rows.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/month_documents.hpp"
#include "store/tables/months.hpp"

namespace sudte::engine {
namespace {

std::optional<books::Boxes> filed_boxes(store::Connection& db, store::ScopeId scope, std::string_view month) {
  const auto filing = store::month_record(db, scope, month).filing;
  return filing ? std::optional(books::boxes_from(filing->statement["boxes"])) : std::nullopt;
}

// Compares what was filed, so that no earlier month has to be computed.
bool follows_stale_balances(store::Connection& db, store::ScopeId scope, books::Month month) {
  std::optional<books::Boxes> previous;
  bool is_stale = false;
  for (books::Month each = month - std::chrono::months(13); each < month; each += std::chrono::months(1)) {
    const store::MonthRecord record = store::month_record(db, scope, books::text_of(each));
    if (!record.filing) {
      // No balance is carried across an open month.
      previous.reset();
      is_stale = false;
      continue;
    }
    books::Boxes filed = books::boxes_from(record.filing->statement["boxes"]);
    if (previous && books::has_stale_balances(filed, books::inputs_from(record.inputs), *previous)) is_stale = true;
    previous = std::move(filed);
  }
  return is_stale;
}

void add_changes_since(store::Connection& db, store::ScopeId scope, books::Month closed, Instant since,
                       std::vector<books::Row>& rows) {
  constexpr auto kLimit = static_cast<int64_t>(books::Warnings::kMostDocuments);
  for (const DocumentId& id : store::invalidated_since(db, scope, days_of(closed), since, kLimit)) {
    const auto row = row_of_issued(db, store::find_document(db, scope, id).value(), closed, {}, {});
    if (row) rows.push_back(*row);
  }
  for (const ReceivedId& id : store::received_since(db, scope, books::text_of(closed), since, kLimit)) {
    const store::ReceivedWithPayload stored{store::find_received(db, scope, id).value(),
                                            store::received_payload(db, id)};
    const std::vector<books::Row> of_document = rows_of_received(db, stored, closed);
    if (!of_document.empty()) rows.push_back(of_document.front());
  }
}

}  // namespace

books::History history_before(store::Connection& db, store::ScopeId scope, books::Month month) {
  const books::Month previous = month - std::chrono::months(1);
  const std::string last = books::text_of(previous);
  books::History history{.previous = filed_boxes(db, scope, last)};
  history.has_earlier_records = store::has_documents(db, scope, days_of(previous)) ||
                                store::count_received(db, scope, last) > 0 ||
                                !store::closed_months(db, scope, "", last).empty();
  // In January this is the whole of the last year, whose proportion is then computed again.
  const std::string first = books::text_of(previous.year() / std::chrono::January);
  history.has_untaxed_sales =
      std::ranges::any_of(store::closed_months(db, scope, first, last), [&](const auto& closed) {
        return books::has_untaxed_sales(filed_boxes(db, scope, closed).value_or(books::Boxes()));
      });
  history.has_stale_balances = follows_stale_balances(db, scope, month);
  return history;
}

std::vector<books::Row> recent_changes_to_closed_months(store::Connection& db, store::ScopeId scope,
                                                        books::Month month) {
  const books::Month first = month - std::chrono::years(1);
  const std::vector<std::string> closed =
      store::closed_months(db, scope, books::text_of(first), books::text_of(month - std::chrono::months(1)));
  std::vector<books::Row> rows;
  if (closed.empty()) return rows;
  const auto closed_at = [&](books::Month each) {
    return store::month_record(db, scope, books::text_of(each)).closed_at.value_or(Instant());
  };
  const books::Month latest = books::month_of(closed.back());
  const Instant latest_closing = closed_at(latest);
  // A month before a closed one has been filed too, even if that was done without sudte.
  for (books::Month each = first; each <= latest; each += std::chrono::months(1)) {
    add_changes_since(db, scope, each, std::max(closed_at(each), latest_closing), rows);
  }
  return rows;
}

}  // namespace sudte::engine
