#include "engine/month/archive.hpp"

#include <algorithm>
#include <deque>
#include <iterator>

#include "engine/documents/signed_file.hpp"
#include "engine/month/activity.hpp"
#include "reports/zip.hpp"

namespace sudte::engine {
namespace {

constexpr int64_t kDocumentsPerRead = 50;
// A batch of payloads ends with the document that takes it past this.
constexpr size_t kBytesPerBatch = size_t{256} * 1024;

class ArchiveStream final : public http::BodyStream {
 public:
  ArchiveStream(const Services& services, ReportQueue::Place place, store::ScopeId scope, books::Month month,
                Budget::Share memory)
      : services_(services),
        place_(std::move(place)),
        memory_(std::move(memory)),
        scope_(scope),
        days_(days_of(month)),
        position_{{days_.from}} {}

  Task<Result<std::optional<std::string>>> next() override {
    try {
      while (!position_.cursor.day.empty()) {
        const auto worker = co_await place_.wait_for_worker();
        if (!worker) co_return failure("no worker came free for a month's file");
        Batch batch = co_await services_.store.scan([this](store::Connection& db) { return read_batch(db); });
        position_ = std::move(batch.position);
        auto bytes = co_await offload(services_.executor, [&] { return write_batch(batch.files); });
        if (!bytes || !bytes->empty()) co_return bytes;
      }
    } catch (const store::Unavailable& cause) {
      co_return failure(cause.what());
    }
    co_return zip_.finish_piece();
  }

 private:
  struct File {
    Instant issued_at;
    SignedFile signed_file;
  };

  struct Position {
    store::DayCursor cursor;             // With no day once the month has been read.
    std::deque<store::Document> unread;  // Behind the cursor, with their payloads still to load.
  };

  struct Batch {
    Position position;
    std::vector<File> files;
  };

  Batch read_batch(store::Connection& db) const {
    Batch batch{position_};
    auto& [cursor, unread] = batch.position;
    if (unread.empty()) {
      std::ranges::move(store::documents_after(db, scope_, cursor, days_.to, kDocumentsPerRead),
                        std::back_inserter(unread));
      if (unread.empty()) cursor = {};
    }
    for (size_t bytes = 0; !unread.empty() && bytes < kBytesPerBatch; unread.pop_front()) {
      const store::Document& document = unread.front();
      if (!lifecycle::is_sealed(document.state.status)) continue;
      for (const Part part : {Part::kDocument, Part::kInvalidation}) {
        auto signed_file = signed_file_of(db, document, part);
        if (!signed_file) continue;
        bytes += signed_file->content.payload.size();
        batch.files.push_back({document.summary.issued_at, std::move(*signed_file)});
      }
    }
    return batch;
  }

  Result<std::string> write_batch(const std::vector<File>& files) {
    std::string bytes;
    for (const auto& [issued_at, signed_file] : files) {
      auto piece = zip_.add(signed_file.generation_code.text() + ".json", signed_file.json(), issued_at);
      if (!piece) return piece;
      bytes += *piece;
    }
    return bytes;
  }

  const Services& services_;
  ReportQueue::Place place_;
  Budget::Share memory_;
  store::ScopeId scope_;
  store::Days days_;
  Position position_;
  reports::ZipStream zip_;
};

}  // namespace

Task<Refusable<MonthFile>> open_archive(Engine& engine, const Tenant& tenant, books::Month month) {
  auto place = engine.report_queue.join(ReportQueue::Kind::kMonth, tenant.account_id.text());
  if (!place) co_return too_busy();
  // Once the file has begun it is too late for a 503, so the first wait comes here.
  auto worker = co_await place->wait_for_worker();
  if (!worker) co_return too_busy();
  worker.reset();
  const MonthActivity activity = co_await activity_of(engine, tenant.scope, month);
  // One month never takes all of it, or a slow download would keep every other account from its zip.
  const size_t needed = static_cast<size_t>(activity.signed_files) * reports::ZipStream::kMemoryPerFile;
  auto memory = engine.zip_directories.try_take(std::min(needed, kZipDirectoryBytes * 3 / 4));
  if (!memory) co_return too_busy();
  co_return MonthFile{
      std::make_shared<ArchiveStream>(engine, std::move(*place), tenant.scope, month, std::move(*memory)),
      activity.unsealed};
}

}  // namespace sudte::engine
