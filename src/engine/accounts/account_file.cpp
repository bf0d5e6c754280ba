#include "engine/accounts/account_file.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "fiscal/reader.hpp"
#include "reports/pdf.hpp"
#include "signing/certificate.hpp"

namespace sudte::engine {
namespace {

constexpr size_t kLongestSecret = 1000;
constexpr size_t kLongestPath = 4000;

std::string json_fault_text(const JsonError& error) {
  const std::string place = concat(" at line ", std::to_string(error.line), ", column ", std::to_string(error.column));
  switch (error.fault) {
    case JsonFault::kEncoding: return "it is not UTF-8: save it with the encoding UTF-8";
    case JsonFault::kRepeatedMember: return concat("the member \"", error.member, "\" appears twice", place);
    case JsonFault::kSyntax:
    case JsonFault::kTooDeep:
    case JsonFault::kTooManyValues: return concat("it is not valid JSON", place);
  }
  invariant_failed("JsonFault out of range");
}

// An environment, before its certificate has been read.
struct WrittenEnvironment {
  AccountFile::Environment environment;
  std::string certificate_path;
};

WrittenEnvironment read_environment(const fiscal::Field& field, store::Environment name) {
  fiscal::Reader reader(field);
  WrittenEnvironment written{{.name = name}, reader.optional("certificate").text(kLongestPath)};
  const fiscal::Field password = reader.optional("certificate_password");
  if (password.present()) field["certificate"].require();
  if (!written.certificate_path.empty()) password.require();
  written.environment.credentials.certificate_password = password.verbatim(kLongestSecret);
  written.environment.credentials.api_password = reader.optional("api_password").verbatim(kLongestSecret);
  written.environment.sends_mail = reader.optional("send_mail").boolean();
  reader.finish();
  return written;
}

std::filesystem::path beside(const std::filesystem::path& file, std::string written) {
  std::ranges::replace(written, '\\', '/');
  return file.parent_path() / written;
}

Result<void> load_certificate(const std::filesystem::path& path, const Nit& nit,
                              AccountFile::Environment& environment) {
  auto text = read_file(path);
  if (!text) return fail(std::move(text.error()));
  const auto certificate = signing::Certificate::open(*text, environment.credentials.certificate_password);
  if (!certificate) return failure(concat(path.string(), ": ", certificate.error().message));
  const std::string& owner = (*certificate)->nit();
  // MH pads a nine-digit NIT with zeros in some files.
  if (!owner.empty() && parse_integer(owner) != parse_integer(nit)) {
    return failure(concat(path.string(), ": this certificate is for NIT ", owner, ", and the issuer's is ", nit));
  }
  environment.credentials.certificate = std::move(*text);
  environment.public_key = (*certificate)->public_key();
  return {};
}

// Empty if the file names none.
Result<std::string> load_logo(const std::filesystem::path& account_file, const std::string& written) {
  if (written.empty()) return std::string();
  const std::filesystem::path path = beside(account_file, written);
  auto logo = read_file(path);
  if (!logo) return logo;
  const auto checked = reports::check_logo(*logo);
  return checked ? logo : failure(concat(path.string(), ": ", checked.error().message));
}

std::string faults_text(const fiscal::Faults& faults) {
  std::vector<std::string> parts;
  for (const auto& [pointer, detail, code] : faults)
    parts.push_back(pointer.empty() ? detail : concat(pointer, ": ", detail));
  return joined(parts, " ");
}

}  // namespace

Result<AccountFile> read_account_file(const std::filesystem::path& path, const fiscal::Catalogs& catalogs) {
  const auto text = read_file(path);
  if (!text) return fail(text.error());
  const auto json = Json::parse(*text);
  if (!json) return failure(concat(path.string(), ": ", json_fault_text(json.error())));

  fiscal::FaultLog log;
  fiscal::Reader root(*json, log);
  std::map<std::string, std::string> logo_paths;
  AccountFile file{fiscal::read_issuer(root, catalogs, [&](fiscal::Reader& establishment, const std::string& code) {
    logo_paths[code] = establishment.optional("logo").text(kLongestPath);
  })};
  const std::string logo_path = root.optional("logo").text(kLongestPath);
  fiscal::Reader environments(root.optional("environments"));
  std::vector<WrittenEnvironment> written;
  for (const store::Environment name : {store::Environment::kTest, store::Environment::kProduction}) {
    const fiscal::Field field = environments.optional(store::kEnvironmentName(name));
    if (field.present()) written.push_back(read_environment(field, name));
  }
  environments.finish();
  root.finish();
  if (!log.empty()) return failure(concat(path.string(), ": ", faults_text(log.faults())));

  for (auto& [environment, certificate_path] : written) {
    if (!certificate_path.empty()) {
      auto loaded = load_certificate(beside(path, certificate_path), file.issuer.nit, environment);
      if (!loaded) return fail(std::move(loaded.error()));
    }
    file.environments.push_back(std::move(environment));
  }
  auto logo = load_logo(path, logo_path);
  if (!logo) return fail(std::move(logo.error()));
  file.logo = std::move(*logo);
  for (const auto& [code, own_path] : logo_paths) {
    auto own = load_logo(path, own_path);
    if (!own) return fail(std::move(own.error()));
    if (!own->empty()) file.establishment_logos.emplace(code, std::move(*own));
  }
  return file;
}

}  // namespace sudte::engine
