#include "engine/month/archive.hpp"

#include "engine/engine.hpp"
#include "engine/export/zip_download.hpp"
#include "engine/month/activity.hpp"

namespace sudte::engine {

Task<Refusable<MonthFile>> open_archive(Engine& engine, const Tenant& tenant, books::Month month) {
  auto zip = co_await ZipDownload::begin(engine, tenant.account_id);
  if (!zip) co_return fail(std::move(zip.error()));
  const MonthActivity activity = co_await activity_of(engine, tenant.scope, month);
  if (auto reserved = (*zip)->reserve(activity.signed_files); !reserved) co_return fail(std::move(reserved.error()));
  (*zip)->add(signed_files_part(tenant.scope, days_of(month), ""));
  co_return MonthFile{std::move(*zip), activity.unsealed};
}

}  // namespace sudte::engine
