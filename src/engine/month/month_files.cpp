#include "engine/month/month_files.hpp"

#include "engine/documents/handover.hpp"
#include "engine/month/month_summary.hpp"
#include "reports/zip.hpp"
#include "store/sql/packing.hpp"

namespace sudte::engine {
namespace {

using Piece = Result<std::optional<std::string>>;

constexpr int64_t kDocumentsPerPiece = 50;

class MonthStream : public http::BodyStream {
 public:
  MonthStream(const Services& services, store::ScopeId scope, std::chrono::year_month month)
      : services_(services), scope_(scope), days_(days_of(month)), cursor_{days_.from} {}

  Task<Piece> next() final {
    try {
      while (!cursor_.day.empty()) {
        Batch batch = co_await services_.store.scan([this](store::Connection& db) { return read_batch(db); });
        cursor_ = std::move(batch.cursor);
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
    Handover handover;
  };

 private:
  struct Batch {
    store::DayCursor cursor;
    std::vector<File> files;
  };

  virtual bool wants(const store::Document& document, Part part) const = 0;
  virtual Result<std::string> write(const File& file) = 0;
  // Called until it gives nothing.
  virtual Piece finish() = 0;

  Batch read_batch(store::Connection& db) const {
    Batch batch{cursor_};
    const auto documents = store::documents_after(db, scope_, batch.cursor, days_.to, kDocumentsPerPiece);
    if (documents.empty()) batch.cursor = {};
    for (const store::Document& document : documents) {
      if (!lifecycle::is_sealed(document.state.status)) continue;
      for (const Part part : {Part::kDocument, Part::kInvalidation}) {
        if (!wants(document, part)) continue;
        if (auto handover = handover_of(db, document, part)) batch.files.push_back({document, std::move(*handover)});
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
  store::ScopeId scope_;
  store::Days days_;
  store::DayCursor cursor_;  // With no day once the month has been read.
};

class SheetStream final : public MonthStream {
 public:
  SheetStream(const Services& services, store::ScopeId scope, std::chrono::year_month month,
              std::unique_ptr<reports::Sheet> sheet)
      : MonthStream(services, scope, month), sheet_(std::move(sheet)) {}

 private:
  bool wants(const store::Document& document, Part part) const override {
    return part == Part::kDocument &&
           sheet_->wants(document.type, document.state.status == lifecycle::Status::kInvalidated);
  }

  Result<std::string> write(const File& file) override {
    const Json dte = store::parse_stored(file.handover.content.payload);
    return sheet_->add({dte, file.handover.seal, file.handover.invalidated, file.document.external_id});
  }

  Piece finish() override {
    if (!sheet_) return std::nullopt;
    return std::exchange(sheet_, nullptr)->finish();
  }

  std::unique_ptr<reports::Sheet> sheet_;
};

class ArchiveStream final : public MonthStream {
 public:
  using MonthStream::MonthStream;

 private:
  bool wants(const store::Document& /*document*/, Part /*part*/) const override { return true; }

  Result<std::string> write(const File& file) override {
    return zip_.add(file.handover.generation_code + ".json", file.handover.json(), file.document.summary.issued_at);
  }

  Piece finish() override { return zip_.finish_piece(); }

  reports::ZipStream zip_;
};

}  // namespace

std::shared_ptr<http::BodyStream> stream_sheet(const Services& services, store::ScopeId scope,
                                               std::chrono::year_month month, std::unique_ptr<reports::Sheet> sheet) {
  return std::make_shared<SheetStream>(services, scope, month, std::move(sheet));
}

std::shared_ptr<http::BodyStream> stream_archive(const Services& services, store::ScopeId scope,
                                                 std::chrono::year_month month) {
  return std::make_shared<ArchiveStream>(services, scope, month);
}

}  // namespace sudte::engine
