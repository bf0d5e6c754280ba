#pragma once

#include <string>
#include <vector>

#include "engine/certification/samples.hpp"
#include "fiscal/fault.hpp"
#include "store/tables/certifications.hpp"

namespace sudte::engine {

// Some documents of one type, each with the same thing done to it.
struct CertificationSeries {
  enum class Kind { kDocuments, kInvalidations, kContingencies };

  Kind kind{};
  std::string type;
  int64_t count = 0;
};

// What one run of the certification sends.
struct CertificationPlan {
  [[nodiscard]] static fiscal::Checked<CertificationPlan> read(const Json& body, bool issuer_has_nrc);
  static CertificationPlan from_stored(const Json& stored);
  Json to_stored() const;

  std::vector<CertificationSeries> series() const;
  int64_t total() const;

  std::vector<std::string> types;  // In the catalog's order, which has originals before their notes.
  int64_t count = 0;               // Of each type and each event. Zero stands for MH's minimum.
  Parties parties;
  int64_t run = 1;  // Another number starts from nothing.
  bool issuer_has_nrc = true;
};

Json view_of(const std::optional<store::Certification>& certification);

}  // namespace sudte::engine
