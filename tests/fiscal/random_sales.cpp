#include "fiscal/random_sales.hpp"

#include <gtest/gtest.h>
#include <array>

#include "fiscal/fixture.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::array<std::string_view, 3> kStatuses{"taxed", "exempt", "not_subject"};

bool has_domestic_vat(std::string_view terms) { return terms != "11" && terms != "14"; }

Decimal item_amount(const Json& item) {
  return item["quantity"].decimal().times(item["unit_price"].decimal()) - item["discount"].decimal();
}

// What a discount may come off, whether or not the price holds the levies.
Decimal discountable(const Json& item) {
  const Decimal levies = item["unit"].text() == "22" ? Decimal::scaled(30, 2) : Decimal();
  return item["quantity"].decimal().times(item["unit_price"].decimal() - levies) - item["discount"].decimal();
}

}  // namespace

uint64_t test_seed() {
  return GTEST_FLAG_GET(shuffle) ? static_cast<uint64_t>(testing::UnitTest::GetInstance()->random_seed()) : 0;
}

RandomSales::RandomSales(uint64_t seed) : engine_(seed) {
  for (const DocumentType* type : current_types()) examples_.emplace(type->code, example(type->code));
  examples_["01"].set("customer", taxpayer());
}

int64_t RandomSales::between(int64_t least, int64_t most) {
  return least + static_cast<int64_t>(engine_() % static_cast<uint64_t>(most - least + 1));
}

Decimal RandomSales::figure(int64_t most, int places) {
  const auto corrected = static_cast<int>(between(0, places));
  for (int place = 0; place < corrected; ++place) most *= 10;
  return Decimal::scaled(between(1, most), corrected);
}

Decimal RandomSales::part_of(Decimal whole) {
  const int64_t cents = whole.cents() - (whole.rounded(2) > whole ? 1 : 0);
  return Decimal::scaled(one_in(10) ? cents : between(0, cents), 2);
}

// The example's parties, with none of its figures.
Json RandomSales::bare(std::string_view type) const {
  Json sale;
  for (const std::string_view member :
       {"type", "customer", "related", "goods_title", "associated_documents", "period"}) {
    if (const Json* value = examples_.find(type)->second.find(member)) sale.add(member, *value);
  }
  return sale;
}

Json RandomSales::priced_item(bool domestic, bool levied) {
  Json item = Json::object({{"description", "Artículo"}, {"quantity", figure(20, one_in(2) ? 0 : 8)}});
  item.add("unit_price", figure(one_in(10) ? 1'000'000 : 30, 8) + Decimal(levied ? 1 : 0));
  item.add("tax_status", kStatuses.at(domestic && one_in(3) ? static_cast<size_t>(between(1, 2)) : 0));
  if (levied) item.add({{"unit", 22}, {"taxes", json(R"(["D1", "C8"])")}});
  if (one_in(3)) item.add("discount", part_of(discountable(item)));
  return item;
}

Json RandomSales::further_tax() {
  constexpr std::array<std::string_view, 5> kCodes{"59", "71", "D5", "57", "C5"};
  const auto chosen = static_cast<size_t>(between(0, kCodes.size() - 1));
  if (chosen < 2) return kCodes.at(chosen);
  return Json::object({{"code", kCodes.at(chosen)}, {"amount", figure(50, 4)}});
}

void RandomSales::add_items(Json& sale, bool domestic) {
  Json items;
  std::map<std::string, Decimal> sums;
  for (int64_t count = between(1, one_in(20) ? 30 : 4); count > 0; --count) {
    Json item = priced_item(domestic, domestic && one_in(5));
    sums[item["tax_status"].text()] += discountable(item);
    items.push_back(std::move(item));
  }
  Json discounts;
  for (const auto& [status, sum] : sums) {
    if (one_in(3)) discounts.add(status, part_of(sum));
  }
  sale.add({{"items", std::move(items)}, {"discounts", std::move(discounts)}});
}

void RandomSales::add_options(Json& sale, std::string_view terms) {
  const std::string type = sale["type"].text();
  if (terms == "14") sale.add("income_withholding", one_in(2));
  if (terms == "11") sale.add("export", Json::object({{"freight", figure(500, 2)}, {"insurance", figure(50, 2)}}));
  if (has_domestic_vat(terms)) {
    sale.add({{"prices_include_vat", one_in(2)}, {"prices_include_levies", one_in(2)}});
    if (type != "04") sale.add(terms == "01" || one_in(2) ? "vat_withholding" : "vat_perception", one_in(3));
  }
  if (type == "04" || type == "14") return;

  const bool has_balance = type != "05" && type != "06";
  if (one_in(4) && item_amount(at(sale, "/items/0")) > Decimal(1) && sale["discounts"].is_null()) {
    const Decimal amount = has_balance && one_in(2) ? -figure(200, 2) : figure(200, 2);
    sale.add("charges", Json::Array{Json::object({{"description", "Cargo o abono"}, {"amount", amount}})});
  } else if (type != "18" && one_in(4)) {
    sale.add("payment", json(R"({"condition": "credit", "term": {"days": 30}})"));
  }
}

// `terms` is the type in whose terms the prices are given.
Json RandomSales::priced(Json sale, std::string_view terms) {
  add_items(sale, has_domestic_vat(terms));
  if (has_domestic_vat(terms) && at(sale, "/items/0/taxes").is_null() && one_in(3)) {
    sale = with(std::move(sale), "/items/0/taxes", Json::Array{further_tax()});
  }
  add_options(sale, terms);
  return sale;
}

Json RandomSales::own_item(std::string_view type) {
  Json item = at(examples_.find(type)->second, type == "17" ? "/items/0" : "/items/1");
  if (type == "07") {
    item.set("amount", figure(100'000, 2) + Decimal(1));
    item.set("withholding_code", one_in(2) ? "22" : "C4");
    if (one_in(5)) item = patched(std::move(item), R"({"withholding_code": "C9", "withheld": 0.75})");
  } else if (type == "08") {
    item.set("type", one_in(4) ? "05" : "03");
    item.set("taxed", figure(1000, 8));
    item.set(one_in(2) ? "exempt" : "exports", figure(1000, 8));
    item.set("invalidated", one_in(5));
  } else {
    item.set("quantity", between(1, 500));
    item.set("unit_price", figure(100, 8));
    if (type == "15") item.set("depreciation", part_of(item_amount(item)));
    if (type == "17") item.set("tax_status", kStatuses.at(static_cast<size_t>(between(0, 2))));
  }
  return item;
}

Json RandomSales::statement() {
  Json sale = bare("09");
  const Decimal left_out = one_in(2) ? figure(100, 2) : Decimal();
  sale.add("amount", figure(100'000, 2) + left_out + Decimal(20));
  sale.add("without_perception", Json::object({{"amount", left_out}}));
  sale.add(one_in(2) ? "commission" : "commission_percent", figure(10, 2));
  return sale;
}

Json RandomSales::sale(std::string_view type) {
  if (type == "09") return statement();
  if (type == "18") {
    const std::string_view original = std::array{"01", "11", "14"}.at(static_cast<size_t>(between(0, 2)));
    return priced(with(bare(type), "/related/0/type", original), original);
  }
  if (type != "07" && type != "08" && type != "15" && type != "17") return priced(bare(type), type);

  Json sale = bare(type);
  Json items;
  for (int64_t count = between(1, 6); count > 0; --count) items.push_back(own_item(type));
  sale.add("items", std::move(items));
  if (type == "08") sale.add("vat_perception", one_in(3));
  if (type == "17") sale.add("prices_include_vat", one_in(2));
  return sale;
}

Json RandomSales::shelf_sale(std::string_view type) {
  Json sale = bare(type);
  add_items(sale, true);
  sale.add({{"prices_include_vat", true}, {"prices_include_levies", true}});
  return sale;
}

}  // namespace sudte::fiscal
