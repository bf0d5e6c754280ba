#include "fiscal/catalogs/file.hpp"

#include <csv.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

using Cells = std::vector<std::string>;

std::vector<Cells> split_rows(std::string_view text, char separator) {
  using Rows = std::vector<Cells>;
  const auto on_cell = [](void* cell, size_t size, void* rows) {
    static_cast<Rows*>(rows)->back().emplace_back(trimmed({static_cast<const char*>(cell), size}));
  };
  const auto on_row = [](int, void* rows) { static_cast<Rows*>(rows)->emplace_back(); };
  Rows rows(1);
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &rows);
  csv_fini(&parser, on_cell, on_row, &rows);
  csv_free(&parser);
  for (Cells& cells : rows) {
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
  }
  std::erase_if(rows, [](const Cells& cells) { return cells.empty(); });
  return rows;
}

std::string column_name(std::string_view heading) {
  // MH's own workbook heads its columns "Código" and "Valores".
  static constexpr auto kSpanish = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"codigo", "code"},
      {"nombre", "name"},
      {"valores", "name"},
      {"descripcion", "name"},
      {"departamento", "department"},
      {"municipio", "municipality"},
  });
  std::string name = folded(heading);
  std::ranges::replace(name, ' ', '_');
  for (const auto& [spanish, english] : kSpanish) {
    if (name == spanish) return std::string(english);
  }
  return name;
}

Result<std::vector<Json>> rows_under(const Cells& columns, std::span<const Cells> rows) {
  std::vector<Json> objects;
  for (const Cells& cells : rows) {
    if (cells.size() > columns.size()) {
      return failure(concat("the row that starts with \"", cells.front(),
                            "\" has more cells than the header: quote a name that holds the separator"));
    }
    Json& object = objects.emplace_back();
    for (size_t at = 0; at < columns.size(); ++at) object.add(columns[at], at < cells.size() ? cells[at] : "");
  }
  if (objects.empty()) return failure("there are no rows under the header");
  return objects;
}

}  // namespace

Result<std::vector<Json>> parse_catalog_file(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (!is_utf8(text) || text.find('\0') != std::string_view::npos) {
    return failure("the file is not UTF-8: save it as \"CSV UTF-8\"");
  }
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  for (const char separator : {'\t', ';', ','}) {
    const std::vector<Cells> rows = split_rows(text, separator);
    for (size_t at = 0; at < rows.size(); ++at) {
      Cells columns = rows[at];
      std::ranges::transform(columns, columns.begin(), column_name);
      if (std::ranges::count(columns, "code") > 0 && std::ranges::count(columns, "name") > 0) {
        return rows_under(columns, std::span(rows).subspan(at + 1));
      }
    }
  }
  return failure(R"(no header row has the columns "code" and "name", separated by tabs, semicolons or commas)");
}

}  // namespace sudte::fiscal
