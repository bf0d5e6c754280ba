#include <xlsxwriter.h>

#include <stdexcept>

#include "base/text.hpp"
#include "reports/tables/table_writer.hpp"

namespace sudte::reports {
namespace {

constexpr double kPointsPerCharacter = 3.2;
constexpr double kNoteCharacters = 42;
constexpr lxw_row_t kRowsPerWorksheet = 1'000'000;

void check_xlsx(lxw_error error) {
  if (error != LXW_NO_ERROR) throw std::runtime_error(concat("cannot write the xlsx: ", lxw_strerror(error)));
}

template <class T>
T* made_by_xlsx(T* object) {
  if (object == nullptr) throw std::runtime_error("cannot begin the xlsx");
  return object;
}

class XlsxTables final : public TableWriter {
 public:
  XlsxTables(SheetHeading heading, TemporaryFile& out) : heading_(std::move(heading)) {
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .use_zip64 = LXW_FALSE};
    workbook_.reset(made_by_xlsx(workbook_new_opt(out.path().c_str(), &options)));
    lxw_doc_properties properties{.title = heading_.title.data()};
    properties.created = std::chrono::floor<std::chrono::seconds>(heading_.dated.time_since_epoch()).count();
    check_xlsx(workbook_set_properties(workbook_.get(), &properties));
    plain_ = formats(false);
    bold_ = formats(true);
    titles_ = format("@", true);
    format_set_text_wrap(titles_);
    format_set_align(titles_, LXW_ALIGN_VERTICAL_CENTER);
    format_set_bg_color(titles_, 0xE8ECF1);
  }

  void begin_table(std::string_view name, std::span<const SheetColumn> columns) override {
    name_ = name;
    columns_ = columns;
    worksheets_ = 0;
    begin_worksheet();
  }

  void add_row(const SheetRow& row, Emphasis emphasis) override {
    if (row_ == kRowsPerWorksheet) begin_worksheet();
    const Formats& look = emphasis == Emphasis::kTotal ? bold_ : plain_;
    lxw_col_t column = 0;
    for (const SheetCell& cell : row) {
      std::visit([&](const auto& value) { write(column, value, look); }, cell);
      ++column;
    }
    ++row_;
  }

  void finish(std::string_view signature) override {
    row_ += 3;
    write(0, std::string(signature), plain_);
    check_xlsx(workbook_close(workbook_.release()));
  }

 private:
  struct Formats {
    lxw_format* text = nullptr;
    lxw_format* amount = nullptr;
    lxw_format* date = nullptr;
    lxw_format* number = nullptr;
  };

  // Only closing a workbook closes its temporary files.
  struct CloseWorkbook {
    void operator()(lxw_workbook* workbook) const { workbook_close(workbook); }
  };

  lxw_format* format(const char* pattern, bool is_bold) {
    lxw_format* made = made_by_xlsx(workbook_add_format(workbook_.get()));
    format_set_num_format(made, pattern);
    if (is_bold) format_set_bold(made);
    return made;
  }

  Formats formats(bool is_bold) {
    return {format("@", is_bold), format("#,##0.00", is_bold), format("dd/mm/yyyy", is_bold), format("0", is_bold)};
  }

  void begin_worksheet() {
    const std::string name = ++worksheets_ == 1 ? name_ : concat(name_, " ", std::to_string(worksheets_));
    worksheet_ = made_by_xlsx(workbook_add_worksheet(workbook_.get(), name.c_str()));
    worksheet_set_landscape(worksheet_);
    worksheet_fit_to_pages(worksheet_, 1, 0);
    row_ = 0;
    add_total({heading_.title});
    for (const std::string& line : heading_.lines) add({line});
    add_total({heading_.notice});
    lxw_col_t at = 0;
    for (const SheetColumn& column : columns_) {
      const double characters = column.width > 0 ? column.width / kPointsPerCharacter : kNoteCharacters;
      check_xlsx(worksheet_set_column(worksheet_, at, at, characters, nullptr));
      write(at++, std::string(column.title), {.text = titles_});
    }
    worksheet_freeze_panes(worksheet_, ++row_, 0);
  }

  // A string is never a formula. But the library takes one that begins with <r> for XML of its own.
  void write(lxw_col_t column, const std::string& text, const Formats& look) {
    if (text.empty()) return;
    const std::string plain = text.starts_with("<r>") ? " " + text : text;
    check_xlsx(worksheet_write_string(worksheet_, row_, column, plain.c_str(), look.text));
  }

  void write(lxw_col_t column, Decimal amount, const Formats& look) {
    check_xlsx(
        worksheet_write_number(worksheet_, row_, column, static_cast<double>(amount.cents()) / 100, look.amount));
  }

  void write(lxw_col_t column, int64_t number, const Formats& look) {
    check_xlsx(worksheet_write_number(worksheet_, row_, column, static_cast<double>(number), look.number));
  }

  void write(lxw_col_t column, Date date, const Formats& look) {
    lxw_datetime day{static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
                     static_cast<int>(static_cast<unsigned>(date.day()))};
    check_xlsx(worksheet_write_datetime(worksheet_, row_, column, &day, look.date));
  }

  SheetHeading heading_;
  std::unique_ptr<lxw_workbook, CloseWorkbook> workbook_;
  Formats plain_;  // The workbook owns these, and the worksheet.
  Formats bold_;
  lxw_format* titles_ = nullptr;
  lxw_worksheet* worksheet_ = nullptr;
  std::string name_;
  std::span<const SheetColumn> columns_;
  int worksheets_ = 0;  // Of this table.
  lxw_row_t row_ = 0;
};

}  // namespace

std::unique_ptr<TableWriter> xlsx_tables(SheetHeading heading, TemporaryFile& out) {
  return std::make_unique<XlsxTables>(std::move(heading), out);
}

}  // namespace sudte::reports
