#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/result.hpp"

namespace sudte::fiscal {

// Each value is MH's number: CAT-019 is kActivities.
enum class Catalog {
  kEnvironments = 1,
  kDocumentTypes,
  kBillingModels,
  kTransmissionTypes,
  kContingencyCauses,
  kVatWithholdings,
  kGenerationTypes,
  kDistricts,
  kEstablishmentTypes,
  kMedicalServices,
  kItemKinds,
  kDepartments,
  kMunicipalities,
  kUnits,
  kTaxes,
  kPaymentConditions,
  kPaymentMethods,
  kTerms,
  kActivities,
  kCountries,
  kAssociatedDocuments,
  kIdentityDocuments,
  kSpecialOperations,
  kInvalidationReasons,
  kGoodsTitles,
  kDonationKinds,
  kCustomsFacilities,
  kCustomsRegimes,
  kPersonTypes,
  kTransportModes,
  kIncoterms,
  kTaxDomiciles,
  kRegimeTypes,
};

struct CatalogTable;

// MH's code lists. Copies are cheap, and a const one is safe to read from any thread.
class Catalogs {
 public:
  static const Catalogs& builtin();

  // Adds rows, or overrides those with the same code, from a UTF-8 file as a spreadsheet saves it. The file needs a
  // header with `code`, `name` and the catalog's own columns. After a failure nothing has changed.
  [[nodiscard]] Result<void> extend(std::string_view name, std::string_view file_text);

  std::vector<std::string> names() const;
  // The catalog's own name, given that or "CAT-019", "019", "payment_methods".
  std::optional<std::string> resolve(std::string_view name) const;
  // The rows whose code and name hold every word of the query, whatever its accents and case: an array of
  // {"code", "name", …}. The name is any that resolve() takes; an unknown one gives no rows.
  Json search(std::string_view name, std::string_view query) const;

  // The row, or null. The code may lack its leading zeros. Districts and municipalities need their department.
  const Json* find(Catalog catalog, std::string_view code, std::string_view department = {}) const;
  // The only row of that name, whatever its accents and case, or null.
  const Json* find_named(Catalog catalog, std::string_view name, std::string_view department = {}) const;
  // Empty for an unknown code.
  std::string_view name_of(Catalog catalog, std::string_view code, std::string_view department = {}) const;
  const std::vector<Json>& rows(Catalog catalog) const;
  // To follow the word "catálogo": "de Hacienda (`activities`, CAT-019)".
  std::string title(Catalog catalog) const;

 private:
  Catalogs() = default;

  const CatalogTable* table_named(std::string_view name) const;

  std::map<Catalog, std::shared_ptr<const CatalogTable>> tables_;
};

}  // namespace sudte::fiscal
