#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "simulator/simulator.hpp"

namespace sudte::cli {

// Certificates that the simulated MH knows, for any NIT. All have the same two passwords.
class SampleCertificates {
 public:
  static constexpr std::string_view kPassword = "clave-del-certificado";
  static constexpr std::string_view kApiPassword = "clave-de-la-api";
  static constexpr std::string_view kFreeNit = "06140707901073";  // No issuer of the demo has it.

  SampleCertificates(simulator::Simulator& ministry, std::filesystem::path folder)
      : ministry_(ministry), folder_(std::move(folder)) {}

  // The text of a .crt file. `nit` is in digits.
  std::string make(std::string_view nit, std::optional<Instant> expires_at = std::nullopt);
  // The same one each time, which never expires.
  std::string lasting(std::string_view nit);

 private:
  simulator::Simulator& ministry_;
  std::filesystem::path folder_;
};

}  // namespace sudte::cli
