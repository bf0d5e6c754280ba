#include <utility>

#include "base/text.hpp"
#include "reports/pdf/roll.hpp"

namespace sudte::reports {
namespace roll {
namespace {

Block receipt_body(const Receipt& receipt, const std::optional<Bitmap>& logo) {
  Block body = business_block(receipt.business.empty() ? receipt.issuer : receipt.business, logo);
  if (!receipt.business.empty()) body.stack(centered(receipt.issuer, kBody));
  body.stack(divider());
  body.stack(centered("Comprobante provisional", {11, Weight::kBold}));
  body.skip(3);
  body.stack(warning("NO ES UN DOCUMENTO TRIBUTARIO"));
  if (receipt.is_test) body.stack(warning(notice_text(Notice::kTest)));

  const std::string moment = concat(local_date_text(receipt.issued_at), " ", local_time_text(receipt.issued_at));
  body.stack(ledger_line({"Fecha y hora", moment}, kBody, kWidth));
  body.skip(3);
  body.stack(ledger_line({"Total", concat("$", receipt.total.fixed(2))}, {11, Weight::kBold}, kWidth));

  body.stack(qr_block());
  body.stack(centered("Escanee el código para descargar su documento cuando Hacienda lo haya sellado.", kStrong));
  body.skip(3);
  body.stack(centered(receipt.download_url, kSmall));
  body.stack(divider());
  body.stack(centered(concat("Documento en trámite: ", receipt.document_name), kSmall));
  body.stack(centered(receipt.generation_code, kSmall));
  return body;
}

}  // namespace
}  // namespace roll

std::vector<Page> receipt_pages(const Receipt& receipt, const std::optional<Bitmap>& logo) {
  return {roll::page_of(roll::receipt_body(receipt, logo))};
}

}  // namespace sudte::reports
