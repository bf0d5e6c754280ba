#include "reports/pdf.hpp"

#include <utility>

#include "reports/pdf/content.hpp"
#include "reports/pdf/forms.hpp"
#include "reports/pdf/layout.hpp"
#include "reports/pdf/logo.hpp"
#include "reports/pdf/painter.hpp"

namespace sudte::reports {

Result<std::string> render_pdf(const Printable& printable, Paper paper, const fiscal::Catalogs& catalogs) {
  const PrintedForm* form = printed_form_of(printable.dte);
  if (!form) return failure("the JSON is neither a document of a known type nor an invalidation");
  const Content content = read_content(printable, *form, catalogs);

  Pictures pictures{.qr_text = content.verification_url};
  if (!printable.logo.empty()) {
    auto logo = decode_logo(printable.logo);
    if (!logo) return fail(logo.error());
    pictures.logo = std::move(*logo);
  }
  const auto lay_out = paper == Paper::kLetter ? letter_pages : ticket_pages;
  return paint(lay_out(content, pictures.logo), pictures, content.generation_code);
}

Result<void> check_logo(std::string_view bytes) {
  if (const auto logo = decode_logo(bytes); !logo) return fail(logo.error());
  return {};
}

}  // namespace sudte::reports
