// The return and its warnings, for whoever gets only the package.
#include <array>

#include "reports/month/book.hpp"

namespace sudte::reports {
namespace {

constexpr auto kBoxColumns = std::to_array<SheetColumn>({{"Casilla"}, {"Concepto"}, {"Monto estimado"}});
constexpr auto kWarningColumns = std::to_array<SheetColumn>({{"Advertencia"},
                                                             {"Monto"},
                                                             {"Fecha"},
                                                             {"Tipo"},
                                                             {"Número de control"},
                                                             {"Código de generación"},
                                                             {"Nombre"},
                                                             {"Qué hacer"}});

class ReturnSheet final : public Sheet {
 public:
  ReturnSheet(const books::Statement& statement, TemporaryFile& out) {
    const auto writer = csv_tables({}, out);
    writer->begin_table("", kBoxColumns);
    for (const books::Box& box : books::all_boxes()) {
      writer->add({int64_t{box.number}, std::string(box.name), books::amount_in(statement.boxes, box.number)});
    }
  }

  bool wants(books::Section /*section*/) const override { return false; }
  void add(const books::Row& /*row*/) override {}
  bool end_pass() override { return false; }
};

class WarningsSheet final : public Sheet {
 public:
  WarningsSheet(const books::Statement& statement, TemporaryFile& out) : writer_(csv_tables({}, out)) {
    writer_->begin_table("", kWarningColumns);
    for (const Json& warning : statement.warnings.elements()) {
      writer_->add(
          {warning["title"].text(), warning["amount"].decimal(), "", "", "", "", "", warning["detail"].text()});
    }
    writer_->add({});
  }

  bool wants(books::Section /*section*/) const override { return true; }

  void add(const books::Row& row) override {
    for (const auto& [doubt, amount] : row.doubts) {
      writer_->add({std::string(books::text_of(doubt).title), amount, day_of(row), row.type.text(),
                    row.document.control_number.text(), row.document.generation_code.text(), row.party.name});
    }
  }

  bool end_pass() override { return false; }

 private:
  std::unique_ptr<TableWriter> writer_;
};

}  // namespace

std::unique_ptr<Sheet> return_sheet(const books::Statement& statement, TemporaryFile& out) {
  return std::make_unique<ReturnSheet>(statement, out);
}

std::unique_ptr<Sheet> warnings_sheet(const books::Statement& statement, TemporaryFile& out) {
  return std::make_unique<WarningsSheet>(statement, out);
}

}  // namespace sudte::reports
