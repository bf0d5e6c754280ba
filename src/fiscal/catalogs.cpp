#include "fiscal/catalogs.hpp"

#include <algorithm>
#include <span>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "fiscal/catalogs/file.hpp"
#include "fiscal/catalogs/table.hpp"

namespace sudte::fiscal {

// data/catalogs, where each file is named like 019-activities.tsv.
std::span<const EmbeddedFile> catalog_files();

namespace {

std::shared_ptr<const CatalogTable> builtin_table(const EmbeddedFile& file) {
  auto rows = parse_catalog_file(file.content);
  invariant(rows.has_value(), "a built-in catalog is malformed");
  auto table = std::make_shared<CatalogTable>();
  table->catalog = static_cast<Catalog>(parse_integer(file.name.substr(0, 3)).value_or(0));
  table->name = file.name.substr(4, file.name.find('.') - 4);
  for (Json& row : *rows) table->put(std::move(row));
  return table;
}

}  // namespace

const Catalogs& Catalogs::builtin() {
  static const Catalogs catalogs = [] {
    Catalogs made;
    for (const EmbeddedFile& file : catalog_files()) {
      const auto table = builtin_table(file);
      made.tables_[table->catalog] = table;
    }
    return made;
  }();
  return catalogs;
}

Result<void> Catalogs::extend(std::string_view name, std::string_view file_text) {
  const CatalogTable* table = table_named(name);
  if (!table) return failure(concat("there is no catalog \"", name, "\"; the catalogs are ", joined(names(), ", ")));
  const auto given = parse_catalog_file(file_text);
  if (!given) return fail(given.error());

  CatalogTable additions;
  for (const Json& cells : *given) {
    auto row = table->normalised(cells);
    if (!row) return fail(row.error());
    const std::string& code = (*row)["code"].text();
    const Json* earlier = additions.find(code, (*row)["department"].text());
    if (earlier && *earlier != *row) return failure(concat("two different rows have the code \"", code, "\""));
    additions.put(std::move(*row));
  }
  auto extended = std::make_shared<CatalogTable>(*table);
  for (Json& row : additions.rows) extended->put(std::move(row));
  tables_[extended->catalog] = extended;
  return {};
}

std::vector<std::string> Catalogs::names() const {
  std::vector<std::string> all;
  all.reserve(tables_.size());
  for (const auto& [catalog, table] : tables_) all.push_back(table->name);
  return all;
}

const CatalogTable* Catalogs::table_named(std::string_view name) const {
  std::string wanted = lower_case(trimmed(name));
  std::ranges::replace_if(wanted, [](char c) { return c == '_' || c == ' '; }, '-');
  std::string_view digits = wanted;
  if (digits.starts_with("cat")) digits.remove_prefix(digits.starts_with("cat-") ? 4 : 3);
  const auto number = parse_integer(digits);
  for (const auto& [catalog, table] : tables_) {
    if (table->name == wanted || number == static_cast<int64_t>(catalog)) return table.get();
  }
  return nullptr;
}

std::optional<std::string> Catalogs::resolve(std::string_view name) const {
  const CatalogTable* table = table_named(name);
  return table ? std::optional(table->name) : std::nullopt;
}

Json Catalogs::search(std::string_view name, std::string_view query) const {
  Json::Array found;
  const CatalogTable* table = table_named(name);
  if (!table) return found;
  const std::string wanted = folded(trimmed(query));
  std::vector<std::string_view> words = split(wanted, ' ');
  std::erase(words, "");
  for (size_t at = 0; at < table->rows.size(); ++at) {
    const std::string text = concat(lower_case(table->rows[at]["code"].text()), " ", table->folded_names[at]);
    if (std::ranges::all_of(words, [&](std::string_view word) { return text.find(word) != std::string::npos; })) {
      found.push_back(table->rows[at]);
    }
  }
  return found;
}

const Json* Catalogs::find(Catalog catalog, std::string_view code, std::string_view department) const {
  return tables_.at(catalog)->find(code, department);
}

const Json* Catalogs::find_named(Catalog catalog, std::string_view name, std::string_view department) const {
  const CatalogTable& table = *tables_.at(catalog);
  const std::string wanted = folded(name);
  const Json* found = nullptr;
  for (size_t at = 0; at < table.rows.size(); ++at) {
    if (table.folded_names[at] != wanted || table.rows[at]["department"].text() != department) continue;
    if (found) return nullptr;
    found = &table.rows[at];
  }
  return found;
}

std::string_view Catalogs::name_of(Catalog catalog, std::string_view code, std::string_view department) const {
  const Json* row = find(catalog, code, department);
  return row ? std::string_view((*row)["name"].text()) : std::string_view();
}

const std::vector<Json>& Catalogs::rows(Catalog catalog) const { return tables_.at(catalog)->rows; }

std::string Catalogs::title(Catalog catalog) const {
  return concat("de Hacienda (`", tables_.at(catalog)->name, "`, CAT-", zero_padded(static_cast<uint64_t>(catalog), 3),
                ")");
}

}  // namespace sudte::fiscal
