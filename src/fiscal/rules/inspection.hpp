#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "fiscal/input/sale_input.hpp"
#include "fiscal/rules/part.hpp"
#include "fiscal/rules/rule.hpp"
#include "fiscal/warning.hpp"

namespace sudte::fiscal {

// A document with no fault, as its rules see it. It is the same whether it was built or passed through.
class Inspection {
 public:
  Inspection(const SaleInput& sale_input, const Draft& sale_draft, const Json& sections);

  // Applies the rules of the document's type.
  Warnings run() &&;

  void warn(const Part& part, std::string_view member, std::string_view detail);
  void warn(std::string pointer, std::string_view detail);
  // One warning for each of these members that is not null, or that is.
  void forbid(const Part& part, std::initializer_list<std::string_view> members, std::string_view detail);
  void require(const Part& part, std::initializer_list<std::string_view> members, std::string_view detail);

  // Whether the caller stated that member of the sale.
  bool is_given(std::string_view member) const { return input.sale.field()[member].present(); }
  Date date() const { return local_date(draft.issued_at); }
  // MH's name for the customer's identity number, which depends on the type.
  std::string_view number_member() const { return customer.json->find("nit") ? "nit" : "numDocumento"; }
  const std::string& customer_number() const { return customer.text(number_member()); }

  const SaleInput& input;
  const Draft& draft;
  const Part issuer;
  const Part customer;
  const Part third_party_sale;
  const Part third_party_purchase;
  const Part summary;
  const Part extension;
  const std::vector<Part> lines;
  const std::vector<Part> associated;
  // The related documents that this account holds.
  const std::vector<const Original*> originals;

 private:
  const Rule* rule_ = nullptr;
  size_t warnings_of_rule_ = 0;
  Warnings warnings_;
};

}  // namespace sudte::fiscal
