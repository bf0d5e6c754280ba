#include "signing/certificate.hpp"

#include <mutex>
#include <pugixml.hpp>
#include <sstream>
#include <vector>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "signing/jws.hpp"
#include "signing/rsa.hpp"

namespace sudte::signing {
namespace {

constexpr const char* kRoot = "CertificadoMH";
constexpr const char* kExpiryPath = "certificado/basicEstructure/validity/notAfter";

std::string_view text_at(pugi::xml_node node, const char* path) {
  return trimmed(node.first_element_by_path(path).text().get());
}

void put_text(pugi::xml_node node, std::string_view path, const std::string& text) {
  for (const std::string_view step : split(path, '/')) {
    const std::string name(step);
    node = node.child(name.c_str()).empty() ? node.append_child(name.c_str()) : node.child(name.c_str());
  }
  node.text() = text.c_str();
}

std::string why_unreadable(std::string_view file, const pugi::xml_parse_result& parsed) {
  constexpr std::string_view kWanted = "; sudte needs the XML .crt file that MH issues";
  constexpr std::string_view kDerSequence = "\x30\x82";
  if (trimmed(file).empty()) return "the certificate file is empty";
  if (file.find("-----BEGIN ") != std::string_view::npos) {
    return concat("the certificate file is PEM (an X.509 certificate or a key)", kWanted);
  }
  if (file.starts_with(kDerSequence)) {
    return concat("the certificate file is binary (X.509, PKCS#12 or a .key file)", kWanted);
  }
  if (parsed.status == pugi::status_no_document_element) return concat("the certificate file is not XML", kWanted);
  if (!parsed) return concat("the certificate file is damaged: ", lower_case(parsed.description()));
  return concat("the certificate file has no ", kRoot, " element", kWanted);
}

auto unusable(std::string message, CertificateError::Cause cause = CertificateError::Cause::kDamaged) {
  return fail(CertificateError{{std::move(message)}, cause});
}

Result<rsa::Key, CertificateError> unlock_private_key(pugi::xml_node root, std::string_view password) {
  const std::string_view encoded = text_at(root, "privateKey/encodied");
  if (encoded.empty()) return unusable("the certificate file holds no private key");
  const std::string hash = lower_case(text_at(root, "privateKey/clave"));
  if (hash.empty()) return unusable("the certificate file is damaged: it holds no hash of the password");
  if (!equal_in_constant_time(hash, hex(sha512(password)))) {
    const bool is_public_password = equal_ignoring_case(text_at(root, "publicKey/clave"), hex(sha512(password)));
    return unusable(
        concat("wrong certificate password",
               is_public_password ? ": it is the public key's, and signing needs the private key's" : ""),
        is_public_password ? CertificateError::Cause::kPublicKeysPassword : CertificateError::Cause::kWrongPassword);
  }

  rsa::Key key = rsa::read_private_key(from_base64(encoded).value_or(""));
  if (!key) return unusable("the certificate's private key is damaged");
  if (!rsa::is_rsa(*key)) return unusable("the certificate's private key is not an RSA key");
  if (EVP_PKEY_get_bits(key.get()) < rsa::kBits) return unusable("the certificate's RSA key has fewer than 2048 bits");
  return key;
}

Result<std::string> matching_public_key(pugi::xml_node root, EVP_PKEY& private_key) {
  const std::string_view encoded = text_at(root, "publicKey/encodied");
  std::string der = encoded.empty() ? rsa::public_key_der(private_key) : from_base64(encoded).value_or("");
  const auto verifier = Verifier::from_public_key(der);
  if (!verifier) return failure(concat("in the certificate file, ", verifier.error().message));
  if (!verifier->verifies("{}", rsa::sign(*rsa::signing_context(private_key), signing_input("{}")))) {
    return failure("the certificate's private key does not match its public key");
  }
  return der;
}

// A Java Instant, in the three ways that Jackson writes one: seconds with a fraction, a member for the seconds, or
// RFC 3339.
std::optional<Instant> read_instant(pugi::xml_node node) {
  constexpr int64_t kYear10000 = 253'402'300'800;
  const std::string_view text = text_at(node, node.child("epochSecond").empty() ? "." : "epochSecond");
  const auto seconds = parse_integer(text.substr(0, text.find('.')));
  if (seconds && *seconds > 0 && *seconds < kYear10000) return Instant(std::chrono::seconds(*seconds));
  return parse_rfc3339(text);
}

}  // namespace

// Lends each signing thread a ready context. It grows to the number of threads that sign at once.
class Certificate::KeyPool {
 public:
  explicit KeyPool(rsa::Key key) : key_(std::move(key)) {}

  rsa::Context borrow() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return rsa::signing_context(*key_);
    rsa::Context context = std::move(idle_.back());
    idle_.pop_back();
    return context;
  }

  void give_back(rsa::Context context) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(context));
  }

 private:
  std::mutex mutex_;
  rsa::Key key_;
  std::vector<rsa::Context> idle_;
};

Certificate::Certificate() = default;
Certificate::~Certificate() = default;

Result<std::shared_ptr<const Certificate>, CertificateError> Certificate::open(std::string_view xml,
                                                                               std::string_view password) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(xml.data(), xml.size());
  const pugi::xml_node root = document.child(kRoot);
  if (!parsed || root.empty()) return unusable(why_unreadable(xml, parsed), CertificateError::Cause::kOtherFile);

  auto private_key = unlock_private_key(root, password);
  if (!private_key) return fail(private_key.error());
  auto public_key = matching_public_key(root, **private_key);
  if (!public_key) return unusable(public_key.error().message);

  std::shared_ptr<Certificate> certificate(new Certificate);
  certificate->keys_ = std::make_unique<KeyPool>(std::move(*private_key));
  certificate->public_key_ = std::move(*public_key);
  certificate->nit_ = text_at(root, "nit");
  std::erase_if(certificate->nit_, [](char c) { return c < '0' || c > '9'; });
  certificate->expires_at_ = read_instant(root.first_element_by_path(kExpiryPath));
  return certificate;
}

Result<std::string> Certificate::sign(std::string_view payload) const {
  rsa::Context context = keys_->borrow();
  std::string signature = rsa::sign(*context, signing_input(payload));
  if (signature.empty()) return failure("OpenSSL could not sign with the certificate's key");
  keys_->give_back(std::move(context));
  return signature;
}

std::string make_certificate(std::string_view nit, std::string_view password, std::optional<Instant> expires_at) {
  pugi::xml_document document;
  const pugi::xml_node root = document.append_child(kRoot);
  const auto put_key = [&](std::string_view element, const char* type, const char* format, std::string_view der) {
    put_text(root, concat(element, "/keyType"), type);
    put_text(root, concat(element, "/algorithm"), "RSA");
    put_text(root, concat(element, "/encodied"), base64(der));
    put_text(root, concat(element, "/format"), format);
    put_text(root, concat(element, "/clave"), hex(sha512(password)));
  };

  const rsa::Key key = rsa::generate_key();
  put_text(root, "nit", std::string(nit));
  put_key("publicKey", "PUBLIC", "X.509", rsa::public_key_der(*key));
  put_key("privateKey", "PRIVATE", "PKCS#8", rsa::private_key_der(*key));
  put_text(root, "activo", "true");
  if (expires_at) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(expires_at->time_since_epoch());
    put_text(root, kExpiryPath, std::to_string(seconds.count()));
  }

  std::ostringstream xml;
  document.save(xml, "  ");
  return std::move(xml).str();
}

}  // namespace sudte::signing
