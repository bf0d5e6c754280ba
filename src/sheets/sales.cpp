#include "sheets/sales.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/arithmetic/basket.hpp"
#include "sheets/files/grid.hpp"

namespace sudte::sheets {
namespace {

constexpr std::string_view kMissing = "Falta este dato, que es obligatorio.";

// A later row may leave the sale's own columns empty, but may not contradict them.
void add_row(SheetSale& sale, Values row, Table& table) {
  sale.line_rows.push_back(row.front().row);
  Values& line = sale.lines.emplace_back();
  for (Value& value : row) {
    sale.is_whole &= !value.json.is_null();
    const Value* earlier = value_at(sale.shared, value.column->pointer);
    if (!earlier) {
      (value.column->pointer.starts_with(kLine) ? line : sale.shared).push_back(std::move(value));
    } else if (!earlier->json.is_null() && earlier->json != value.json) {
      table.remarks.fault(table.place(value.row, *value.column),
                          concat("No coincide con la fila ", std::to_string(earlier->row),
                                 ", que es de la misma venta. Si es otra venta, cambie su columna «venta»."));
      sale.is_whole = false;
    }
  }
}

void finish(SheetSale& sale, Table& table, const fiscal::Catalogs& catalogs) {
  const auto require = [&](const Values& values, const std::string& pointer, size_t row) {
    if (value_at(values, pointer)) return;
    table.remarks.fault(table.place_of(pointer, {}, row), kMissing);
    sale.is_whole = false;
  };
  require(sale.shared, "/external_id", sale.row());
  require(sale.shared, "/type", sale.row());
  std::ranges::sort(sale.shared, {}, &Value::column);
  sale.said = members_of(sale.shared, "", catalogs);
  Json::Array items;
  for (const Values& line : sale.lines) {
    require(line, concat(kLine, "/quantity"), sale.line_rows[items.size()]);
    items.push_back(members_of(line, kLine, catalogs));
  }
  sale.said.add("items", std::move(items));
}

Decimal amount_of_item(const Json& item) {
  const std::string& percent = item["discount_percent"].text();
  const Decimal gross = item["quantity"].decimal().times(item["unit_price"].decimal());
  const Decimal off = Json(percent.substr(0, percent.find('%'))).decimal();
  return gross - item["discount"].decimal() - gross.times_ratio(off, Decimal(100));
}

}  // namespace

std::vector<SheetSale> group_sales(Table& table, const fiscal::Catalogs& catalogs) {
  std::vector<SheetSale> sales;
  std::map<std::string, size_t> places;  // Names that differ only in case meet, and are refused for not matching.
  for (Values& row : std::exchange(table.rows, {})) {
    const Value* id = value_at(row, "/external_id");
    const bool is_named = id != nullptr && !id->json.is_null();
    const size_t place =
        is_named ? places.try_emplace(lower_case(id->json.text()), sales.size()).first->second : sales.size();
    if (place == sales.size()) sales.emplace_back();
    add_row(sales[place], std::move(row), table);
  }
  for (SheetSale& sale : sales) finish(sale, table, catalogs);
  return sales;
}

Json body_of(const SheetSale& sale, Instant now) {
  Json body = sale.said;
  if (const auto day = parse_date(body["issued_at"].text()))
    body.set("issued_at", rfc3339(*day == local_date(now) ? now : local_midnight(*day) + std::chrono::hours(12)));
  if (Json payment = body["payment"]; payment["term"]["days"].integer() > 0 && !payment.find("condition")) {
    payment.add("condition", "credit");
    body.set("payment", std::move(payment));
  }
  return body;
}

Place place_in(const Table& table, const SheetSale& sale, std::string_view pointer) {
  const std::vector<std::string_view> steps = split(pointer, '/');
  const auto index = steps.size() > 2 && steps[1] == "items" ? parse_integer(steps[2]) : std::nullopt;
  const auto line = static_cast<size_t>(index.value_or(-1));
  if (line >= sale.lines.size()) return table.place_of(pointer, sale.shared, sale.row());
  const std::string_view member = pointer.substr(concat("/items/", steps[2]).size());
  return table.place_of(concat(kLine, member), sale.lines[line], sale.line_rows[line]);
}

void add_faults(Table& table, const SheetSale& sale, const fiscal::Faults& faults) {
  for (const fiscal::Fault& fault : faults) {
    const Place place = place_in(table, sale, fault.pointer);
    const auto is_there = [&](const Values& values) {
      return std::ranges::any_of(
          values, [&](const Value& value) { return value.row == place.row && value.column->name == place.column; });
    };
    if (sale.is_whole || is_there(sale.shared) || std::ranges::any_of(sale.lines, is_there))
      table.remarks.fault(place, without_api_words(fault.detail));
  }
}

void check_stated_totals(Table& table, const SheetSale& sale, const Json& whole, Decimal total) {
  std::vector<Decimal> amounts;
  Decimal sum;
  for (const Json& item : whole["items"].elements()) sum += amounts.emplace_back(amount_of_item(item));
  for (size_t at = 0; at < sale.lines.size(); ++at) {
    const Value* stated = value_at(sale.lines[at], kStatedTotal);
    if (!stated) continue;
    const auto agrees = [&](Decimal amount) { return (amount - stated->json.decimal()).abs() <= fiscal::kCent; };
    // With IVA added, or a withholding taken, a line has its share of the document's total.
    const Decimal share = sum.is_zero() ? sum : amounts[at].times_ratio(total, sum);
    if (agrees(amounts[at]) || agrees(share) || agrees(sum) || agrees(total)) continue;
    table.remarks.fault(table.place(stated->row, *stated->column),
                        concat("Dice ", stated->json.text(), ", pero la fila suma ", amounts[at].fixed(2),
                               " y el documento ", total.fixed(2), ". Revise la cantidad, el precio y el IVA."));
  }
}

}  // namespace sudte::sheets
