#include "engine/month/month_files.hpp"

#include <algorithm>
#include <deque>
#include <iterator>

#include "engine/documents/signed_file.hpp"
#include "engine/documents/stored_figures.hpp"
#include "engine/month/month_summary.hpp"
#include "reports/zip.hpp"

namespace sudte::engine {
namespace {

using Piece = Result<std::optional<std::string>>;

constexpr int64_t kDocumentsPerRead = 50;
// A batch of payloads ends with the document that takes it past this.
constexpr size_t kBytesPerBatch = size_t{256} * 1024;

class MonthStream : public http::BodyStream {
 public:
  MonthStream(const Services& services, ReportQueue::Place place, store::ScopeId scope, std::chrono::year_month month)
      : services_(services), place_(std::move(place)), scope_(scope), days_(days_of(month)), position_{{days_.from}} {}

  Task<Piece> next() final {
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
    co_return finish();
  }

 protected:
  struct File {
    store::Document document;
    SignedFile signed_file;
  };

 private:
  struct Position {
    store::DayCursor cursor;             // With no day once the month has been read.
    std::deque<store::Document> unread;  // Behind the cursor, with their payloads still to load.
  };

  struct Batch {
    Position position;
    std::vector<File> files;
  };

  virtual bool wants(const store::Document& document, Part part) const = 0;
  virtual Result<std::string> write(const File& file) = 0;
  // Called until it gives nothing.
  virtual Piece finish() = 0;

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
        if (!wants(document, part)) continue;
        auto signed_file = signed_file_of(db, document, part);
        if (!signed_file) continue;
        bytes += signed_file->content.payload.size();
        batch.files.push_back({document, std::move(*signed_file)});
      }
    }
    return batch;
  }

  Result<std::string> write_batch(const std::vector<File>& files) {
    std::string bytes;
    for (const File& file : files) {
      auto piece = write(file);
      if (!piece) return piece;
      bytes += *piece;
    }
    return bytes;
  }

  const Services& services_;
  ReportQueue::Place place_;
  store::ScopeId scope_;
  store::Days days_;
  Position position_;
};

class SheetStream final : public MonthStream {
 public:
  SheetStream(const Services& services, ReportQueue::Place place, store::ScopeId scope, std::chrono::year_month month,
              std::unique_ptr<reports::Sheet> sheet)
      : MonthStream(services, std::move(place), scope, month), sheet_(std::move(sheet)) {}

 private:
  bool wants(const store::Document& document, Part part) const override {
    return part == Part::kDocument &&
           sheet_->wants(fiscal::current(document.type), document.state.status == lifecycle::Status::kInvalidated);
  }

  Result<std::string> write(const File& file) override {
    const fiscal::Figures figures = figures_of(file.signed_file.content.payload);
    return sheet_->add({figures, file.signed_file.seal, file.signed_file.invalidated, file.document.external_id});
  }

  Piece finish() override {
    if (!sheet_) return std::nullopt;
    return std::exchange(sheet_, nullptr)->finish();
  }

  std::unique_ptr<reports::Sheet> sheet_;
};

class ArchiveStream final : public MonthStream {
 public:
  ArchiveStream(const Services& services, ReportQueue::Place place, store::ScopeId scope, std::chrono::year_month month,
                Budget::Share memory)
      : MonthStream(services, std::move(place), scope, month), memory_(std::move(memory)) {}

 private:
  bool wants(const store::Document& /*document*/, Part /*part*/) const override { return true; }

  Result<std::string> write(const File& file) override {
    return zip_.add(file.signed_file.generation_code.text() + ".json", file.signed_file.json(),
                    file.document.summary.issued_at);
  }

  Piece finish() override { return zip_.finish_piece(); }

  Budget::Share memory_;
  reports::ZipStream zip_;
};

}  // namespace

Task<Refusable<MonthFile>> open_month_file(Engine& engine, const Tenant& tenant, std::chrono::year_month month,
                                           std::unique_ptr<reports::Sheet> sheet) {
  auto place = engine.report_queue.join(ReportQueue::Kind::kMonth, tenant.account_id.text());
  if (!place) co_return too_busy();
  // Once the file has begun it is too late for a 503, so the first wait comes here.
  auto worker = co_await place->wait_for_worker();
  if (!worker) co_return too_busy();
  worker.reset();
  const MonthSummary summary = co_await summarize_month(engine, tenant.scope, month);
  if (sheet) {
    co_return MonthFile{std::make_shared<SheetStream>(engine, std::move(*place), tenant.scope, month, std::move(sheet)),
                        summary.unsealed};
  }
  // One month never takes all of it, or a slow download would keep every other account from its zip.
  const size_t needed = static_cast<size_t>(summary.signed_files) * reports::ZipStream::kMemoryPerFile;
  auto memory = engine.zip_directories.try_take(std::min(needed, kZipDirectoryBytes * 3 / 4));
  if (!memory) co_return too_busy();
  co_return MonthFile{
      std::make_shared<ArchiveStream>(engine, std::move(*place), tenant.scope, month, std::move(*memory)),
      summary.unsealed};
}

}  // namespace sudte::engine
