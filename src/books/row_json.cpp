#include "books/row_json.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/json.hpp"

namespace sudte::books {
namespace {

constexpr auto kSectionName =
    enum_names<Section>("taxpayer_sales", "consumer_sales", "exports", "excluded_purchases", "withholdings_issued",
                        "advances_issued", "settlements_issued", "special_operations", "other_issued", "purchases",
                        "perceptions_received", "withholdings_received", "advances_received", "settlements_received");
constexpr auto kStandingName = enum_names<Standing>("valid", "void", "reversal", "left_out");

// Lists the texts and the flags once, for both directions.
template <class AnyRow, class Visit>
void each_plain_member(AnyRow& row, Visit visit) {
  visit("id", row.id);
  visit("type", row.type);
  visit("date", row.document.date);
  visit("number", row.document.control_number);
  visit("code", row.document.generation_code);
  visit("seal", row.document.seal);
  visit("time", row.time);
  visit("external_id", row.external_id);
  visit("establishment", row.establishment);
  visit("point_of_sale", row.point_of_sale);
  visit("name", row.party.name);
  visit("nit", row.party.nit);
  visit("dui", row.party.dui);
  visit("other_number", row.party.other_number);
  visit("nrc", row.party.nrc);
  visit("subtracts", row.subtracts);
  visit("invalidated_on", row.invalidated_on);
  visit("annulled", row.is_annulled);
  visit("original_type", row.original_type);
  visit("original_code", row.original_code);
  visit("for_domiciled", row.is_for_domiciled);
  visit("principal_name", row.principal.name);
  visit("principal_nit", row.principal.nit);
  visit("principal_dui", row.principal.dui);
  visit("principal_other_number", row.principal.other_number);
  visit("settlement_date", row.settlement.date);
  visit("settlement_number", row.settlement.control_number);
  visit("settlement_code", row.settlement.generation_code);
  visit("settlement_seal", row.settlement.seal);
}

template <class Optional>
auto undamaged(Optional value) {
  if (!value) throw std::runtime_error("a row of the month is damaged");
  return std::move(*value);
}

}  // namespace

std::string encode(const Row& row) {
  Json json = Json::object({{"section", kSectionName(row.section)}, {"standing", kStandingName(row.standing)}});
  each_plain_member(row, [&]<class Member>(std::string_view name, const Member& member) {
    if (member != Member{}) json.add(name, member);
  });
  Json amounts = Json::object();
  for (size_t at = 0; at < row.amounts.all.size(); ++at) {
    if (!row.amounts.all[at].is_zero()) amounts.add(kAmountName.all[at], row.amounts.all[at]);
  }
  json.add("amounts", std::move(amounts));
  if (row.classes[0] != 0) json.add("classes", Json::Array(row.classes.begin(), row.classes.end()));
  Json doubts;
  for (const auto& [doubt, amount] : row.doubts) doubts.add(text_of(doubt).code, amount);
  if (!row.doubts.empty()) json.add("doubts", std::move(doubts));
  return json.dump();
}

Row decode_row(std::string_view text) {
  const Json json = undamaged(Json::parse(text));
  Row row{undamaged(kSectionName.parse(json["section"].text())),
          undamaged(kStandingName.parse(json["standing"].text()))};
  each_plain_member(row, [&]<class Member>(std::string_view name, Member& member) {
    if constexpr (std::same_as<Member, bool>) {
      member = json[name].is_true();
    } else {
      member = Member(json[name].text());
    }
  });
  for (const auto& [name, amount] : json["amounts"].members()) {
    row.amounts[undamaged(kAmountName.parse(name))] = amount.decimal();
  }
  size_t at = 0;
  for (const Json& code : json["classes"].elements()) row.classes.at(at++) = static_cast<int>(code.integer());
  for (const auto& [code, amount] : json["doubts"].members())
    row.doubts[undamaged(parse_doubt(code))] = amount.decimal();
  return row;
}

size_t declared_hash(const Row& row) {
  Row declared{.section = row.section, .standing = row.standing, .document = row.document, .amounts = row.amounts};
  declared.settlement = row.settlement;
  return std::hash<std::string>()(encode(declared));
}

size_t hash_without_seals(Row row) {
  row.document.seal.clear();
  row.settlement.seal.clear();
  return declared_hash(row);
}

}  // namespace sudte::books
