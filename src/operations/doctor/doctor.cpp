#include "operations/doctor/doctor.hpp"

#include <algorithm>

#include "engine/accounts/credentials.hpp"
#include "engine/administration/doctor.hpp"
#include "fiscal/issuer.hpp"
#include "operations/doctor/diagnosis.hpp"
#include "operations/doctor/store_checks.hpp"
#include "operations/records/stopped_sequences.hpp"
#include "signing/certificate.hpp"
#include "store/tables/contingencies.hpp"
#include "store/tables/sequences.hpp"
#include "store/upkeep/last_backup.hpp"

namespace sudte::operations {
namespace {

std::string age_text(Duration age) {
  using namespace std::chrono_literals;
  if (age < 2min) return concat(std::to_string(std::max(age, Duration::zero()) / 1s), " s");
  if (age < 2h) return concat(std::to_string(age / 1min), " minutes");
  return age < 48h ? concat(std::to_string(age / 1h), " hours") : concat(std::to_string(age / 24h), " days");
}

class Doctor {
 public:
  Doctor(const Installation& installation, Progress& progress)
      : site_(installation), diagnosis_(progress), ministry_(site_.loop, site_.clock, site_.http, site_.ministry) {}

  int examine() {
    check_store(diagnosis_, site_.db, site_.location, site_.clock.now());
    check_backup();
    const std::vector<AccountScope> scopes = all_scopes(site_.db);
    if (scopes.empty()) diagnosis_.fault("accounts", "there are none", "Run `sudte account create`.");
    const bool has_key = check_master_key();
    for (const AccountScope& owner : scopes) {
      if (has_key) check_credentials(owner);
      check_nrc(owner);
      check_numbering(owner);
      check_contingency(owner);
    }
    check_clock();
    return diagnosis_.faults();
  }

 private:
  void check_backup() {
    constexpr std::string_view kRemedy =
        "Serve with --backup-dir, and look for \"backup failed\" in the log. Or run `sudte backup` each day.";
    const std::optional<Instant> taken_at = store::last_backup_at(site_.db);
    if (!taken_at) {
      diagnosis_.warning("backup", "there is none", kRemedy);
      return;
    }
    const Duration age = site_.clock.now() - *taken_at;
    const std::string finding = concat("the last is ", age_text(age), " old, from ", rfc3339(*taken_at));
    if (age > engine::kOldestGoodBackup) {
      diagnosis_.warning("backup", finding, kRemedy);
    } else {
      diagnosis_.ok("backup", finding);
    }
  }

  void check_clock() {
    constexpr std::string_view kRemedy = "Each document bears this clock's time. Run `timedatectl set-ntp true`.";
    const std::optional<Duration> lead = ministry_.clock_lead();
    if (!lead) {
      diagnosis_.warning("clock", "no reply from MH told the time", "See that `timedatectl` says it is synchronized.");
      return;
    }
    const auto drift = std::chrono::duration_cast<std::chrono::seconds>(std::chrono::abs(*lead));
    const std::string finding =
        concat(std::to_string(drift.count()), lead->count() < 0 ? " s behind MH's" : " s ahead of MH's");
    if (drift > engine::kLargestDrift) {
      diagnosis_.fault("clock", finding, kRemedy);
    } else if (drift > engine::kHarmlessDrift) {
      diagnosis_.warning("clock", finding, kRemedy);
    } else {
      diagnosis_.ok("clock", "agrees with MH's");
    }
  }

  bool check_master_key() {
    const auto& fits = site_.vault;
    if (fits) {
      diagnosis_.ok("master key", "opens the stored credentials");
    } else {
      diagnosis_.fault("master key", fits.error().message, "Put back the copy that is kept with your passwords.");
    }
    return fits.has_value();
  }

  void check_credentials(const AccountScope& owner) {
    const auto secrets = engine::decrypt_credentials(*site_.vault, owner.scope);
    if (!secrets) {
      diagnosis_.fault(owner.name(), secrets.error().message, "Give all of them again with `sudte account update`.");
      return;
    }
    check_certificate(owner.name() + ", certificate", *secrets);
    check_login(owner.name() + ", log-in", owner.credential(secrets->api_password));
  }

  void check_certificate(const std::string& subject, const engine::Credentials& secrets) {
    constexpr std::string_view kRemedy = "Get a new one from MH, and install it with `sudte account update`.";
    const auto certificate = signing::Certificate::open(secrets.certificate, secrets.certificate_password);
    const auto expiry = certificate ? (*certificate)->expires_at() : std::nullopt;
    if (!certificate) {
      diagnosis_.fault(subject, certificate.error().message, kRemedy);
    } else if (!expiry) {
      diagnosis_.ok(subject, "signs, and states no expiry");
    } else if (*expiry <= site_.clock.now()) {
      diagnosis_.fault(subject, "expired on " + local_date_text(*expiry), kRemedy);
    } else if (*expiry <= site_.clock.now() + engine::kRenewalNotice) {
      diagnosis_.warning(subject, "expires on " + local_date_text(*expiry), kRemedy);
    } else {
      diagnosis_.ok(subject, "signs, and is valid until " + local_date_text(*expiry));
    }
  }

  void check_login(const std::string& subject, const hacienda::Credential& credential) {
    const std::string& url = credential.production ? site_.ministry.production_url : site_.ministry.test_url;
    const auto token = http::run_until_done(site_.loop, ministry_.token(credential));
    if (token) {
      diagnosis_.ok(subject, "accepted by " + url);
    } else if (token.error().outcome == lifecycle::Outcome::kLoginRefused) {
      diagnosis_.fault(subject, concat("refused by ", url, ": ", token.error().message.text),
                       "Check this environment's API password in MH's portal, and store it as api_password with "
                       "`sudte account update`.");
    } else {
      diagnosis_.fault(subject, concat(url, ": ", token.error().message.text),
                       "Check the network, the firewall and any proxy. If MH is down, sales go on in contingency.");
    }
  }

  // No fault, but an account.json may have left it out by mistake.
  void check_nrc(const AccountScope& owner) {
    if (!fiscal::issuer_from_stored(owner.account.profile).nrc.empty()) return;
    diagnosis_.ok(owner.name() + ", NRC", "the issuer has none, so it cannot issue facturas or créditos fiscales");
  }

  void check_numbering(const AccountScope& owner) {
    const int year = local_year(site_.clock.now());
    const std::vector<StoppedSequence> stopped = stopped_sequences(site_.db, site_.location, owner, year);
    if (stopped.empty()) return;
    std::string remedy = "Set each to one more than the last number that MH holds:";
    for (const StoppedSequence& sequence : stopped) remedy += concat(Diagnosis::kIndent, sequence.command);
    const bool some_are_set = std::ranges::any_of(store::sequences_of(site_.db, owner.scope.id), [&](const auto& each) {
      return each.year == year && each.confirmed;
    });
    const std::string subject = owner.name() + ", numbering";
    if (some_are_set && std::ranges::max(stopped, {}, &StoppedSequence::last_number).last_number == 0) {
      diagnosis_.warning(subject, "a restore has stopped sequences that were not in use", remedy);
    } else {
      diagnosis_.fault(subject, "a restore has stopped issuing", remedy);
    }
  }

  void check_contingency(const AccountScope& owner) {
    const auto open = store::open_contingency(site_.db, owner.scope.id);
    if (!open || !open->period.declared) return;
    diagnosis_.warning(owner.name() + ", contingency",
                       concat("declared at ", rfc3339(open->period.started_at), ", so no sale goes to MH"),
                       concat("When its cause is over: POST /v1/contingencies/", open->id, "/end"));
  }

  const Installation& site_;
  Diagnosis diagnosis_;
  hacienda::Client ministry_;
};

}  // namespace

int examine(const Installation& installation, Progress& progress) { return Doctor(installation, progress).examine(); }

}  // namespace sudte::operations
