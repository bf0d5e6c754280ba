#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace sudte::store {

// A place in a list that runs from the last created to the first.
struct PageRequest {
  // One row more than the limit tells whether there is another page.
  int64_t rows() const { return static_cast<int64_t>(limit) + 1; }

  size_t limit = 25;
  int64_t before = std::numeric_limits<int64_t>::max();  // The serial of the last row already seen.
};

template <class T>
struct Page {
  Page(std::vector<T> found, const PageRequest& request)
      : rows(std::move(found)), has_more(rows.size() > request.limit) {
    if (has_more) rows.resize(request.limit);
  }

  // The same page, with each row made into something else.
  template <class Change, class U = std::invoke_result_t<Change, const T&>>
  Page<U> map(Change change) const {
    Page<U> changed({}, {});
    for (const T& row : rows) changed.rows.push_back(change(row));
    changed.has_more = has_more;
    return changed;
  }

  std::vector<T> rows;
  bool has_more;
};

}  // namespace sudte::store
