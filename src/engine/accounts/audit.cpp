#include "engine/accounts/audit.hpp"

#include <algorithm>
#include <array>

namespace sudte::engine {
namespace {

struct ActionText {
  std::string_view action;
  std::string_view description;
};

constexpr auto kActionTexts = std::to_array<ActionText>({
    {"account.create", "Creó la cuenta"},
    {"account.resume", "Reactivó la cuenta"},
    {"account.suspend", "Suspendió la cuenta"},
    {"account.update", "Cambió los datos del emisor"},
    {"batch.create", "Envió una hoja de ventas"},
    {"certification.start", "Inició las pruebas de certificación"},
    {"certification.stop", "Detuvo las pruebas de certificación"},
    {"contingency.begin", "Inició una contingencia"},
    {"contingency.end", "Terminó una contingencia"},
    {"contingency.report", "Firmó un evento de contingencia"},
    {"customer.archive", "Archivó un cliente"},
    {"customer.create", "Guardó un cliente"},
    {"customer.load", "Cargó una hoja de clientes"},
    {"customer.update", "Cambió un cliente"},
    {"document.acknowledge", "Dio por atendido un aviso"},
    {"document.defer", "Pasó un documento a contingencia"},
    {"document.discard", "Descartó un documento"},
    {"document.email", "Pidió enviar un documento por correo"},
    {"document.invalidate", "Pidió invalidar un documento"},
    {"document.issue", "Emitió un documento"},
    {"document.refund", "Emitió una devolución"},
    {"document.reissue", "Emitió un reemplazo"},
    {"document.renew_link", "Renovó el enlace del cliente"},
    {"document.retry", "Reintentó o corrigió un documento"},
    {"document.sign_again", "Firmó un documento con el certificado nuevo"},
    {"import.create", "Importó archivos"},
    {"key.create", "Creó una clave"},
    {"key.revoke", "Revocó una clave"},
    {"master_key.rotate", "Cambió la clave maestra"},
    {"month.close", "Cerró un mes"},
    {"month.reopen", "Reabrió un mes"},
    {"month.update", "Cambió las cifras de un mes"},
    {"product.archive", "Archivó un producto"},
    {"product.create", "Guardó un producto"},
    {"product.load", "Cargó una hoja de productos"},
    {"product.update", "Cambió un producto"},
    {"purchase_classes.update", "Cambió las clases habituales de las compras"},
    {"received.update", "Clasificó documentos recibidos"},
    {"sequence.set", "Fijó el siguiente número de control"},
    {"store.migrate", "Trasladó los registros a PostgreSQL"},
    {"store.restore", "Restauró un respaldo"},
    {"webhook.create", "Creó un webhook"},
    {"webhook.delete", "Eliminó un webhook"},
    {"webhook.disable", "Apagó un webhook"},
    {"webhook.enable", "Encendió un webhook"},
    {"webhook.resend", "Reenvió un evento"},
    {"webhook.rotate", "Cambió el secreto de un webhook"},
});

}  // namespace

void record_command(store::Connection& db, const std::vector<store::ScopeId>& scopes, store::AuditEntry entry) {
  entry.actor = {store::Actor::Source::kCommand};
  store::insert_audit_entry(db, store::kAccountsScope, entry);
  for (const store::ScopeId scope : scopes) {
    if (scope != store::kAccountsScope) store::insert_audit_entry(db, scope, entry);
  }
}

std::string_view description_of_action(std::string_view action) {
  const auto* found = std::ranges::find(kActionTexts, action, &ActionText::action);
  return found == kActionTexts.end() ? std::string_view() : found->description;
}

}  // namespace sudte::engine
