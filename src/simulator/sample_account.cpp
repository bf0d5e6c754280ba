#include "simulator/sample_account.hpp"

#include <system_error>
#include <utility>

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "signing/certificate.hpp"
#include "simulator/issuers.hpp"

namespace sudte::simulator {
namespace {

namespace fs = std::filesystem;

Error about_file(const fs::path& path, std::string_view cause) { return {concat(path.string(), ": ", cause)}; }

Json sample_establishment(std::string_view code, const std::vector<std::string>& points_of_sale,
                          std::string_view district, std::string_view street) {
  Json address =
      Json::object({{"department", "06"}, {"municipality", "23"}, {"district", district}, {"street", street}});
  return Json::object({{"code", code}, {"points_of_sale", points_of_sale}, {"address", std::move(address)}});
}

Json sample_account(std::string_view nit, Json environments) {
  return Json::object({
      {"issuer", Json::object({{"nit", nit},
                               {"nrc", "123456-7"},
                               {"name", "Comercial La Ceiba, S.A. de C.V."},
                               {"trade_name", "La Ceiba"},
                               {"activity_code", "47111"},
                               {"phone", "22220000"},
                               {"email", "ventas@example.com"}})},
      {"responsible",
       Json::object({{"name", "Persona Responsable"}, {"document_type", "13"}, {"document_number", "00000001-8"}})},
      {"establishments", Json::Array{sample_establishment("M001", {"P001", "P002"}, "14", "Calle 1 #2"),
                                     sample_establishment("S001", {"P001"}, "08", "Avenida 3 #4")}},
      {"numbering", "establishment"},
      {"environments", std::move(environments)},
  });
}

// The account file comes last: its presence means that the folder is complete.
Result<void> write_new_account(const fs::path& file, std::string_view nit) {
  const fs::path folder = file.parent_path();
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) return fail(about_file(folder, error.message()));

  SystemRandom random;
  const auto new_password = [&] { return hex(random.bytes(10)); };
  Json environments;
  for (const std::string_view name : {"test", "production"}) {
    const std::string certificate = concat(name, ".crt");
    const std::string password = new_password();
    auto written = write_secret_file(folder / certificate, signing::make_certificate(nit, password));
    if (!written) return written;
    environments.add(name, Json::object({{"certificate", certificate},
                                         {"certificate_password", password},
                                         {"api_password", new_password()}}));
  }
  return write_secret_file(file, sample_account(nit, std::move(environments)).pretty());
}

Result<SampleAccount> read_account(const fs::path& file) {
  const auto text = read_file(file);
  if (!text) return fail(text.error());
  const auto json = Json::parse(*text);
  if (!json) return fail(about_file(file, concat("not valid JSON: see line ", std::to_string(json.error().line))));
  auto nit = read_nit((*json)["issuer"]["nit"].text());
  if (!nit) return fail(about_file(file, concat("issuer.nit: ", nit.error().message)));

  SampleAccount account{.file = file, .nit = std::move(*nit)};
  for (const auto& [name, environment] : (*json)["environments"].members()) {
    const fs::path path = file.parent_path() / environment["certificate"].text();
    const auto xml = read_file(path);
    if (!xml) return fail(xml.error());
    const auto certificate = signing::Certificate::open(*xml, environment["certificate_password"].text());
    if (!certificate) return fail(about_file(path, certificate.error().message));
    account.environments.push_back({environment["api_password"].text(), (*certificate)->public_key()});
  }
  if (account.environments.empty()) return fail(about_file(file, "it has no environments"));
  return account;
}

}  // namespace

Result<SampleAccount> write_sample_account(const fs::path& folder, std::string_view nit) {
  const fs::path file = folder / "account.json";
  std::error_code unreadable;  // Writing will then name the cause.
  if (fs::exists(file, unreadable)) return read_account(file);
  return read_nit(nit)
      .and_then([&](const std::string& digits) { return write_new_account(file, digits); })
      .and_then([&] { return read_account(file); });
}

}  // namespace sudte::simulator
