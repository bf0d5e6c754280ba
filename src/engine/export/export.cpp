#include "engine/export/export.hpp"

#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/export/parts.hpp"
#include "engine/month/activity.hpp"
#include "reports/pdf.hpp"
#include "store/tables/received_lists.hpp"

namespace sudte::engine {
namespace {

std::string logo_name(std::string_view owner, std::string_view logo) {
  return concat("logo-", owner, reports::is_png(logo) ? ".png" : ".jpg");
}

// An account.json that lacks only its `environments`, with the logos that it names. It comes after the last of them.
ZipPart account_part(const std::shared_ptr<const store::Account>& account, const Json::Array& done, Instant now) {
  return [=](store::Connection& db) {
    Json settings = fiscal::to_json(fiscal::issuer_from_stored(account->profile));
    const Json::Array& all = settings["establishments"].elements();
    Json::Array establishments = done;
    ZipStep step;
    const auto add_logo = [&](Json& owner, std::string_view name, const std::string& logo) {
      if (logo.empty()) return;
      owner.add("logo", logo_name(name, logo));
      step.files.push_back({concat(kRecordsFolder, logo_name(name, logo)), logo, now});
    };
    while (establishments.size() < all.size() && step.files.empty()) {
      Json& establishment = establishments.emplace_back(all[establishments.size()]);
      const std::string code = establishment["code"].text();
      add_logo(establishment, code, store::establishment_logo(db, account->id, code).value_or(""));
    }
    if (establishments.size() < all.size()) {
      step.rest = account_part(account, establishments, now);
      return step;
    }
    settings.set("establishments", std::move(establishments));
    add_logo(settings, "issuer", account->logo);
    step.files.push_back({concat(kRecordsFolder, "account.json"), settings.pretty(), now});
    return step;
  };
}

struct ExportSize {
  int64_t files = 0;
  int64_t unsealed = 0;
};

ExportSize size_of_export(store::Connection& db, const ExportedScope& scope) {
  ExportSize size{store::count_all_received(db, scope.tenant->scope)};
  for (const store::DayTotal& day : store::day_totals(db, scope.tenant->scope, scope.days)) {
    size.files += day.documents * (day.status == lifecycle::Status::kInvalidated ? 2 : 1);
    if (lifecycle::is_pending(day.status) || day.status == lifecycle::Status::kRejected)
      size.unsealed += day.live_documents;
  }
  return size;
}

}  // namespace

Task<Refusable<MonthFile>> open_export(Engine& engine, const Target& target, std::optional<books::Month> month) {
  auto found = co_await load_target(engine, target);
  if (!found) co_return fail(std::move(found.error()));
  auto zip = co_await ZipDownload::begin(engine, found->account.id);
  if (!zip) co_return fail(std::move(zip.error()));

  const Instant now = engine.clock.now();
  ExportSize total;
  for (const store::Scope& each : found->scopes) {
    auto tenant = co_await engine.tenants.current(each.id);
    const ExportedScope scope{&engine, std::move(tenant), month ? books::text_of(*month) : "",
                              month ? days_of(*month) : store::Days(), now};
    const ExportSize size =
        co_await engine.store.scan([&](store::Connection& db) { return size_of_export(db, scope); });
    total = {total.files + size.files, total.unsealed + size.unsealed};
    for (ZipPart& part : parts_to_import(scope)) (*zip)->add(std::move(part));
    for (ZipPart& part : parts_to_keep(scope)) (*zip)->add(std::move(part));
  }
  (*zip)->add(account_part(std::make_shared<const store::Account>(std::move(found->account)), {}, now));
  // Its names are longer than a month's.
  if (auto reserved = (*zip)->reserve(total.files * 5 / 4); !reserved) co_return fail(std::move(reserved.error()));
  co_return MonthFile{std::move(*zip), total.unsealed};
}

}  // namespace sudte::engine
