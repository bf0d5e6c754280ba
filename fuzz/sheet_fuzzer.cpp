#include "base/text.hpp"
#include "reports/zip.hpp"
#include "sheets/sales.hpp"

namespace {

using namespace sudte;
using namespace sudte::sheets;

// A zip's checksums would stop nearly every mutation, so XML is given a workbook around it.
std::string workbook_around(std::string_view worksheet) {
  reports::ZipStream zip;
  std::string bytes = zip.add("xl/workbook.xml", "<workbook><sheets><sheet id='a'/></sheets></workbook>", {}).value();
  bytes += zip.add("xl/_rels/workbook.xml.rels",
                   "<r><r Id='a' Target='s'/><r Type='styles' Target='s'/><r Type='sharedStrings' Target='s'/></r>", {})
               .value();
  bytes += zip.add("xl/s", worksheet, {}).value();
  while (const auto piece = zip.finish_piece().value()) bytes += *piece;
  return bytes;
}

void check_fit(std::string_view text) {
  invariant(is_utf8(text) && text.find('\0') == std::string::npos, "a text that cannot be stored or shown");
}

}  // namespace

// Any bytes give sales or faults. A sale with a cell that was not read always has a fault.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  const std::string_view given(data, size);
  const std::string bytes = given.starts_with('<') ? workbook_around(given) : std::string(given);
  const Instant now = *parse_rfc3339("2026-12-29T10:00:00-06:00");
  auto table = read_table(bytes, sales_layout(), local_date(now));
  if (table) {
    for (const SheetSale& sale : group_sales(*table, fiscal::Catalogs::builtin())) {
      invariant(sale.is_whole || table->remarks.has_faults(), "a cell was dropped with no fault");
      check_fit(body_of(sale, now).dump());
    }
    check_fit(fiscal::to_json(table->remarks.warnings()).dump());
  }
  for (const fiscal::Fault& fault : table ? table->remarks.faults() : table.error()) check_fit(fault.detail);
  return 0;
}
