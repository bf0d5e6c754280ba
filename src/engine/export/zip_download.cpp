#include "engine/export/zip_download.hpp"

#include "base/text.hpp"
#include "engine/engine.hpp"

namespace sudte::engine {
namespace {

constexpr int64_t kDocumentsPerRead = 50;

struct SignedFilesPart {
  ZipStep operator()(store::Connection& db) const {
    SignedFilesPart rest = *this;
    if (unread.empty()) {
      std::ranges::move(store::documents_after(db, scope, rest.cursor, last_day, kDocumentsPerRead),
                        std::back_inserter(rest.unread));
      if (rest.unread.empty()) return {};
    }
    ZipStep step;
    for (size_t bytes = 0; !rest.unread.empty() && bytes < kBytesPerZipStep; rest.unread.pop_front()) {
      const store::Document& document = rest.unread.front();
      const std::string& folder = lifecycle::is_sealed(document.state.status) ? prefix : unsealed_prefix;
      for (const SignedFile& file : files_of(db, document)) {
        step.files.push_back({concat(folder, file.generation_code, ".json"), file.json(), document.summary.issued_at});
        bytes += step.files.back().content.size();
      }
    }
    step.rest = std::move(rest);
    return step;
  }

  std::vector<SignedFile> files_of(store::Connection& db, const store::Document& document) const {
    std::vector<SignedFile> files;
    if (lifecycle::is_sealed(document.state.status)) {
      for (const Part part : {Part::kDocument, Part::kInvalidation}) {
        if (auto file = signed_file_of(db, document, part)) files.push_back(std::move(*file));
      }
    } else if (!unsealed_prefix.empty()) {
      files.push_back({document.generation_code, store::signed_revision(db, document)});
    }
    return files;
  }

  store::ScopeId scope{};
  std::string last_day;
  std::string prefix;
  std::string unsealed_prefix;
  store::DayCursor cursor;
  std::deque<store::Document> unread;  // Behind the cursor, with their payloads still to load.
};

}  // namespace

Task<Refusable<std::shared_ptr<ZipDownload>>> ZipDownload::begin(Engine& engine, const AccountId& owner) {
  auto place = engine.report_queue.join(ReportQueue::Kind::kMonth, owner.text());
  if (!place) co_return too_busy();
  auto worker = co_await place->wait_for_worker();
  if (!worker) co_return too_busy();
  worker.reset();
  co_return std::make_shared<ZipDownload>(engine, std::move(*place));
}

Refusable<void> ZipDownload::reserve(int64_t files) {
  // One zip never takes all of it, or a slow download would keep every other account from its own.
  const size_t needed = static_cast<size_t>(files) * reports::ZipStream::kMemoryPerFile;
  memory_ = engine_.zip_directories.try_take(std::min(needed, kZipDirectoryBytes * 3 / 4));
  if (!memory_) return too_busy();
  return {};
}

Task<Result<std::optional<std::string>>> ZipDownload::next() {
  try {
    while (!parts_.empty()) {
      const auto worker = co_await place_.wait_for_worker();
      if (!worker) co_return failure("no worker came free for a zip");
      ZipStep step = co_await engine_.store.scan([this](store::Connection& db) { return parts_.front()(db); });
      parts_.pop_front();
      if (step.rest) parts_.push_front(std::move(step.rest));
      auto bytes = co_await offload(engine_.executor, [&] { return write(step.files); });
      if (!bytes || !bytes->empty()) co_return bytes;
    }
  } catch (const store::Unavailable& cause) {
    co_return failure(cause.what());
  }
  co_return zip_.finish_piece();
}

Result<std::string> ZipDownload::write(const std::vector<ZipFile>& files) {
  std::string bytes;
  for (const ZipFile& file : files) {
    auto piece = zip_.add(file.name, file.content, file.modified);
    if (!piece) return piece;
    bytes += *piece;
  }
  return bytes;
}

ZipPart signed_files_part(store::ScopeId scope, const store::Days& days, std::string prefix,
                          std::string unsealed_prefix) {
  return SignedFilesPart{scope, days.to, std::move(prefix), std::move(unsealed_prefix), {days.from}};
}

}  // namespace sudte::engine
