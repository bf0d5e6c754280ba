#pragma once

#include <functional>
#include <string>
#include <vector>

#include "store/tables/document.hpp"

// The documents that concern one day of a till. Each query walks an index of days.
namespace sudte::store {

struct TillDay {
  std::string date;
  std::string establishment;  // Empty for all, as is the next.
  std::string point_of_sale;
};

// Nearly every document of a day is plain: sealed, and neither replaced nor invalidated.
struct PlainDocument {
  DocumentId id;
  TypeCode type;
  Decimal total;
  std::string payload;
};

// One at a time, whatever their number. The visitor must not use the connection.
void visit_plain_documents(Connection& db, ScopeId scope, const TillDay& day,
                           const std::function<void(PlainDocument)>& visitor);
// The others of that date, oldest first.
std::vector<DocumentId> other_documents(Connection& db, ScopeId scope, const TillDay& day);
// Those of an earlier date whose last invalidation was asked for on that one, and those that a document of that date
// replaces. These may be of any till.
std::vector<DocumentId> perhaps_undone_on(Connection& db, ScopeId scope, std::string_view date);

}  // namespace sudte::store
