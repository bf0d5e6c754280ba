#include "books/sample_month.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "books/row_json.hpp"
#include "books/warnings.hpp"
#include "fiscal/declared.hpp"

namespace sudte::books {
namespace {

fiscal::Figures numbered(fiscal::Figures figures, int number, std::string_view date) {
  figures.date = concat("2026-", date);
  figures.generation_code = GenerationCode(code(number));
  if (figures.type->abilities.numbered) {
    figures.control_number = fiscal::control_number(figures.type->code, "M001", "P001", number);
  }
  return figures;
}

bool stands(const Issued& issued) { return !issued.is_rejected && issued.invalidated_on.empty(); }

}  // namespace

std::string code(int number) { return "AAAAAAAA-0000-4000-8000-" + zero_padded(static_cast<uint64_t>(number), 12); }
std::string bare_code(int number) { return "AAAAAAAA000040008000" + zero_padded(static_cast<uint64_t>(number), 12); }
std::string seal(int number) { return concat("2026", zero_padded(static_cast<uint64_t>(number), 32), "SEAL"); }

Json sale(std::string_view type, std::string_view price, std::string_view members) {
  Json made = Json::object(
      {{"type", type},
       {"items", Json::Array{Json::object({{"description", "Artículo"}, {"quantity", 1}, {"unit_price", price}})}}});
  if (type == "11" || type == "14") made.add("customer", fiscal::example(type)["customer"]);
  if (type == "03" || type == "04" || type == "05" || type == "06") made.add("customer", fiscal::taxpayer());
  return fiscal::patched(std::move(made), members);
}

Json related_to(Json sale, std::string_view type, int number) {
  sale.set("related",
           Json::Array{Json::object({{"type", type}, {"generation_code", code(number)}, {"date", "2026-12-01"}})});
  return sale;
}

Json customer(std::string_view name, std::string_view number) {
  return fiscal::merged(fiscal::taxpayer(), Json::object({{"name", name}, {"document_number", number}}));
}

Issued& SampleMonth::issue(int number, std::string_view date, const Json& sale) {
  return issue(number, date, fiscal::figures(fiscal::dte_of(sale)));
}

Issued& SampleMonth::issue(int number, std::string_view date, fiscal::Figures figures) {
  return issued_.emplace_back(Issued{.figures = numbered(std::move(figures), number, date),
                                     .id = std::to_string(number),
                                     .seal = seal(number),
                                     .establishment = "M001",
                                     .point_of_sale = "P001"});
}

Received& SampleMonth::receive(int number, std::string_view date, const Json& sale, std::string_view supplier,
                               std::string_view nit) {
  fiscal::Figures figures = numbered(fiscal::figures(fiscal::dte_of(sale)), number, date);
  figures.issuer.name = supplier;
  figures.issuer.document_number = nit;
  const Month own = month_of(figures.date);
  return received_.emplace_back(Received{std::move(figures), std::to_string(number), seal(number), own});
}

std::vector<Row> SampleMonth::rows() const {
  Mentions mentions;
  for (const Issued& issued : issued_) {
    if (stands(issued)) mentions.add_issued(issued.figures, issued.seal, month);
  }
  for (const Received& received : received_) {
    if (received.figures.type->vat == fiscal::Vat::kWithheld) mentions.add_received_withholding(received.figures);
  }
  std::vector<Row> rows;
  for (Issued issued : issued_) {
    issued.mention = mentions.of(issued.figures.generation_code);
    const Lines related = needs_originals(issued.figures) ? fiscal::related_numbers(issued.figures) : Lines();
    for (const Issued& other : issued_) {
      if (std::ranges::count(related, other.figures.generation_code.text()) > 0)
        issued.originals.push_back(other.figures);
    }
    if (const auto row = issued_row(issued, month)) rows.push_back(*row);
  }
  for (const Received& received : received_)
    std::ranges::move(received_rows(received, month), std::back_inserter(rows));
  // Every view gets its rows from their stored form.
  for (Row& row : rows) row = decode_row(encode(row));
  std::ranges::sort(rows, {},
                    [](const Row& row) { return std::tuple(row.document.date, parse_integer(row.id), row.section); });
  return rows;
}

Totals SampleMonth::totals() const {
  Totals totals;
  for (const Row& row : rows()) totals.add(row);
  return totals;
}

Boxes SampleMonth::boxes() const { return compute_return(totals(), inputs, history).boxes; }

std::string SampleMonth::boxes(std::initializer_list<int> numbers) const {
  const Boxes all = boxes();
  Lines amounts;
  for (const int number : numbers) amounts.push_back(all.at(number).fixed(2));
  return joined(amounts, " ");
}

Lines SampleMonth::warnings() const {
  Warnings warnings;
  for (const Row& row : rows()) warnings.add_those_of(row);
  for (const Doubt doubt : compute_return(totals(), inputs, history).doubts) warnings.add(doubt);
  Lines lines;
  for (const Json& warning : warnings.to_json()) {
    std::string& line = lines.emplace_back(warning["code"].text());
    for (const Json& document : warning["documents"].elements())
      line += " " + document["generation_code"].text().substr(34);
  }
  return lines;
}

std::string SampleMonth::written(const MakeSheet& make) const {
  const std::vector<Row> all = rows();
  Totals sums;
  for (const Row& row : all) sums.add(row);
  const Statement statement{
      month, "Comercial La Ceiba", "06140101901015", "1234567", 3, false, compute_return(sums, inputs, history).boxes};
  TemporaryFile file;
  const auto sheet = make(statement, sums, file);
  for (bool wants_rows = true; wants_rows; wants_rows = sheet->end_pass()) {
    for (const Row& row : all) {
      if (sheet->wants(row.section)) sheet->add(row);
    }
  }
  return file.read(0, file.size());
}

Lines SampleMonth::annex(int number, reports::AnnexOptions options) const {
  const std::string text = written([&](const auto& statement, const auto&, auto& out) {
    return reports::f07_annex(number, statement, options, out);
  });
  Lines lines;
  for (const std::string_view line : split(text, '\n')) {
    if (line.ends_with('\r')) lines.emplace_back(line.substr(0, line.size() - 1));
  }
  return lines;
}

Lines SampleMonth::columns(int annex_number, size_t first, size_t last) const {
  Lines lines = annex(annex_number);
  for (std::string& line : lines) {
    const auto views = split(line, ';');
    const Lines cells(views.begin(), views.end());
    line = joined(std::span(cells).subspan(first - 1, last - first + 1), ";");
  }
  return lines;
}

std::string SampleMonth::book(reports::Book book, reports::BookFormat format) const {
  return written([&](const auto& statement, const auto& sums, auto& out) {
    return reports::vat_book(book, format, statement, sums, out);
  });
}

std::string SampleMonth::sales_book() const {
  return written([](const auto&, const auto& sums, auto& out) { return reports::sales_book(sums, out); });
}

}  // namespace sudte::books
