#include "engine/administration/doctor.hpp"

#include "base/text.hpp"
#include "engine/accounts/numbers.hpp"
#include "engine/engine.hpp"
#include "fiscal/types.hpp"
#include "store/tables/contingencies.hpp"
#include "store/upkeep/condition.hpp"
#include "store/upkeep/last_backup.hpp"

namespace sudte::engine {
namespace {

using Findings = std::vector<Finding>;
constexpr auto kFine = Finding::Status::kOk;
constexpr auto kDoubtful = Finding::Status::kWarning;
constexpr auto kFaulty = Finding::Status::kFault;

Finding certificate_finding(std::optional<Instant> expiry, Instant now) {
  constexpr std::string_view kRemedy = "Obtenga uno nuevo en el portal de Hacienda, e instálelo en la cuenta.";
  if (!expiry) return {"certificate", kFine, "El certificado firma, y no indica vencimiento."};
  const std::string day = local_date_text(*expiry);
  if (*expiry <= now) return {"certificate", kFaulty, concat("El certificado venció el ", day, "."), kRemedy};
  if (*expiry <= now + kRenewalNotice)
    return {"certificate", kDoubtful, concat("El certificado vence el ", day, "."), kRemedy};
  return {"certificate", kFine, concat("El certificado firma, y es válido hasta el ", day, ".")};
}

Finding login_finding(const lifecycle::Reply& reply) {
  if (reply.outcome == lifecycle::Outcome::kAbsent) return {"login", kFine, "Hacienda aceptó la contraseña de la API."};
  if (reply.outcome == lifecycle::Outcome::kLoginRefused) {
    return {"login", kFaulty, reply.message.text,
            "Revise en el portal de Hacienda la contraseña de este ambiente, y guárdela de nuevo en la cuenta."};
  }
  return {"login", kFaulty, concat("No se pudo consultar a Hacienda: ", reply.message.text),
          "Revise la red del servidor. Si la falla es de Hacienda, las ventas siguen en contingencia."};
}

Findings findings_in_records(store::Connection& db, const Tenant& tenant, Instant now) {
  Findings findings;
  if (tenant.issuer.nrc.empty())
    findings.push_back({"nrc", kFine, "El emisor no tiene NRC, así que no emite facturas ni créditos fiscales."});
  if (tenant.suspended_at)
    findings.push_back({"suspension", kDoubtful, "La cuenta está suspendida.", "Solo el operador puede reactivarla."});
  if (const int64_t stopped = count_stopped_sequences(db, tenant.scope, tenant.issuer, local_year(now)); stopped > 0) {
    findings.push_back(
        {"numbering", kFaulty,
         concat("Secuencias detenidas por la restauración de un respaldo: ", std::to_string(stopped), "."),
         "Fije el siguiente número de cada una: uno más que el último que tenga Hacienda."});
  }
  for (const store::Contingency& open : store::open_contingencies(db, tenant.scope)) {
    if (!open.period.declared) continue;
    findings.push_back({"contingency", kDoubtful,
                        concat("Hay una contingencia declarada desde el ", local_date_text(open.period.started_at),
                               ", y sus ventas no llegan a Hacienda."),
                        "Termínela cuando pase su causa."});
  }
  return findings;
}

Task<Findings> examine_scope(Engine& engine, store::ScopeId scope) {
  const auto tenant = co_await engine.tenants.current(scope);
  const GenerationCode unused = new_generation_code(engine.random);
  const lifecycle::Reply reply =
      co_await engine.ministry.query(tenant->credential, fiscal::current_types().front()->code, unused);
  const Instant now = engine.clock.now();
  Findings findings =
      co_await engine.store.scan([&](store::Connection& db) { return findings_in_records(db, *tenant, now); });
  findings.insert(findings.begin(), login_finding(reply));
  findings.insert(findings.begin(), certificate_finding(tenant->certificate_expires_at, now));
  for (Finding& finding : findings) finding.environment = tenant->environment();
  co_return findings;
}

Finding clock_finding(std::optional<Duration> lead) {
  constexpr std::string_view kRemedy = "Cada documento lleva la hora del servidor. Sincronícela con NTP.";
  if (!lead) return {"clock", kDoubtful, "Ninguna respuesta de Hacienda ha dicho la hora.", kRemedy};
  const auto drift = std::chrono::duration_cast<std::chrono::seconds>(std::chrono::abs(*lead));
  if (drift <= kHarmlessDrift) return {"clock", kFine, "El reloj del servidor coincide con el de Hacienda."};
  return {"clock", drift > kLargestDrift ? kFaulty : kDoubtful,
          concat("El reloj del servidor difiere ", std::to_string(drift.count()), " s del de Hacienda."), kRemedy};
}

Finding backup_finding(std::optional<Instant> taken_at, Instant now) {
  constexpr std::string_view kRemedy = "Inicie el servidor con --backup-dir, o ejecute «sudte backup» cada día.";
  if (!taken_at) return {"backup", kDoubtful, "El servidor no tiene ningún respaldo.", kRemedy};
  const std::string detail =
      concat("El último respaldo es del ", local_date_text(*taken_at), ", a las ", local_time_text(*taken_at), ".");
  return now - *taken_at > kOldestGoodBackup ? Finding{"backup", kDoubtful, detail, kRemedy}
                                             : Finding{"backup", kFine, detail};
}

Finding durability_finding(store::Connection& db) {
  if (db.dialect() == store::Dialect::kPostgres) {
    constexpr std::string_view kRemedy = "Ejecute «sudte doctor» en el servidor, que dice qué ajuste cambiar.";
    const store::Durability durability = store::durability_of(db);
    if (!durability.fsync)
      return {"store", kFaulty, "PostgreSQL no usa fsync, y un apagón puede perder ventas.", kRemedy};
    if (!durability.full_page_writes || (durability.standbys > 0 && !durability.waits_for_standby)) {
      return {"store", kDoubtful, "Con sus ajustes, PostgreSQL puede perder ventas en una falla.", kRemedy};
    }
  }
  return {"store", kFine, "La base de datos acepta escrituras, y cada una llega al disco."};
}

Task<> examine_gateway(Engine& engine, Findings& findings) {
  Finding of_store = co_await engine.store.scan(&durability_finding);
  try {
    co_await engine.store.check_writable();
  } catch (const store::Unavailable&) {
    of_store = {"store", kFaulty, "La base de datos no acepta escrituras.",
                "Libere espacio en su disco, y ejecute «sudte doctor» en el servidor."};
  }
  const auto backed_up_at = co_await engine.store.lookup(&store::last_backup_at);
  findings.push_back(std::move(of_store));
  findings.push_back(backup_finding(backed_up_at, engine.clock.now()));
  findings.push_back(clock_finding(engine.ministry.clock_lead()));
}

}  // namespace

Task<Refusable<std::vector<Finding>>> examine_account(Engine& engine, const Target& target) {
  const auto found = co_await load_target(engine, target);
  if (!found) co_return fail(found.error());
  Findings findings;
  for (const store::Scope& scope : found->scopes) {
    Findings of_scope = co_await examine_scope(engine, scope.id);
    std::ranges::move(of_scope, std::back_inserter(findings));
  }
  if (!target.environment) co_await examine_gateway(engine, findings);
  co_return findings;
}

}  // namespace sudte::engine
