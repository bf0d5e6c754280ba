#include "operations/file_import.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "engine/accounts/audit.hpp"
#include "engine/imports/recording.hpp"
#include "operations/failure.hpp"
#include "store/tables/months.hpp"

namespace sudte::operations {
namespace {

constexpr uintmax_t kLongestZip = uintmax_t{64} << 20U;
constexpr size_t kBytesPerImportCommit = size_t{1} << 20U;

// A PDF is passed over in a folder, as in a zip. One that is named gets its row.
std::vector<std::string> files_under(const std::vector<std::filesystem::path>& paths) {
  std::vector<std::string> files;
  for (const std::filesystem::path& path : paths) {
    if (!std::filesystem::exists(path)) give_up(path.string(), " does not exist");
    const auto first = std::ssize(files);
    if (!std::filesystem::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
      if (entry.is_regular_file() && !engine::Upload::passes_over(entry.path().string())) files.push_back(entry.path());
    }
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

// Names and details come from outside, and a terminal obeys control characters.
std::string for_terminal(std::string text) {
  std::ranges::replace_if(text, [](unsigned char character) { return character < ' ' || character == 0x7F; }, '?');
  return text;
}

class FileImport {
 public:
  FileImport(store::Connection& db, const AccountScope& owner, bool prints_all, const Clock& clock, Progress& progress)
      : db_(db), owner_(owner), prints_all_(prints_all), clock_(clock), progress_(progress) {}

  ImportCounts run(const std::vector<std::string>& files) {
    total_ = std::ssize(files);
    for (const std::string& file : files) take_file(file);
    commit();
    engine::settle_rows(db_, owner_.scope.id, waiting_);
    for (const engine::ImportRow& row : waiting_) tell(row);
    for (const std::string& month : store::unfiled_months(db_, owner_.scope.id)) {
      progress_.print(concat("To finish closing ", month, ", in this order: POST /v1/months/", month, "/close"));
    }
    return counts_;
  }

 private:
  void take_file(const std::string& path) {
    std::error_code no_size;
    const bool is_too_long = std::filesystem::file_size(path, no_size) > kLongestZip && !no_size;
    const auto bytes =
        is_too_long ? failure("pasa de 64 MiB. Si es un zip, descomprímalo e importe la carpeta") : read_file(path);
    auto upload =
        bytes ? engine::Upload::open(path, *bytes) : fail(concat("No se pudo leer: ", bytes.error().message, "."));
    if (!upload) {
      pending_.push_back({path, nullptr, fiscal::Unreadable{std::move(upload.error())}});
      ++done_;
      return;
    }
    for (auto batch = upload->next_batch(); !batch.empty(); batch = upload->next_batch()) {
      std::ranges::move(batch, std::back_inserter(pending_));
      pending_bytes_ += bytes->size();
      if (pending_.size() >= engine::kArrivalsPerCommit || pending_bytes_ >= kBytesPerImportCommit) commit();
      // A zip counts as the files that it holds.
      progress_.show("Importing", done_ + static_cast<int64_t>(upload->files_read()),
                     total_ - 1 + static_cast<int64_t>(upload->files()));
    }
    done_ += static_cast<int64_t>(upload->files());
    total_ += static_cast<int64_t>(upload->files()) - 1;
  }

  void commit() {
    const hacienda::Credential credential = owner_.credential();
    const std::vector<engine::ImportRow> rows = store::transact(db_, owner_.scope.id, [&] {
      if (position_ == 0 && !pending_.empty()) {
        engine::record_command(db_, {owner_.scope.id}, {clock_.now(), "import.create", {}, id_.text()});
      }
      return engine::record_arrivals({db_, owner_.scope.id, issuer_, credential, clock_.now(), id_}, pending_,
                                     position_);
    });
    position_ += rows.size();
    pending_.clear();
    pending_bytes_ = 0;
    for (const engine::ImportRow& row : rows) {
      if (row.awaited.empty()) {
        tell(row);
      } else {
        waiting_.push_back(row);
      }
    }
  }

  void tell(const engine::ImportRow& row) {
    if (!row.is_shown()) return;
    ++counts_[row.result];
    if (!prints_all_ && (row.detail.empty() || row.result == engine::ImportResult::kDuplicate)) return;
    progress_.print(for_terminal(concat(engine::kImportResultName(row.result), " ", row.file, row.id.empty() ? "" : " ",
                                        row.id, row.detail.empty() ? "" : ": ", row.detail)));
  }

  store::Connection& db_;
  const AccountScope& owner_;
  bool prints_all_;
  const Clock& clock_;
  Progress& progress_;
  fiscal::Issuer issuer_ = fiscal::issuer_from_stored(owner_.account.profile);
  SystemRandom random_;
  engine::ImportId id_ = engine::ImportId::make(clock_.now(), random_);
  std::vector<engine::Arrival> pending_;
  size_t pending_bytes_ = 0;
  std::vector<engine::ImportRow> waiting_;  // For a later file, so they are told at the end.
  size_t position_ = 0;
  int64_t done_ = 0;
  int64_t total_ = 0;
  ImportCounts counts_;
};

}  // namespace

ImportCounts import_files(store::Connection& db, const AccountScope& owner,
                          const std::vector<std::filesystem::path>& paths, bool prints_all, const Clock& clock,
                          Progress& progress) {
  return FileImport(db, owner, prints_all, clock, progress).run(files_under(paths));
}

}  // namespace sudte::operations
