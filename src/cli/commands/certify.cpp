#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "fiscal/types.hpp"
#include "hacienda/client.hpp"
#include "operations/certification/certify.hpp"

namespace sudte::cli {
namespace {

struct CertifyOptions {
  std::string url = "http://127.0.0.1:8080";
  std::string api_key;
  std::vector<std::string> types{"01", "03"};
  int count = 0;
  std::string customer_file;
  std::string supplier_file;
  int run = 1;
};

bool names_all(const std::string& written) { return equal_ignoring_case(trimmed(written), "all"); }

Json chosen_types(const std::vector<std::string>& given) {
  std::vector<std::string> known;
  for (const fiscal::DocumentType* type : fiscal::current_types()) known.emplace_back(type->code);
  std::vector<std::string> codes;
  for (const std::string& written : given) {
    const std::string code(trimmed(written));
    codes.push_back(code.size() == 1 ? "0" + code : code);
    if (names_all(code) || std::ranges::count(known, codes.back()) > 0) continue;
    throw std::runtime_error("--types takes all, or some of these with commas between: " + joined(known, ","));
  }
  return std::ranges::any_of(given, names_all) ? Json("all") : Json(codes);
}

Json party_in(const std::string& file) {
  if (file.empty()) return nullptr;
  const auto party = Json::parse(must(read_file(file)));
  if (party && party->is_object()) return *party;
  throw std::runtime_error(file + " must hold a JSON object, in UTF-8, such as the `customer` of a sale");
}

void send_tests(const CertifyOptions& options) {
  const std::string api_key(trimmed(options.api_key));
  if (!api_key.starts_with("sudte_test_")) {
    throw std::runtime_error("certification is for the test environment: give a key that starts with sudte_test_");
  }
  const Json request = Json::object({{"types", chosen_types(options.types)},
                                     {"count", options.count > 0 ? Json(options.count) : Json()},
                                     {"customer", party_in(options.customer_file)},
                                     {"supplier", party_in(options.supplier_file)},
                                     {"run", options.run}});
  const SystemClock clock;
  http::EventLoop loop(1);
  bool is_interrupted = false;
  loop.on_termination([&] { is_interrupted = true; });
  http::CurlClient http(loop);
  operations::GatewayClient gateway(loop, http, must(hacienda::base_url(options.url)), api_key);
  operations::Progress progress(clock);
  operations::certify(gateway, request, is_interrupted, progress);
}

}  // namespace

void add_certify(CLI::App& program) {
  const auto options = std::make_shared<CertifyOptions>();
  CLI::App& command =
      *program.add_subcommand("certify", "Send the test documents and events that MH asks of a new issuer");
  command.footer("It needs a running gateway. If it stops, the same command goes on from where it was.");
  with_variable(command.add_option("--url", options->url, "The gateway"))->type_name("URL")->capture_default_str();
  with_variable(command.add_option("--api-key", options->api_key, "Of the test environment"))
      ->type_name("KEY")
      ->required();
  command.add_option("--types", options->types, "The types that the issuer will use, or all")
      ->delimiter(',')
      ->option_text("CODES [01,03]");
  command.add_option("--customer", options->customer_file, "A `customer` whom MH knows as a taxpayer, in JSON")
      ->type_name("FILE");
  command.add_option("--supplier", options->supplier_file, "Likewise, the excluded subject of type 14")
      ->type_name("FILE");
  command.add_option("--count", options->count, "Of each type and each event, in place of MH's minimum")
      ->check(CLI::Range(1, 10'000))
      ->option_text("N");
  command.add_option("--run", options->run, "Another number starts again from nothing")
      ->check(CLI::Range(1, 10'000))
      ->option_text("N [1]");
  command.callback([options] { send_tests(*options); });
}

}  // namespace sudte::cli
