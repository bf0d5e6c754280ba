#include "books/warnings.hpp"

namespace sudte::books {

void Warnings::add(Doubt doubt, const Row& row, Decimal amount) {
  Warning& warning = by_doubt_[doubt];
  warning.amount += amount;
  // A purchase and its perception are two rows, one after the other.
  if (std::exchange(warning.last_id, row.id) == row.id) {
    Json& listed = warning.documents.back();
    if (listed["id"].text() == row.id) listed.set("amount", (listed["amount"].decimal() + amount).fixed(2));
    return;
  }
  ++warning.count;
  if (warning.documents.size() == kMostDocuments) return;
  warning.documents.push_back(Json::object({{"id", row.id},
                                            {"received", !is_issued(row.section)},
                                            {"type", row.type},
                                            {"generation_code", row.document.generation_code},
                                            {"control_number", Json::or_null(row.document.control_number)},
                                            {"date", row.document.date},
                                            {"name", Json::or_null(row.party.name)},
                                            {"amount", amount.fixed(2)}}));
}

void Warnings::add_those_of(const Row& row) {
  for (const auto& [doubt, amount] : row.doubts) add(doubt, row, amount);
}

Json::Array Warnings::to_json() const {
  Json::Array list;
  for (const auto& [doubt, warning] : by_doubt_) {
    const auto& [code, title, detail] = text_of(doubt);
    list.push_back(Json::object({{"code", code},
                                 {"title", title},
                                 {"detail", detail},
                                 {"count", warning.count},
                                 {"amount", warning.amount.fixed(2)},
                                 {"documents", warning.documents}}));
  }
  return list;
}

}  // namespace sudte::books
