#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "reports/slips/slip.hpp"

namespace sudte::reports {
namespace ticket {
namespace {

using enum Slip::Emphasis;

constexpr std::string_view kSeparator = " · ";
constexpr std::string_view kNoAmount = "0.00";

// Facts run on, since a line for each would double the ticket's length.
std::string run_of(const Facts& facts, std::string_view after_label = ": ") {
  std::vector<std::string> texts;
  for (const auto& [label, value] : facts) texts.push_back(concat(label, after_label, value));
  return joined(texts, kSeparator);
}

Slip::Paragraph paragraph_of(const Panel& panel) {
  return {std::string(panel.title), run_of(panel.facts, panel.is_list ? kSeparator : ": ")};
}

std::vector<Slip::Part> title_of(const Content& content) {
  std::vector<Slip::Part> parts{Slip::Centered{std::string(content.kind)},
                                Slip::Centered{std::string(content.title), kStrong}};
  for (const Notice notice : content.notices) parts.emplace_back(Slip::Warning{std::string(notice_text(notice))});
  return parts;
}

// The column of amounts that most lines use, or the last of several. Past the end if the table has none.
size_t main_column(const Table& table) {
  size_t main = table.columns.size();
  std::ptrdiff_t most_uses = 0;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const auto uses =
        std::ranges::count_if(table.rows, [&](const TableRow& row) { return row.cells[column] != kNoAmount; });
    if (table.columns[column].role != Role::kAmount || uses < most_uses) continue;
    main = column;
    most_uses = uses;
  }
  return main;
}

// "1. Café · 2 Unidad × 5.65", and the main amount at the edge. Any other column that it uses goes by its label.
Slip::Amount line_of(const Table& table, const std::vector<std::string>& cells, size_t main, bool is_heading) {
  std::string number;
  std::string description;
  std::vector<std::string> reckoning;
  Facts others;
  for (size_t column = 0; column < cells.size(); ++column) {
    const auto& [role, label] = table.columns[column];
    const std::string& cell = cells[column];
    if (role == Role::kIndex) {
      number = is_heading ? cell : cell + ".";
    } else if (role == Role::kDescription) {
      description = cell;
    } else if (role == Role::kQuantity || role == Role::kUnit) {
      reckoning.push_back(cell);
    } else if (role == Role::kPrice) {
      reckoning.push_back("× " + cell);
    } else if (column != main && !is_heading && (role == Role::kLabel || cell != kNoAmount)) {
      others.push_back({std::string(label), cell});
    }
  }
  std::vector<std::string> parts{concat(number, " ", description), joined(reckoning, " "), run_of(others)};
  std::erase(parts, "");
  // An exempt line among taxed ones would seem free with 0.00 at the edge.
  const bool has_main = main < cells.size() && (cells[main] != kNoAmount || others.empty());
  return {joined(parts, kSeparator), has_main ? cells[main] : "", is_heading ? kNone : kStrong};
}

void add_lines(Slip& slip, const Table& table) {
  if (table.rows.empty()) return;
  const size_t main = main_column(table);
  std::vector<std::string> labels;
  labels.reserve(table.columns.size());
  for (const TableColumn& column : table.columns) labels.emplace_back(column.label);
  slip.add(Slip::Divider{});
  slip.add(line_of(table, labels, main, true));
  for (const TableRow& row : table.rows) {
    Slip::Amount line = line_of(table, row.cells, main, false);
    if (!row.details.empty()) line.label += concat(kSeparator, row.details);
    slip.add(std::move(line));
  }
}

void add_totals(Slip& slip, const Facts& totals) {
  if (totals.empty()) return;
  slip.add(Slip::Divider{});
  for (const auto& [label, value] : std::span(totals).first(totals.size() - 1)) slip.add(Slip::Amount{label, value});
  slip.add(Slip::Amount{totals.back().label, totals.back().value, kLarge});
}

}  // namespace
}  // namespace ticket

Slip ticket_slip(const Content& content, const std::string& download_url) {
  using ticket::paragraph_of;
  using ticket::run_of;
  Slip slip{content.generation_code.text(), ticket::title_of(content), ticket::title_of(content)};
  slip.parts.insert(slip.parts.begin(), Slip::Centered{content.business, Slip::Emphasis::kLarge});
  slip.running_head.emplace_back(Slip::Centered{content.generation_code.text()});

  slip.add(Slip::Paragraph{"", concat(run_of(content.identifiers), ticket::kSeparator, run_of(content.issuance))});
  for (const Panel& panel : content.parties) slip.add(paragraph_of(panel));
  for (const Panel& panel : content.references) slip.add(paragraph_of(panel));
  slip.add(Slip::Paragraph{"", run_of(content.unused_references)});
  ticket::add_lines(slip, content.table);
  ticket::add_totals(slip, content.totals);
  slip.add(Slip::Paragraph{"", run_of(content.remarks)});
  for (const Panel& panel : content.closing) slip.add(paragraph_of(panel));

  Slip::Links links{{content.verification_url, "Consulta en Hacienda"}};
  if (!download_url.empty()) links.push_back({download_url, "Descárguelo aquí"});
  slip.add(std::move(links));
  return slip;
}

}  // namespace sudte::reports
