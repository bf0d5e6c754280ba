#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "http/event_loop.hpp"
#include "samples.hpp"
#include "signing/certificate.hpp"
#include "simulator/simulator.hpp"
#include "support/manual_clock.hpp"

namespace sudte::simulator {

struct Answer {
  int status = 0;
  Json body;  // A string if it is not JSON.

  const std::string& code() const { return body["codigoMsg"].text(); }
  const std::string& seal() const { return body["selloRecibido"].text(); }
  // "004 [identificacion.numeroControl] YA EXISTE…"
  std::string verdict() const { return concat(code(), " ", body["descripcionMsg"].text()); }
};

// A simulator with one issuer, logged in.
class SimulatorTest : public testing::Test {
 protected:
  static constexpr std::string_view kSend = "/fesv/recepciondte";

  SimulatorTest() {
    EXPECT_TRUE(simulator.register_issuer(kSampleNit, "clave", certificate->public_key()));
    log_in();
  }

  static std::shared_ptr<const signing::Certificate> first_certificate() {
    static const auto kMade = signing::Certificate::open(signing::make_certificate(kSampleNit, "x"), "x").value();
    return kMade;
  }

  http::Request request_to(std::string_view path, std::string body, std::string method = "POST") const {
    return {.method = std::move(method),
            .path = std::string(path),
            .headers = {{{"Authorization", token}}},
            .body = std::move(body)};
  }

  Answer call(http::Request request) {
    const http::Response response = http::run_until_done(loop, simulator.handle(std::move(request)));
    return {response.status, Json::parse(response.body).value_or(response.body)};
  }

  Json log_in(std::string_view password = "clave") {
    const Answer answer = call(request_to("/seguridad/auth", concat("user=", kSampleNit, "&pwd=", password)));
    EXPECT_EQ(answer.status, 200);
    token = answer.body["body"]["token"].text();
    return answer.body;
  }

  // With the members that any of the three services wants.
  Json envelope(const Json& payload) const {
    const std::string text = payload.dump();
    return with(payload["identificacion"],
                {{"idEnvio", 1},
                 {"nit", kSampleNit},
                 {"documento", signing::compact_jws(text, certificate->sign(text).value())}});
  }

  Answer send(const Json& dte) { return call(request_to(kSend, envelope(dte).dump())); }
  Answer announce(const Json& event) { return call(request_to("/fesv/contingencia", envelope(event).dump())); }
  Answer invalidate(const Json& event) { return call(request_to("/fesv/anulardte", envelope(event).dump())); }

  Answer query(uint64_t serial) {
    const Json body =
        Json::object({{"nitEmisor", kSampleNit}, {"tdte", "01"}, {"codigoGeneracion", code_number(serial)}});
    return call(request_to("/fesv/recepcion/consultadte", body.dump()));
  }

  // "POST /faults", for one.
  Answer control(std::string_view route, std::string body = "") {
    const auto words = split(route, ' ');
    return call(request_to(concat("/simulator", words[1]), std::move(body), std::string(words[0])));
  }

  http::EventLoop loop{1};
  test::ManualClock clock;
  SeededRandom random{1};
  Simulator simulator{loop, clock, random};
  std::shared_ptr<const signing::Certificate> certificate = first_certificate();
  std::string token;
};

}  // namespace sudte::simulator
