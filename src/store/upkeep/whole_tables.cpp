#include "store/upkeep/whole_tables.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kRowsPerPage = "200";

struct ColumnShape {
  std::string name;
  std::string type;  // As SQLite spells it, where INTEGER is a serial.
  bool is_key = false;
};

struct TableShape {
  std::string name;
  std::vector<ColumnShape> columns;  // Those of the primary key come first, in its order.
  int64_t rows = 0;
};

using Cell = std::variant<std::monostate, int64_t, std::string>;
using Cells = std::vector<Cell>;

std::vector<TableShape> table_shapes(Connection& sqlite, Connection& counted) {
  std::vector<TableShape> tables = sqlite.all(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' "
      "AND name NOT GLOB 'search_*' ORDER BY name",
      {}, [](Row& row) { return TableShape{row.text()}; });
  for (TableShape& table : tables) {
    table.columns = sqlite.all("SELECT name, type, pk FROM pragma_table_info($1) ORDER BY pk = 0, pk, cid",
                               {table.name}, [](Row& row) { return ColumnShape{row.text(), row.text(), row.flag()}; });
    table.rows = counted.number("SELECT COUNT(*) FROM " + table.name, {});
  }
  return tables;
}

Cells read_cells(Row& row, const TableShape& table) {
  Cells cells;
  for (const ColumnShape& column : table.columns) {
    if (row.skip_null()) {
      cells.emplace_back();
    } else if (column.type == "BLOB") {
      cells.emplace_back(row.blob());
    } else if (column.type == "TEXT") {
      cells.emplace_back(row.text());
    } else {
      cells.emplace_back(row.integer());
    }
  }
  return cells;
}

std::vector<Param> leading_params(const TableShape& table, const Cells& cells, size_t count) {
  std::vector<Param> params(count, std::nullopt);
  for (size_t index = 0; index < count; ++index) {
    if (const auto* number = std::get_if<int64_t>(&cells[index])) params[index] = *number;
    if (const auto* bytes = std::get_if<std::string>(&cells[index])) {
      params[index] = table.columns[index].type == "BLOB" ? Param(Blob{*bytes}) : Param(*bytes);
    }
  }
  return params;
}

std::string leading_names(const TableShape& table, size_t count) {
  std::vector<std::string> names;
  for (const ColumnShape& column : std::span(table.columns).first(count)) names.push_back(column.name);
  return joined(names, ", ");
}

std::string numbered_placeholders(size_t count) {
  std::vector<std::string> marks;
  while (marks.size() < count) marks.push_back(concat("$", std::to_string(marks.size() + 1)));
  return joined(marks, ", ");
}

using PageVisitor = std::function<void(const TableShape&, const std::vector<Cells>&)>;

void walk_table(Connection& db, const TableShape& table, const PageVisitor& visitor) {
  const auto key_size = static_cast<size_t>(std::ranges::count(table.columns, true, &ColumnShape::is_key));
  const std::string key = leading_names(table, key_size);
  const std::string select = concat("SELECT ", leading_names(table, table.columns.size()), " FROM ", table.name);
  const std::string order = concat(" ORDER BY ", key, " LIMIT ", kRowsPerPage);
  const std::string next = concat(select, " WHERE (", key, ") > (", numbered_placeholders(key_size), ")", order);
  const auto read = [&](Row& row) { return read_cells(row, table); };

  int64_t seen = 0;
  for (auto page = db.all(select + order, {}, read); !page.empty() && seen <= table.rows;
       page = db.all(next, leading_params(table, page.back(), key_size), read)) {
    seen += std::ssize(page);
    visitor(table, page);
  }
  if (seen != table.rows) throw Unavailable(concat("the table ", table.name, " disagrees with its index"));
}

int64_t walk_tables(Connection& db, const std::vector<TableShape>& tables, const RowMeter& meter,
                    const PageVisitor& visitor) {
  int64_t total = 0;
  for (const TableShape& table : tables) total += table.rows;
  int64_t done = 0;
  for (const TableShape& each : tables) {
    walk_table(db, each, [&](const TableShape& table, const std::vector<Cells>& page) {
      visitor(table, page);
      meter(done += std::ssize(page), total);
    });
  }
  return total;
}

void insert_page(Connection& db, const TableShape& table, const std::vector<Cells>& page) {
  const size_t width = table.columns.size();
  const std::string insert = concat("INSERT INTO ", table.name, " (", leading_names(table, width), ") VALUES (",
                                    numbered_placeholders(width), ")");
  for (const Cells& cells : std::span(page).first(page.size() - 1)) {
    db.execute(insert, leading_params(table, cells, width));
  }
  // Waiting for the last row bounds PostgreSQL's pipeline.
  db.change(insert, leading_params(table, page.back(), width));
}

// The planner's statistics too, which would otherwise say that the tables are empty.
void catch_up_postgres(Connection& db, const TableShape& table) {
  db.change("ANALYZE " + table.name, {});
  const ColumnShape& key = table.columns.front();
  if (key.type != "INTEGER") return;
  db.number(concat("SELECT setval(pg_get_serial_sequence($1, $2), MAX(", key.name, ")) FROM ", table.name),
            {table.name, key.name});
}

void append_cell(std::string& bytes, const Cell& cell) {
  if (const auto* number = std::get_if<int64_t>(&cell)) bytes += std::to_string(*number);
  if (const auto* text = std::get_if<std::string>(&cell)) bytes += concat(std::to_string(text->size()), ":", *text);
  bytes += ',';
}

}  // namespace

int64_t copy_tables(Connection& source, Connection& target, const RowMeter& meter) {
  const bool to_postgres = target.dialect() == Dialect::kPostgres;
  // Counting a large source takes longer than a server's transaction may idle.
  if (to_postgres) target.change("SET LOCAL idle_in_transaction_session_timeout = 0", {});
  const std::vector<TableShape> tables = table_shapes(to_postgres ? source : target, source);
  target.change("DELETE FROM settings", {});
  target.change("DELETE FROM nodes", {});
  const int64_t rows = walk_tables(source, tables, meter, [&](const TableShape& table, const std::vector<Cells>& page) {
    insert_page(target, table, page);
  });
  if (to_postgres) {
    for (const TableShape& table : tables) catch_up_postgres(target, table);
  }
  return rows;
}

std::string digest_tables(Connection& sqlite, const RowMeter& meter) {
  std::vector<TableShape> tables = table_shapes(sqlite, sqlite);
  std::erase_if(tables, [](const TableShape& table) { return table.name == "settings"; });
  std::string digest;
  walk_tables(sqlite, tables, meter, [&](const TableShape& /*table*/, const std::vector<Cells>& page) {
    // Row by row, so that the size of a page is no part of the format.
    for (const Cells& cells : page) {
      for (const Cell& cell : cells) append_cell(digest, cell);
      digest = sha256(digest);
    }
  });
  return hex(digest);
}

}  // namespace sudte::store
