#include "reports/pdf.hpp"

#include <utility>

#include "reports/pdf/content.hpp"
#include "reports/pdf/forms.hpp"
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

Result<std::string> render_pdf(const Printable& printable, Paper paper, const fiscal::Catalogs& catalogs) {
  const PrintedForm* form = printed_form_of(printable.dte);
  if (!form) return failure("the JSON is neither a document of a known type nor an invalidation");
  const Content content = read_content(printable, *form, catalogs);

  const auto pictures = pictures_of(content.verification_url, printable.logo);
  if (!pictures) return fail(pictures.error());
  const auto lay_out = paper == Paper::kLetter ? letter_pages : ticket_pages;
  return paint(lay_out(content, pictures->logo), *pictures, content.generation_code);
}

Result<std::string> render_receipt(const Receipt& receipt) {
  const auto pictures = pictures_of(receipt.download_url, receipt.logo);
  if (!pictures) return fail(pictures.error());
  return paint(receipt_pages(receipt, pictures->logo), *pictures, "Comprobante provisional " + receipt.generation_code);
}

Result<void> check_logo(std::string_view bytes) {
  if (const auto logo = decode_logo(bytes); !logo) return fail(logo.error());
  return {};
}

}  // namespace sudte::reports
