#include "base/text.hpp"
#include "reports/slips/slip.hpp"

namespace sudte::reports {

Slip receipt_slip(const Receipt& receipt) {
  using enum Slip::Emphasis;
  Slip slip{"Comprobante provisional " + receipt.generation_code.text()};
  slip.add(Slip::Centered{std::string(receipt.business.empty() ? receipt.issuer : receipt.business), kLarge});
  if (!receipt.business.empty()) slip.add(Slip::Centered{std::string(receipt.issuer)});
  slip.add(Slip::Centered{"Comprobante provisional", kStrong});
  slip.add(Slip::Warning{"NO ES UN DOCUMENTO TRIBUTARIO"});
  if (receipt.is_test) slip.add(Slip::Warning{std::string(notice_text(Notice::kTest))});

  const std::string moment = concat(local_date_text(receipt.issued_at), " ", local_time_text(receipt.issued_at));
  slip.add(Slip::Amount{"Fecha y hora", moment});
  slip.add(Slip::Amount{"Total", concat("$", receipt.total.fixed(2)), kLarge});
  slip.add(Slip::Links{{receipt.download_url}});
  slip.add(Slip::Centered{"Escanee el código para descargar su documento cuando Hacienda lo haya sellado.", kStrong});
  slip.add(Slip::Centered{receipt.download_url});
  slip.add(Slip::Divider{});
  slip.add(Slip::Centered{concat("Documento en trámite: ", receipt.document_name)});
  slip.add(Slip::Centered{receipt.generation_code.text()});
  return slip;
}

}  // namespace sudte::reports
