#include "engine/accounts/account_file.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "engine/accounts/account_attachments.hpp"
#include "fiscal/reader.hpp"

namespace sudte::engine {
namespace {

constexpr size_t kLongestApiPassword = 1000;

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

// `stored` has the logos that stay unless they are changed.
fiscal::Checked<AccountFile> read_account(const Json& json, const AccountAttachments& attachments,
                                          const store::Account& stored, const fiscal::Catalogs& catalogs) {
  fiscal::FaultLog log;
  fiscal::Reader root(json, log);
  AccountFile file;
  file.issuer = fiscal::read_issuer(root, catalogs, [&](fiscal::Reader& establishment, const std::string& code) {
    const auto logo = attachments.read_logo(establishment);
    const bool had_one = std::ranges::count(stored.profile["establishments_with_logo"].elements(), Json(code)) > 0;
    if (logo ? !logo->empty() : had_one) file.establishment_logos[code] = logo.value_or("");
  });
  file.logo = attachments.read_logo(root).value_or(stored.logo);
  fiscal::Reader environments(root.optional("environments"));
  for (const store::Environment name : {store::Environment::kTest, store::Environment::kProduction}) {
    const fiscal::Field field = environments.optional(store::kEnvironmentName(name));
    if (!field.present()) continue;
    fiscal::Reader reader(field);
    AccountFile::Environment environment{.name = name};
    attachments.read_certificate(reader, file.issuer.nit, environment);
    environment.credentials.api_password = reader.optional("api_password").verbatim(kLongestApiPassword);
    environment.sends_mail = reader.optional("send_mail").boolean();
    reader.finish();
    file.environments.push_back(std::move(environment));
  }
  environments.finish();
  root.finish();
  return log.verdict(std::move(file));
}

// A member that is given takes the place of the stored one. Those of `issuer` and `responsible` do so one by one.
Json over_stored(const Json& body, const store::Account& stored) {
  if (!body.is_object()) return body;
  Json merged = fiscal::to_json(fiscal::issuer_from_stored(stored.profile));
  for (const auto& [name, value] : body.members()) {
    Json part = value;
    if (value.is_object() && merged[name].is_object()) {
      part = merged[name];
      if (value.find("activity_code") != nullptr) part.erase("activity");
      if (value.find("document_number") != nullptr) part.erase("document_type");
      for (const auto& [inner_name, inner] : value.members()) part.set(inner_name, inner);
    }
    if (!part.is_null()) merged.set(name, std::move(part));
  }
  return merged;
}

}  // namespace

Result<AccountFile> read_account_file(const std::filesystem::path& path, const fiscal::Catalogs& catalogs) {
  const auto text = read_file(path);
  if (!text) return fail(text.error());
  const auto json = Json::parse(*text);
  if (!json) return failure(concat(path.string(), ": ", json_fault_text(json.error())));
  auto file = read_account(*json, AccountAttachments(path.parent_path()), {}, catalogs);
  if (!file) return failure(concat(path.string(), ": ", faults_text(file.error())));
  return std::move(*file);
}

fiscal::Checked<AccountFile> read_account_request(const Json& body, const store::Account* stored,
                                                  const fiscal::Catalogs& catalogs) {
  const AccountAttachments attachments(std::nullopt);
  return stored ? read_account(over_stored(body, *stored), attachments, *stored, catalogs)
                : read_account(body, attachments, {}, catalogs);
}

std::string faults_text(const fiscal::Faults& faults) {
  std::vector<std::string> parts;
  for (const auto& [pointer, detail, code] : faults)
    parts.push_back(pointer.empty() ? detail : concat(pointer, ": ", detail));
  return joined(parts, " ");
}

}  // namespace sudte::engine
