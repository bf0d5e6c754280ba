#include "reports/pdf.hpp"

#include <utility>

#include "reports/pdf/layout.hpp"
#include "reports/pdf/logo.hpp"
#include "reports/pdf/painter.hpp"

namespace sudte::reports {
namespace {

Result<Pictures> pictures_of(std::string qr_text, std::string_view logo) {
  if (logo.empty()) return Pictures{std::move(qr_text)};
  return decode_logo(logo).map([&](Bitmap bitmap) { return Pictures{std::move(qr_text), std::move(bitmap)}; });
}

}  // namespace

Result<std::string> render_pdf(Printable printable, Paper paper, const fiscal::Catalogs& catalogs) {
  const auto content = fiscal::print::content_of(
      std::move(printable.dte), {printable.seal, printable.invalidated, printable.is_imported}, catalogs);
  if (!content) return fail(content.error());
  const auto pictures = pictures_of(content->verification_url, printable.logo);
  if (!pictures) return fail(pictures.error());
  const auto lay_out = paper == Paper::kLetter ? letter_pages : ticket_pages;
  return paint(lay_out(*content, pictures->logo), *pictures, content->generation_code.text());
}

Result<std::string> render_receipt(const Receipt& receipt) {
  const auto pictures = pictures_of(receipt.download_url, receipt.logo);
  if (!pictures) return fail(pictures.error());
  return paint(receipt_pages(receipt, pictures->logo), *pictures,
               "Comprobante provisional " + receipt.generation_code.text());
}

Result<void> check_logo(std::string_view bytes) {
  if (const auto logo = decode_logo(bytes); !logo) return fail(logo.error());
  return {};
}

}  // namespace sudte::reports
