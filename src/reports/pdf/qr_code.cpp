#include "reports/pdf/qr_code.hpp"

#include <qrencode.h>

#include <memory>
#include <stdexcept>

#include "base/files.hpp"

namespace sudte::reports {

QrCode QrCode::of(const std::string& text, Correction correction) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> made(
      QRcode_encodeString8bit(text.c_str(), 0, correction == Correction::kLow ? QR_ECLEVEL_L : QR_ECLEVEL_M),
      &QRcode_free);
  if (!made) throw std::runtime_error("cannot make the QR code: " + last_system_error());
  QrCode code{made->width};
  for (int at = 0; at < made->width * made->width; ++at) code.is_dark.push_back((made->data[at] & 1) != 0);
  return code;
}

}  // namespace sudte::reports
