#pragma once

#include <optional>
#include <vector>

#include "books/inputs.hpp"
#include "books/mentions.hpp"
#include "store/tables/document.hpp"
#include "store/tables/received.hpp"

// From what is stored of a document to its rows in a month. All throw if a payload cannot be read.
namespace sudte::engine {

// It is sealed and not invalidated, or on its way to a seal.
bool is_in_force(const store::Document& document);

std::optional<books::Row> row_of_issued(store::Connection& db, const store::Document& document, books::Month month,
                                        const books::Mentions& mentions, const books::Inputs& inputs);
std::vector<books::Row> rows_of_received(store::Connection& db, const store::ReceivedWithPayload& stored,
                                         books::Month month);

}  // namespace sudte::engine
