#pragma once

#include <string>
#include <string_view>

namespace sudte::store {

// An establishment, one of its points of sale, or with both empty the whole account.
struct Place {
  bool is_whole_account() const { return establishment.empty(); }
  std::string name() const { return point_of_sale.empty() ? establishment : establishment + "/" + point_of_sale; }
  bool includes(std::string_view other_establishment, std::string_view other_point) const {
    return is_whole_account() ||
           (establishment == other_establishment && (point_of_sale.empty() || point_of_sale == other_point));
  }
  // For a document, or a draft of one.
  template <class Issued>
  bool includes(const Issued& issued) const {
    return includes(issued.establishment, issued.point_of_sale);
  }

  std::string establishment;
  std::string point_of_sale;
};

}  // namespace sudte::store
