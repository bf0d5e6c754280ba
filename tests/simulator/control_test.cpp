#include "base/files.hpp"
#include "fixture.hpp"
#include "support/temporary_folder.hpp"

namespace sudte::simulator {
namespace {

using testing::HasSubstr;

Task<> keep_status(Simulator& simulator, http::Request request, int& status) {
  const http::Response response = co_await simulator.handle(std::move(request));
  status = response.status;
}

TEST_F(SimulatorTest, AnOutageProcessesNothingAndUsesNoFault) {
  control("POST /faults", R"({"fault": "reject"})");
  control("POST /off");
  EXPECT_EQ(send(invoice()).status, 503);
  control("POST /on");
  EXPECT_EQ(send(invoice()).code(), "007");
  EXPECT_EQ(send(invoice()).code(), "001");
}

TEST_F(SimulatorTest, EachFaultHasItsReplyAndItsEffect) {
  uint64_t serial = 0;
  for (const auto& [fault, status, sealed] : std::initializer_list<std::tuple<const char*, int, bool>>{
           {R"({"fault": "reject", "code": "020"})", 400, false},
           {R"({"fault": "reply", "code": 504, "message": "<h1>"})", 504, false},
           {R"({"fault": "lose_request"})", 0, false},
           {R"({"fault": "lose_reply"})", 0, true},
           {R"({"fault": "delay", "seconds": 0.001})", 200, true},
       }) {
    ASSERT_EQ(control("POST /faults", fault).status, 200) << fault;
    EXPECT_EQ(send(invoice(++serial)).status, status) << fault;
    EXPECT_EQ(query(serial).status, sealed ? 202 : 400) << fault;
  }
}

TEST_F(SimulatorTest, FaultsTakeTurnsWithinTheirService) {
  control("POST /faults", R"({"fault": "reply", "service": "query", "skip": 1, "times": 2})");
  control("POST /faults", R"({"fault": "lose_request", "service": "query", "times": 9})");
  EXPECT_EQ(send(invoice()).status, 200);
  for (const int status : {202, 502, 502, 0}) EXPECT_EQ(query(1).status, status);
  control("DELETE /faults");
  EXPECT_EQ(query(1).status, 202);
}

TEST_F(SimulatorTest, AFaultCanBeForOneType) {
  control("POST /faults", R"({"fault": "reject", "code": 95, "type": "03", "times": 2})");
  control("POST /faults", R"({"fault": "reply", "code": 403})");
  EXPECT_EQ(send(invoice(1)).status, 403);
  EXPECT_EQ(send(tax_credit(2)).code(), "095");
  EXPECT_EQ(send(invoice(1)).code(), "001");
  EXPECT_EQ(send(tax_credit(2)).code(), "095");
  EXPECT_EQ(send(tax_credit(2)).code(), "001");
}

TEST_F(SimulatorTest, AQueryCanRepeatTheLastRejectionOfContent) {
  send(with(invoice(1), "resumen.totalIva", 2));
  EXPECT_EQ(query(1).code(), "999");
  control("POST /rejected-queries", R"({"answer": "repeat"})");
  const Answer repeated = query(1);
  EXPECT_EQ(repeated.verdict(), "020 [resumen.totalIva] CALCULO INCORRECTO");
  EXPECT_EQ(repeated.body["estado"].text(), "RECHAZADO");
  EXPECT_EQ(repeated.seal(), "");

  control("POST /faults", R"({"fault": "reject"})");
  control("POST /faults", R"({"fault": "reject", "code": 802})");
  send(invoice(1));
  send(invoice(2));
  EXPECT_EQ(query(1).code(), "007");
  EXPECT_EQ(query(2).code(), "999");
  const std::string seal = send(invoice(1)).seal();
  EXPECT_EQ(query(1).verdict(), "001 RECIBIDO");
  EXPECT_EQ(query(1).seal(), seal);
}

TEST_F(SimulatorTest, HeldCallsEndAtTheRelease) {
  control("POST /faults", R"({"fault": "hold_request"})");
  control("POST /faults", R"({"fault": "hold_reply"})");
  std::array<int, 2> statuses{};
  TaskGroup calls;
  calls.spawn(keep_status(simulator, request_to(kSend, envelope(invoice(1)).dump()), statuses[0]));
  calls.spawn(keep_status(simulator, request_to(kSend, envelope(invoice(2)).dump()), statuses[1]));
  EXPECT_EQ(query(1).code(), "999");
  EXPECT_EQ(query(2).code(), "001");
  EXPECT_EQ(control("GET /").body["held"].integer(), 2);
  EXPECT_EQ(control("POST /release").body["sealed"].integer(), 2);
  EXPECT_THAT(statuses, testing::Each(200));
}

TEST_F(SimulatorTest, LatencyComesBeforeProcessingAndSparesTheControls) {
  EXPECT_EQ(control("POST /latency", R"({"seconds": "599.5"})").body["latency"].text(), "599.5");
  int status = 0;
  TaskGroup calls;
  calls.spawn(keep_status(simulator, request_to(kSend, envelope(invoice()).dump()), status));
  EXPECT_EQ(control("GET /").body["sealed"].integer(), 0);
  EXPECT_EQ(calls.size(), 1U);
}

TEST_F(SimulatorTest, RevokesTokensAndTakesNumbers) {
  control("DELETE /tokens");
  EXPECT_EQ(send(invoice()).status, 401);
  log_in();
  control("POST /used-numbers", R"({"nit": "0614-010190-101-5", "control_number": "DTE-01-M001P001-000000000000001"})");
  EXPECT_THAT(send(invoice()).verdict(), HasSubstr("004 [identificacion.numeroControl]"));
}

TEST_F(SimulatorTest, ANewCertificateCanReplaceTheOld) {
  const std::string file = signing::make_certificate(kSampleNit, "y");
  const Json issuer = Json::object({{"nit", kSampleNit},
                                    {"api_password", "nueva"},
                                    {"certificate", file},
                                    {"certificate_password", "y"},
                                    {"replace", true}});
  ASSERT_EQ(control("POST /issuers", issuer.dump()).status, 200);
  EXPECT_EQ(send(invoice()).code(), "802");
  EXPECT_EQ(log_in()["status"].text(), "ERROR");
  log_in("nueva");
  certificate = signing::Certificate::open(file, "y").value();
  EXPECT_EQ(send(invoice()).code(), "001");
}

TEST_F(SimulatorTest, ListsTheLedgerAndTheCalls) {
  control("POST /faults", R"({"fault": "lose_reply"})");
  send(invoice(1));
  send(invoice(2));
  http::Request first_row = request_to("/simulator/ledger", "", "GET");
  first_row.query.add("limit", "1");
  const Json page = call(first_row).body;
  EXPECT_TRUE(page["has_more"].is_true());
  const Json& row = page["data"].elements().at(0);
  EXPECT_EQ(row["total"].text(), "11.30");
  EXPECT_EQ(row["description"].text(), "Café");
  EXPECT_EQ(row["seal"].text(), query(1).seal());

  http::Request its_calls = request_to("/simulator/calls", "", "GET");
  its_calls.query.add("generation_code", code_number(1));
  const Json::Array calls = call(its_calls).body["data"].elements();
  ASSERT_EQ(calls.size(), 2U);
  EXPECT_EQ(calls[0]["fault"].text(), "lose_reply");
  EXPECT_EQ(calls[0]["jws_sha256"].text(), row["jws_sha256"].text());
  EXPECT_EQ(calls[1]["service"].text(), "query");
}

TEST_F(SimulatorTest, AMistakenOrderIsNamedAndChangesNothing) {
  const std::string before = control("GET /").body.dump();
  for (const auto& [route, body, cause] : std::initializer_list<std::tuple<const char*, const char*, const char*>>{
           {"POST /faults", "", "'fault' is required"},
           {"POST /faults", R"({"fault": "lose"})", "lose_reply"},
           {"POST /faults", R"({"fault": "reject", "times": 0})", "'times'"},
           {"POST /faults", R"({"fault": "lose_reply", "seconds": 1})", "only with the fault delay"},
           {"POST /faults", R"({"fault": "reject", "type": "02"})", "must be a document type"},
           {"POST /faults", R"({"fault": "reject", "type": "03", "service": "login"})", "only with the services"},
           {"POST /rejected-queries", R"({"answer": "again"})", "not_found or repeat"},
           {"POST /latency", R"({"seconds": "0,2"})", "such as 0.2"},
           {"POST /off", R"({"seconds": 5})", "unknown member 'seconds'"},
           {"POST /off", "{", "not valid JSON"},
           {"GET /off", "", "takes POST"},
           {"POST /of", "", "POST /simulator/off"},
       }) {
    const Answer answer = control(route, body);
    EXPECT_GE(answer.status, 400) << route;
    EXPECT_THAT(answer.body["error"].text(), HasSubstr(cause));
  }
  EXPECT_EQ(control("GET /").body.dump(), before);
}

TEST_F(SimulatorTest, ASampleAccountIsWrittenOnceAndWorks) {
  const test::TemporaryFolder root;
  const auto folder = root.path() / "sample";
  const std::string first = read_file(write_sample_account(folder).value().file).value();
  ASSERT_TRUE(simulator.register_account(write_sample_account(folder).value()));

  const Json environment = json_of(first)["environments"]["production"];
  const std::string file = read_file(folder / environment["certificate"].text()).value();
  certificate = signing::Certificate::open(file, environment["certificate_password"].text()).value();
  log_in(environment["api_password"].text());
  EXPECT_EQ(send(invoice()).code(), "001");
}

}  // namespace
}  // namespace sudte::simulator
