#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fiscal/sale.hpp"

namespace sudte::fiscal {

// The sale that takes a document's place: its members, with those of a request over them. A member that is given
// replaces the original's whole, and null removes it.
class Reissue {
 public:
  Reissue(const Json& body, const Original& original, const Catalogs& catalogs);

  // For references().
  const Json& sale() const { return sale_; }

  // It has the original's total, unless the request gives figures of its own.
  [[nodiscard]] Checked<Draft> read(const SaleContext& context) const;

 private:
  // Says so where what is at fault came from the original.
  void explain(const std::string& pointer, std::string& detail) const;

  Json sale_;
  DocumentId replaces_;
  std::vector<std::string> inherited_;  // Names of members.
  std::optional<Decimal> total_;
};

}  // namespace sudte::fiscal
