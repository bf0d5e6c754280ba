#include "engine/imports/upload.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "engine/export/choices.hpp"
#include "engine/export/export.hpp"
#include "fiscal/importing/file_reader.hpp"

namespace sudte::engine {
namespace {

using reports::ZipReader;

constexpr size_t kMostFilesInAZip = 25'000;
constexpr size_t kMostArrivals = 50'000;
constexpr uint64_t kLargestExpansion = uint64_t{256} << 20U;
constexpr uint64_t kLargestExpansionRatio = 200;  // Real files give 5 to 50.
constexpr size_t kBytesPerCommit = size_t{1} << 20U;
constexpr size_t kLongestFileName = 400;

std::string mebibytes_text(uint64_t bytes) { return concat(std::to_string(bytes >> 20U), " MiB"); }

std::string too_long_a_file() {
  return concat("El archivo pasa de ", mebibytes_text(kLongestImportedFile), ". Divídalo en varios.");
}

std::string zip_fault_text(ZipReader::Fault fault) {
  return fault == ZipReader::Fault::kEncrypted
             ? "El archivo está protegido con contraseña. Descomprímalo, e importe su contenido."
             : "El zip está dañado o incompleto, o usa una compresión poco común. Descárguelo o comprímalo de nuevo.";
}

// Its end says more than its beginning.
std::string shortened_name(std::string name) {
  if (name.size() <= kLongestFileName) return name;
  std::string_view end = std::string_view(name).substr(name.size() - kLongestFileName);
  while (!is_utf8(end)) end.remove_prefix(1);
  return concat("…", end);
}

bool is_expanded(const ZipReader::Entry& entry) {
  return !Upload::passes_over(entry.name) && entry.size <= kLongestImportedFile;
}

// A spreadsheet or a text document of Office is a zip too.
bool is_zip_of_files(std::string_view name, std::string_view bytes) {
  constexpr auto kOfficeEndings = std::to_array<std::string_view>({".xlsx", ".xlsm", ".docx", ".ods", ".odt"});
  const auto ends_it = [lower = lower_case(name)](std::string_view ending) { return lower.ends_with(ending); };
  return ZipReader::is_zip(bytes) && std::ranges::none_of(kOfficeEndings, ends_it);
}

}  // namespace

Result<Upload, std::string> Upload::open(std::string name, std::string_view bytes) {
  Upload upload;
  if (!is_zip_of_files(name, bytes)) {
    upload.name_ = std::move(name);
    upload.lone_file_ = bytes;
    upload.files_ = 1;
    return upload;
  }
  upload.expansion_left_ =
      std::clamp<uint64_t>(kLargestExpansionRatio * bytes.size(), kLongestImportedFile, kLargestExpansion);
  if (auto reserved = upload.reserve_for(bytes); !reserved) return fail(std::move(reserved.error()));
  upload.name_ = name;
  upload.zips_.emplace_back(OpenZip{std::move(name)}).reader.emplace(bytes);
  return upload;
}

bool Upload::passes_over(std::string_view name) {
  const std::string base = lower_case(name.substr(name.find_last_of("/\\") + 1));
  return name.find(kRecordsFolder) != std::string_view::npos || base.ends_with(".pdf") || base.starts_with("._") ||
         base == ".ds_store" || base == "thumbs.db" || base == "desktop.ini";
}

std::vector<Arrival> Upload::next_batch() {
  if (lone_file_) {
    read_file(name_, *std::exchange(lone_file_, std::nullopt));
    ++files_read_;
  }
  for (size_t bytes = 0;
       !zips_.empty() && ready_.size() < kArrivalsPerCommit && (ready_.empty() || bytes < kBytesPerCommit);) {
    bytes += read_next_entry();
    if (zips_.empty() && arrivals_ == 0)
      refuse_file(name_, "El zip no trae ningún archivo JSON. Los PDF no se importan.");
  }
  std::vector<Arrival> batch;
  for (size_t bytes = 0; !ready_.empty() && batch.size() < kArrivalsPerCommit && bytes < kBytesPerCommit;
       ready_.pop_front()) {
    if (const auto* document = std::get_if<fiscal::FoundDocument>(&ready_.front().found))
      bytes += document->copy.payload.size();
    if (!ready_.front().choices.is_null()) bytes = kBytesPerCommit;
    batch.push_back(std::move(ready_.front()));
  }
  return batch;
}

// From what the zip's directory states, so that nothing is expanded before a refusal.
Result<void, std::string> Upload::reserve_for(std::string_view zip) {
  if (files_ + ZipReader::count_entries(zip) > kMostFilesInAZip) {
    return fail(concat("El zip trae más de ", std::to_string(kMostFilesInAZip), " archivos. Divídalo en varios."));
  }
  size_t files = 0;
  uint64_t expansion = 0;
  ZipReader reader(zip);
  for (auto entry = reader.next(); entry && *entry; entry = reader.next()) {
    ++files;
    if (is_expanded(**entry)) expansion += (*entry)->size;
  }
  if (expansion > expansion_left_) {
    return fail(concat("Descomprimido, el zip ocuparía ", mebibytes_text(expansion), ". Se admiten hasta ",
                       mebibytes_text(kLargestExpansion), ", y hasta ", std::to_string(kLargestExpansionRatio),
                       " veces su tamaño. Divídalo en varios."));
  }
  files_ += files;
  expansion_left_ -= expansion;
  return {};
}

// Gives the bytes that it expanded.
size_t Upload::read_next_entry() {
  OpenZip& zip = zips_.back();
  const auto entry = zip.reader->next();
  if (!entry) refuse_file(zip.name, zip_fault_text(entry.error()));
  if (!entry || !*entry) {
    zips_.pop_back();
    return 0;
  }
  ++files_read_;
  std::string name = shortened_name(zip.name.empty() ? (*entry)->name : concat(zip.name, "/", (*entry)->name));
  if (passes_over(name)) return 0;
  if (arrivals_ >= kMostArrivals) {
    refuse_file(std::move(name),
                concat("Ya se leyeron ", std::to_string(kMostArrivals),
                       " documentos: ni este archivo ni los siguientes se importaron. Envíelos aparte."));
    zips_.clear();
    return 0;
  }
  if (!is_expanded(**entry)) {
    refuse_file(std::move(name), too_long_a_file());
    return 0;
  }
  auto content = zip.reader->content();
  if (!content) {
    refuse_file(std::move(name), zip_fault_text(content.error()));
  } else if (is_zip_of_files(name, *content)) {
    open_inner_zip(std::move(name), std::move(*content));
  } else if (!content->starts_with("%PDF")) {
    read_file(name, *content);
  }
  return (*entry)->size;
}

void Upload::open_inner_zip(std::string name, std::string bytes) {
  if (zips_.size() > 1) {
    refuse_file(std::move(name), "Es un zip dentro de otros dos. Descomprímalo, e importe su contenido.");
  } else if (auto reserved = reserve_for(bytes); !reserved) {
    refuse_file(std::move(name), std::move(reserved.error()));
  } else {
    OpenZip& zip = zips_.emplace_back(OpenZip{std::move(name), std::move(bytes)});
    zip.reader.emplace(zip.bytes);
  }
}

void Upload::read_file(const std::string& name, std::string_view bytes) {
  if (bytes.size() > kLongestImportedFile) {
    refuse_file(name, too_long_a_file());
    return;
  }
  if (auto choices = bytes.starts_with(kChoicesOpening) ? Json::parse(bytes).value_or(Json()) : Json();
      !choices.is_null()) {
    ready_.push_back({.file_name = name, .choices = std::move(choices)});
    ++arrivals_;
    return;
  }
  std::shared_ptr<const store::PackedFile> file;
  for (fiscal::Found& found : fiscal::read_dte_file(bytes)) {
    if (!file && !std::holds_alternative<fiscal::Unreadable>(found)) {
      file = std::make_shared<const store::PackedFile>(store::pack_file(bytes));
    }
    ready_.push_back({name, file, std::move(found)});
    ++arrivals_;
  }
}

void Upload::refuse_file(std::string name, std::string detail) {
  ready_.push_back({std::move(name), nullptr, fiscal::Unreadable{std::move(detail)}});
  ++arrivals_;
}

}  // namespace sudte::engine
