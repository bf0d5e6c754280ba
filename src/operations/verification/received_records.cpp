#include "operations/verification/received_records.hpp"

#include "fiscal/figures.hpp"
#include "store/sql/packing.hpp"
#include "store/tables/imported_files.hpp"

namespace sudte::operations {

Flaws ReceivedRecords::of(const store::Received& received) {
  for (const std::string& digest : {received.invalidation_file, received.reply_file, received.file}) {
    if (digest.empty() || digest == last_file_) continue;
    store::imported_file(db_, received.scope, digest);
    last_file_ = digest;
  }
  const auto figures = fiscal::figures_of(store::parse_stored(store::received_payload(db_, received.id)));
  if (!figures) return {"it cannot be read: " + figures.error().message};
  const bool agrees = figures->generation_code == received.generation_code && figures->date == received.issued_on &&
                      figures->total.rounded(2) == received.total && figures->vat_amount().rounded(2) == received.vat;
  return agrees ? Flaws() : Flaws{"its record differs from its document"};
}

}  // namespace sudte::operations
