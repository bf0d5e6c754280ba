#include "engine/accounts/account_attachments.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "reports/pdf.hpp"
#include "signing/certificate.hpp"

namespace sudte::engine {
namespace {

constexpr size_t kLongestPath = 4000;
constexpr size_t kLongestCertificate = 100'000;
constexpr size_t kLongestCertificatePassword = 1000;

void report_unopened(signing::CertificateError::Cause cause, const fiscal::Field& certificate,
                     const fiscal::Field& password) {
  using enum signing::CertificateError::Cause;
  switch (cause) {
    case kOtherFile:
      certificate.fault(
          "No es el certificado de Hacienda, o está incompleto. Use el archivo .crt que entrega su portal, tal como se "
          "descargó.");
      break;
    case kDamaged:
      certificate.fault("El certificado está dañado y no puede firmar. Descárguelo de nuevo del portal de Hacienda.");
      break;
    case kWrongPassword: password.fault("No es la contraseña de la clave privada de este certificado."); break;
    case kPublicKeysPassword:
      password.fault("Esta es la contraseña de la clave pública. Para firmar se necesita la de la clave privada.");
      break;
  }
}

// MH pads a nine-digit NIT with zeros in some files.
bool is_of_another(const signing::Certificate& certificate, const Nit& nit) {
  return !certificate.nit().empty() && !nit.empty() && parse_integer(certificate.nit()) != parse_integer(nit);
}

// A browser's FileReader puts "data:image/png;base64," before it.
std::string decoded_logo(const fiscal::Field& field) {
  const std::string_view text = field.token();
  std::string logo = from_base64(text.substr(text.find(',') + 1)).value_or("");
  if (reports::check_logo(logo)) return logo;
  field.fault(concat("Debe ser una imagen PNG o JPEG de hasta ", std::to_string(reports::kMaxLogoBytes / 1024),
                     " KiB y ", std::to_string(reports::kMaxLogoSide), " píxeles por lado."));
  return {};
}

}  // namespace

void AccountAttachments::read_certificate(fiscal::Reader& reader, const Nit& nit,
                                          AccountFile::Environment& environment) const {
  const fiscal::Field path = reader.optional("certificate");
  const fiscal::Field whole = reader.optional("certificate_xml");
  const fiscal::Field password = reader.optional("certificate_password");
  if (!path.present() && !whole.present()) {
    if (password.present()) (folder_ ? path : whole).require();
    return;
  }
  const auto file = read_named(path, whole);
  Credentials& credentials = environment.credentials;
  credentials.certificate = file ? file->content : whole.verbatim(kLongestCertificate);
  credentials.certificate_password = password.require().verbatim(kLongestCertificatePassword);
  if (!password.present() || (path.present() && !file)) return;

  const auto certificate = signing::Certificate::open(credentials.certificate, credentials.certificate_password);
  if (!certificate && file) {
    path.fault(concat(file->path, ": ", certificate.error().message));
  } else if (!certificate) {
    report_unopened(certificate.error().cause, whole, password);
  } else if (const std::string& owner = (*certificate)->nit(); is_of_another(**certificate, nit)) {
    if (file) path.fault(concat(file->path, ": this certificate is for NIT ", owner, ", and the issuer's is ", nit));
    if (!file) whole.fault(concat("Este certificado es del NIT ", owner, ", y el del emisor es ", nit, "."));
  } else {
    environment.public_key = (*certificate)->public_key();
    environment.certificate_expires_at = (*certificate)->expires_at();
  }
}

std::optional<std::string> AccountAttachments::read_logo(fiscal::Reader& reader) const {
  const fiscal::Field path = reader.optional("logo");
  const fiscal::Field whole = reader.optional("logo_base64");
  const bool is_removed = reader.optional("remove_logo").boolean().value_or(false);
  reader.optional("has_logo");  // So that what GET gave can be sent back.
  if (auto file = read_named(path, whole)) {
    if (const auto checked = reports::check_logo(file->content); !checked)
      path.fault(concat(file->path, ": ", checked.error().message));
    return std::move(file->content);
  }
  if (whole.present()) return decoded_logo(whole);
  return is_removed ? std::optional(std::string()) : std::nullopt;
}

std::optional<AccountAttachments::NamedFile> AccountAttachments::read_named(const fiscal::Field& field,
                                                                            const fiscal::Field& alternative) const {
  std::string written = field.text(kLongestPath);
  if (!field.present()) return std::nullopt;
  if (!folder_ || alternative.present()) {
    field.fault(concat("Omita este miembro, y dé el contenido del archivo en ", alternative.pointer(), "."));
    return std::nullopt;
  }
  std::ranges::replace(written, '\\', '/');
  const std::filesystem::path path = *folder_ / written;
  auto content = read_file(path);
  if (content) return NamedFile{path.string(), std::move(*content)};
  field.fault(content.error().message);
  return std::nullopt;
}

}  // namespace sudte::engine
