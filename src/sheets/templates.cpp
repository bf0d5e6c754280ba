#include "sheets/templates.hpp"

#include <xlsxwriter.h>

#include <algorithm>
#include <stdexcept>

#include "base/temporary_file.hpp"
#include "base/text.hpp"

namespace sudte::sheets {
namespace {

constexpr lxw_color_t kRequiredColour = 0xFFE9A8;
constexpr lxw_color_t kOptionalColour = 0xE8ECF1;

lxw_format* heading_format(lxw_workbook* book, lxw_color_t colour) {
  lxw_format* format = workbook_add_format(book);
  format_set_bold(format);
  format_set_bg_color(format, colour);
  return format;
}

lxw_format* cell_format(lxw_workbook* book, const Column& column) {
  if (column.is_amount()) return nullptr;
  lxw_format* format = workbook_add_format(book);
  format_set_num_format(format, column.form == Form::kDate ? "dd/mm/yyyy" : "@");
  return format;
}

void write_text(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, std::string_view text, lxw_format* format) {
  worksheet_write_string(sheet, row, column, std::string(text).c_str(), format);
}

void write_template(lxw_workbook* book, const Layout& layout) {
  lxw_worksheet* data = workbook_add_worksheet(book, std::string(layout.title).c_str());
  lxw_worksheet* help = workbook_add_worksheet(book, kHelpSheet);
  lxw_format* required = heading_format(book, kRequiredColour);
  lxw_format* optional = heading_format(book, kOptionalColour);
  lxw_format* wrapped = workbook_add_format(book);
  format_set_text_wrap(wrapped);
  worksheet_freeze_panes(data, 1, 0);
  worksheet_set_column(help, 0, 0, 22, nullptr);
  worksheet_set_column(help, 1, 1, 95, nullptr);
  worksheet_set_row(help, 0, 64, nullptr);
  write_text(help, 0, 1, concat(layout.advice, " Puede borrar las columnas que no use."), wrapped);

  lxw_col_t at = 0;
  for (const Column& column : layout.columns) {
    if (column.help.empty()) continue;
    const auto needs_it = [&](const auto& names) { return names.front() == column.name; };
    lxw_format* heading = std::ranges::any_of(layout.required, needs_it) ? required : optional;
    const size_t width = column.form == Form::kText ? 30 : std::max<size_t>(column.name.size() + 3, 12);
    worksheet_set_column(data, at, at, column.form == Form::kIdentity ? 20 : static_cast<double>(width),
                         cell_format(book, column));
    write_text(data, 0, at++, column.name, heading);
    write_text(help, at + 1U, 0, column.name, heading);
    write_text(help, at + 1U, 1, column.help, nullptr);
  }
}

}  // namespace

// The byte order mark is what makes Excel read UTF-8.
std::string csv_template(const Layout& layout) {
  std::vector<std::string> names;
  for (const Column& column : layout.columns) {
    if (!column.help.empty()) names.emplace_back(column.name);
  }
  return concat("\uFEFF", joined(names, ","), "\r\n");
}

std::string xlsx_template(const Layout& layout, Instant now) {
  TemporaryFile file;
  lxw_workbook* book = workbook_new(file.path().c_str());
  if (book == nullptr) throw std::runtime_error("cannot begin the template");
  lxw_doc_properties properties{};
  properties.created = std::chrono::floor<std::chrono::seconds>(now.time_since_epoch()).count();
  workbook_set_properties(book, &properties);
  write_template(book, layout);
  if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR)
    throw std::runtime_error(concat("cannot write the template: ", lxw_strerror(error)));
  return file.read(0, file.size());
}

}  // namespace sudte::sheets
