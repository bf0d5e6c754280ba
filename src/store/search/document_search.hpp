#pragma once

#include <vector>

#include "store/tables/document_lists.hpp"

namespace sudte::store {

// The serials of a page of list_documents(), in its order, and one more if another page follows.
std::vector<int64_t> matching_serials(Connection& db, ScopeId scope, const DocumentFilter& filter,
                                      const PageRequest& page);

}  // namespace sudte::store
