#include "api/permissions.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace sudte::api {
namespace {

using enum Permission::Reach;

constexpr unsigned bit_of(store::Role role) { return 1U << static_cast<unsigned>(role); }

constexpr unsigned kOwners = bit_of(store::Role::kOwner);
constexpr unsigned kSellers = kOwners | bit_of(store::Role::kTill);
constexpr unsigned kBookkeepers = kOwners | bit_of(store::Role::kAccountant);
constexpr unsigned kReaders = kBookkeepers | bit_of(store::Role::kReadOnly);
constexpr unsigned kMembers = kReaders | kSellers;
constexpr unsigned kOperators = bit_of(store::Role::kOperator);
constexpr unsigned kAnyRole = kMembers | kOperators;

// Each action has its description in engine/accounts/audit.cpp.
constexpr auto kPermissions = std::to_array<Permission>({
    // Selling.
    {"POST", "/v1/documents", kSellers, kAnyPlace, "document.issue"},
    {"POST", "/v1/documents/preview", kSellers, kAnyPlace},
    {"POST", "/v1/documents/{id}/retry", kSellers, kAnyPlace, "document.retry"},
    {"POST", "/v1/documents/{id}/email", kSellers, kAnyPlace, "document.email"},
    {"POST", "/v1/documents/{id}/refund", kOwners, kAnyPlace, "document.refund"},
    {"POST", "/v1/documents/{id}/refund/preview", kOwners, kAnyPlace},
    {"POST", "/v1/documents/{id}/reissue", kOwners, kAnyPlace, "document.reissue"},
    {"POST", "/v1/documents/{id}/reissue/preview", kOwners, kAnyPlace},
    {"POST", "/v1/documents/{id}/invalidate", kOwners, kAnyPlace, "document.invalidate"},
    {"POST", "/v1/documents/{id}/discard", kOwners, kAnyPlace, "document.discard"},
    {"POST", "/v1/documents/{id}/acknowledge", kOwners, kAnyPlace, "document.acknowledge"},
    {"POST", "/v1/documents/{id}/link", kOwners, kAnyPlace, "document.renew_link"},
    // Reading documents.
    {"GET", "/v1/documents", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/timeline", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/json", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/pdf", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/escpos", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/dte", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/figures", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/sale", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/file", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/invalidation/json", kMembers, kAnyPlace},
    {"GET", "/v1/documents/{id}/invalidation/pdf", kMembers, kAnyPlace},
    {"GET", "/v1/events", kMembers, kAnyPlace},
    {"GET", "/v1/events/{id}", kMembers, kAnyPlace},
    {"GET", "/v1/reports/day", kMembers, kAnyPlace},
    {"GET", "/v1/reports/day/pdf", kMembers, kAnyPlace},
    {"GET", "/v1/reports/day/escpos", kMembers, kAnyPlace},
    {"GET", "/v1/account", kMembers, kAnyPlace},
    {"GET", "/v1/catalogs", kAnyRole, kAnyPlace},
    {"GET", "/v1/catalogs/{name}", kAnyRole, kAnyPlace},
    {"GET", "/v1/document-types", kAnyRole, kAnyPlace},
    // The counter.
    {"GET", "/v1/customers", kMembers, kAnyPlace},
    {"GET", "/v1/customers/{id}", kMembers, kAnyPlace},
    {"POST", "/v1/customers", kOwners, kAnyPlace, "customer.create"},
    {"POST", "/v1/customers/{id}", kOwners, kAnyPlace, "customer.update"},
    {"DELETE", "/v1/customers/{id}", kOwners, kAnyPlace, "customer.archive"},
    {"GET", "/v1/products", kMembers, kAnyPlace},
    {"GET", "/v1/products/{id}", kMembers, kAnyPlace},
    {"POST", "/v1/products", kOwners, kAnyPlace, "product.create"},
    {"POST", "/v1/products/{id}", kOwners, kAnyPlace, "product.update"},
    {"DELETE", "/v1/products/{id}", kOwners, kAnyPlace, "product.archive"},
    {"GET", "/v1/customers/template", kReaders, kAnyPlace},
    {"POST", "/v1/customers/load", kOwners, kAnyPlace, "customer.load"},
    {"POST", "/v1/customers/load/preview", kOwners, kAnyPlace},
    {"GET", "/v1/products/template", kReaders, kAnyPlace},
    {"POST", "/v1/products/load", kOwners, kAnyPlace, "product.load"},
    {"POST", "/v1/products/load/preview", kOwners, kAnyPlace},
    {"POST", "/v1/batches", kOwners, kWholeAccount, "batch.create"},
    {"POST", "/v1/batches/preview", kOwners, kWholeAccount},
    {"GET", "/v1/batches", kReaders, kWholeAccount},
    {"GET", "/v1/batches/template", kReaders, kWholeAccount},
    {"GET", "/v1/batches/{id}", kReaders, kWholeAccount},
    // Outages.
    {"GET", "/v1/contingencies", kReaders, kWholeAccount},
    {"GET", "/v1/contingencies/{id}", kReaders, kWholeAccount},
    {"GET", "/v1/contingencies/{id}/events/{code}/json", kReaders, kWholeAccount},
    {"POST", "/v1/contingencies", kOwners, kWholeAccount, "contingency.begin"},
    {"POST", "/v1/contingencies/{id}/end", kOwners, kWholeAccount, "contingency.end"},
    // The month.
    {"POST", "/v1/imports", kBookkeepers, kWholeAccount, "import.create"},
    {"GET", "/v1/received", kReaders, kWholeAccount},
    {"GET", "/v1/received/{id}", kReaders, kWholeAccount},
    {"GET", "/v1/received/{id}/file", kReaders, kWholeAccount},
    {"GET", "/v1/received/{id}/pdf", kReaders, kWholeAccount},
    {"POST", "/v1/received", kBookkeepers, kWholeAccount, "received.update"},
    {"POST", "/v1/received/{id}", kBookkeepers, kWholeAccount, "received.update"},
    {"GET", "/v1/purchase-classes", kReaders, kWholeAccount},
    {"POST", "/v1/purchase-classes", kBookkeepers, kWholeAccount, "purchase_classes.update"},
    {"GET", "/v1/months/{month}", kReaders, kWholeAccount},
    {"POST", "/v1/months/{month}", kBookkeepers, kWholeAccount, "month.update"},
    {"POST", "/v1/months/{month}/close", kBookkeepers, kWholeAccount, "month.close"},
    {"POST", "/v1/months/{month}/reopen", kBookkeepers, kWholeAccount, "month.reopen"},
    {"GET", "/v1/reports/f07/{annex}", kReaders, kWholeAccount},
    {"GET", "/v1/reports/books/{book}", kReaders, kWholeAccount},
    {"GET", "/v1/reports/vat", kReaders, kWholeAccount},
    {"GET", "/v1/reports/package", kReaders, kWholeAccount},
    {"GET", "/v1/reports/sales-book", kReaders, kWholeAccount},
    {"GET", "/v1/reports/archive", kReaders, kWholeAccount},
    {"GET", "/v1/reports/summary", kReaders, kWholeAccount},
    {"GET", "/v1/reports/activity", kReaders, kWholeAccount},
    // Webhooks.
    {"GET", "/v1/webhooks", kReaders, kWholeAccount},
    {"GET", "/v1/webhooks/{id}", kReaders, kWholeAccount},
    {"GET", "/v1/webhooks/{id}/attempts", kReaders, kWholeAccount},
    {"POST", "/v1/webhooks", kOwners, kWholeAccount, "webhook.create"},
    {"POST", "/v1/webhooks/{id}/rotate", kOwners, kWholeAccount, "webhook.rotate"},
    {"POST", "/v1/webhooks/{id}/enable", kOwners, kWholeAccount, "webhook.enable"},
    {"POST", "/v1/webhooks/{id}/resend", kOwners, kWholeAccount, "webhook.resend"},
    {"DELETE", "/v1/webhooks/{id}", kOwners, kWholeAccount, "webhook.delete"},
    // One's own account.
    {"POST", "/v1/account", kOwners, kWholeAccount, "account.update"},
    {"GET", "/v1/account/logo", kMembers, kAnyPlace},
    {"POST", "/v1/account/doctor", kOwners, kWholeAccount},
    {"GET", "/v1/account/sequences", kReaders, kWholeAccount},
    {"POST", "/v1/account/sequences", kOwners, kWholeAccount, "sequence.set"},
    {"GET", "/v1/account/certification", kReaders, kWholeAccount},
    {"POST", "/v1/account/certification", kOwners, kWholeAccount, "certification.start"},
    {"POST", "/v1/account/certification/stop", kOwners, kWholeAccount, "certification.stop"},
    {"GET", "/v1/account/export", kReaders, kWholeAccount},
    {"GET", "/v1/keys", kOwners, kWholeAccount},
    {"POST", "/v1/keys", kOwners, kWholeAccount, "key.create"},
    {"DELETE", "/v1/keys/{id}", kOwners, kWholeAccount, "key.revoke"},
    {"GET", "/v1/audit", kReaders, kWholeAccount},
    // Every account.
    {"GET", "/v1/accounts", kOperators, kWholeAccount},
    {"POST", "/v1/accounts", kOperators, kWholeAccount, "account.create"},
    {"GET", "/v1/accounts/audit", kOperators, kWholeAccount},
    {"GET", "/v1/accounts/{id}", kOperators, kWholeAccount},
    {"POST", "/v1/accounts/{id}", kOperators, kWholeAccount, "account.update"},
    {"POST", "/v1/accounts/{id}/suspend", kOperators, kWholeAccount, "account.suspend"},
    {"POST", "/v1/accounts/{id}/resume", kOperators, kWholeAccount, "account.resume"},
    {"POST", "/v1/accounts/{id}/doctor", kOperators, kWholeAccount},
    {"GET", "/v1/accounts/{id}/sequences", kOperators, kWholeAccount},
    {"POST", "/v1/accounts/{id}/sequences", kOperators, kWholeAccount, "sequence.set"},
    {"GET", "/v1/accounts/{id}/certification", kOperators, kWholeAccount},
    {"POST", "/v1/accounts/{id}/certification", kOperators, kWholeAccount, "certification.start"},
    {"POST", "/v1/accounts/{id}/certification/stop", kOperators, kWholeAccount, "certification.stop"},
    {"GET", "/v1/accounts/{id}/export", kOperators, kWholeAccount},
    {"GET", "/v1/accounts/{id}/keys", kOperators, kWholeAccount},
    {"POST", "/v1/accounts/{id}/keys", kOperators, kWholeAccount, "key.create"},
    {"DELETE", "/v1/accounts/{id}/keys/{key_id}", kOperators, kWholeAccount, "key.revoke"},
    {"GET", "/v1/accounts/{id}/audit", kOperators, kWholeAccount},
});

constexpr auto kWhatARoleMay = enum_names<store::Role>(
    "Una clave de propietario lo puede todo, pero solo en su cuenta.",
    "Una clave de caja solo emite, corrige y consulta documentos, y consulta clientes, productos y su cierre del día.",
    "Una clave de contador solo consulta, importa, clasifica y cierra meses.", "Esta clave solo puede consultar.",
    "Una clave de operador solo administra las cuentas, en /v1/accounts. Use una clave de la cuenta.");

}  // namespace

const Permission* find_permission(std::string_view method, std::string_view path) {
  const auto* found = std::ranges::find_if(
      kPermissions, [&](const Permission& each) { return each.method == method && each.path == path; });
  return found == kPermissions.end() ? nullptr : found;
}

std::optional<std::string> objection_to(const store::ApiKey& key, const Permission* permission) {
  if (permission == nullptr) return "Ninguna clave puede usar esta ruta.";
  if ((permission->roles & bit_of(key.role)) == 0) {
    return std::string(permission->roles == kOperators ? "Solo una clave de operador administra las cuentas."
                                                       : kWhatARoleMay(key.role));
  }
  if (permission->reach == kAnyPlace || key.place.is_whole_account()) return std::nullopt;
  return concat("Esto concierne a toda la cuenta, y esta clave es solo de ", key.place.name(), ".");
}

std::vector<std::string> routes_of(const store::ApiKey& key) {
  std::vector<std::string> routes;
  for (const Permission& permission : kPermissions) {
    if (!objection_to(key, &permission)) routes.push_back(concat(permission.method, " ", permission.path));
  }
  return routes;
}

}  // namespace sudte::api
