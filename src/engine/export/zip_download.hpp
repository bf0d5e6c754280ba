#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/documents/signed_file.hpp"
#include "http/message.hpp"
#include "reports/zip.hpp"
#include "store/tables/document_lists.hpp"

namespace sudte::engine {

struct ZipFile {
  std::string name;  // ASCII.
  std::string content;
  Instant modified;
};

// Reads a few files, and says how to read the next. Like any work of the store, it may run more than once.
struct ZipStep;
using ZipPart = std::function<ZipStep(store::Connection&)>;
struct ZipStep {
  std::vector<ZipFile> files;
  ZipPart rest;  // Empty at the part's end.
};

// A zip that is written as it is sent. It keeps a place in the report queue until it is destroyed.
class ZipDownload final : public http::BodyStream {
 public:
  // Once the file has begun it is too late for a 503, so the first wait comes here.
  static Task<Refusable<std::shared_ptr<ZipDownload>>> begin(Engine& engine, const AccountId& owner);

  ZipDownload(Engine& engine, ReportQueue::Place place) : engine_(engine), place_(std::move(place)) {}

  // The memory of the zip's directory, for that many files.
  [[nodiscard]] Refusable<void> reserve(int64_t files);
  void add(ZipPart part) { parts_.push_back(std::move(part)); }

  Task<Result<std::optional<std::string>>> next() override;

 private:
  Result<std::string> write(const std::vector<ZipFile>& files);

  Engine& engine_;
  ReportQueue::Place place_;
  std::optional<Budget::Share> memory_;
  std::deque<ZipPart> parts_;
  reports::ZipStream zip_;
};

// A step ends with the file that takes it past this.
inline constexpr size_t kBytesPerZipStep = size_t{256} * 1024;

// The JSON file of each sealed document of those days, and of each invalidation, each named `prefix` and its code. With
// an `unsealed_prefix`, the other documents too.
ZipPart signed_files_part(store::ScopeId scope, const store::Days& days, std::string prefix,
                          std::string unsealed_prefix = {});

}  // namespace sudte::engine
