#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/imports/import_row.hpp"
#include "store/tables/document.hpp"
#include "store/tables/months.hpp"
#include "store/tables/received.hpp"

namespace sudte::engine {

// What the books depend on, and no DTE says: each sale's external_id and metadata, the period and the classes of each
// purchase, the accountant's figures, the closed months and the next numbers. An export writes them in files of its
// own, which an import reads back. Their members are a stored format.

struct Intake;

// How each such file begins.
inline constexpr std::string_view kChoicesOpening = R"({"sudte_export":)";

// `lists` has some of documents, received, months, default_classes and sequences.
std::string choices_file(const Nit& nit, std::string_view environment, const Json& lists);

// Null for one that needs no entry.
Json choices_of(store::Connection& db, const store::Document& document);
Json choices_of(const store::Received& received);
// The last three lists. With a month, only that one is among the months.
Json choices_of_scope(store::Connection& db, store::ScopeId scope, std::string_view month);

// It changes only what this import has brought, or what the account has not set. So an old export undoes nothing.
ImportRow apply_choices(const Intake& intake, const Json& file);

}  // namespace sudte::engine
