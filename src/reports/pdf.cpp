#include "reports/pdf.hpp"

#include <utility>

#include "reports/pdf/roll.hpp"
#include "reports/slips/escpos.hpp"

namespace sudte::reports {
namespace {

Result<std::optional<Bitmap>> decode_any_logo(std::string_view bytes) {
  if (bytes.empty()) return std::nullopt;
  return decode_logo(bytes).map([](Bitmap bitmap) { return std::optional(std::move(bitmap)); });
}

Result<std::string> render_slip(const Slip& slip, std::string_view logo_bytes, Medium medium) {
  const auto logo = decode_any_logo(logo_bytes);
  if (!logo) return fail(logo.error());
  if (medium.is_escpos()) return escpos_of(slip, *logo, medium.escpos_columns);
  return paint(roll_pages(slip, *logo, medium.paper), *logo, slip.title);
}

}  // namespace

Result<std::string> render_document(Printable printable, Medium medium, const fiscal::Catalogs& catalogs) {
  const auto content = fiscal::print::content_of(
      std::move(printable.dte), {printable.seal, printable.invalidated, printable.is_imported}, catalogs);
  if (!content) return fail(content.error());
  if (medium.paper != Paper::kLetter) {
    return render_slip(ticket_slip(*content, printable.download_url), printable.logo, medium);
  }
  const auto logo = decode_any_logo(printable.logo);
  if (!logo) return fail(logo.error());
  return paint(letter_pages(*content, *logo), *logo, content->generation_code.text());
}

Result<std::string> render_receipt(const Receipt& receipt, Medium medium) {
  return render_slip(receipt_slip(receipt), receipt.logo, medium);
}

Result<std::string> render_closing(const Closing& closing, Medium medium, const fiscal::Catalogs& catalogs) {
  return render_slip(closing_slip(closing, catalogs), {}, medium);
}

Result<void> check_logo(std::string_view bytes) {
  if (const auto logo = decode_logo(bytes); !logo) return fail(logo.error());
  return {};
}

}  // namespace sudte::reports
