#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "fiscal/codes.hpp"
#include "fiscal/print/form.hpp"

// Everything that the legible version says, as UTF-8 text and with no regard to paper.
namespace sudte::fiscal::print {

struct Fact {
  std::string label;
  std::string value;
};
using Facts = std::vector<Fact>;

struct Panel {
  std::string_view title;
  Facts facts;
  bool is_list = false;  // Each label names an element, and its value is that element's own facts.
};

struct TableRow {
  std::vector<std::string> cells;  // One for each column.
  std::string details;
};

struct TableColumn {
  Role role = Role::kLabel;
  std::string_view label;
};

struct Table {
  std::vector<TableColumn> columns;
  std::vector<TableRow> rows;
};

enum class Notice { kInvalidated, kTest, kContingency, kUnsealed };

struct Content {
  std::string_view kind;  // "Documento tributario electrónico", or an event.
  std::string_view title;
  std::string business;
  GenerationCode generation_code;
  std::string verification_url;
  std::vector<Notice> notices;
  Facts identifiers;
  Facts issuance;
  std::vector<Panel> parties;
  std::vector<Panel> references;  // Printed before the table.
  Facts unused_references;        // Each label, with a dash.
  Table table;
  Facts totals;  // The last is the document's total. An invalidation has none.
  Facts remarks;
  std::vector<Panel> closing;
};

// What became of a payload at MH.
struct Reception {
  std::string_view seal;  // Empty in contingency.
  bool invalidated = false;
  bool is_imported = false;  // Then nothing says why it has no seal.
};

// Of a document of any type and version, or of an invalidation. What figures_of() refuses is not printed.
[[nodiscard]] Result<Content> content_of(Json payload, const Reception& reception, const Catalogs& catalogs);

std::string_view notice_text(Notice notice);

}  // namespace sudte::fiscal::print
