#include "fiscal/importing/file_reader.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "fiscal/importing/doubts.hpp"
#include "fiscal/importing/interpretation.hpp"
#include "fiscal/importing/json_values.hpp"

namespace sudte::fiscal {
namespace {

struct OtherFormat {
  std::string_view start;
  std::string_view detail;
};

constexpr std::string_view kPicture = "Es una imagen. Hace falta el archivo JSON del documento.";
constexpr std::string_view kOtherArchive =
    "Es un archivo comprimido que no es zip. Descomprímalo, o guárdelo como zip.";
constexpr auto kOtherFormats = std::to_array<OtherFormat>({
    {"%PDF", "Es un PDF, la versión legible. Hace falta el archivo JSON que lo acompaña."},
    {"\x89PNG", kPicture},
    {"\xFF\xD8\xFF", kPicture},
    {"Rar!", kOtherArchive},
    {"7z\xBC\xAF", kOtherArchive},
    {"\x1F\x8B", kOtherArchive},
    {"PK\x03\x04", "Es una hoja de cálculo, un documento de Office u otro archivo comprimido, no un DTE."},
    {"\xD0\xCF\x11\xE0", "Es un archivo de Office o un correo de Outlook. Hace falta el archivo JSON del documento."},
});

std::string explain(const JsonError& error, std::string_view text) {
  const std::string place =
      concat(" (línea ", std::to_string(error.line), ", columna ", std::to_string(error.column), ")");
  const size_t first = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  const char start = first == std::string::npos ? ' ' : text[first];
  if (start == '<') return "Es una página HTML o un XML, no un DTE. Descargue de nuevo el archivo JSON.";
  if (start != '{' && start != '[' && start != '"') return "No es un archivo JSON.";
  switch (error.fault) {
    case JsonFault::kSyntax:
    case JsonFault::kEncoding:
      return concat("El JSON está dañado o incompleto", place, ". Pídalo de nuevo a su emisor.");
    case JsonFault::kRepeatedMember: return concat("El JSON repite un miembro", place, ", y no se sabe cuál vale.");
    case JsonFault::kTooDeep: return concat("El JSON tiene demasiados niveles de anidación", place, ".");
    case JsonFault::kTooManyValues:
      return concat("El JSON tiene más de ", std::to_string(Json::kMaxValues),
                    " valores. Divídalo en varios archivos.");
  }
  invariant_failed("JsonFault out of range");
}

SignedCopy* copy_in(Found& found) {
  if (auto* document = std::get_if<FoundDocument>(&found)) return &document->copy;
  auto* invalidation = std::get_if<FoundInvalidation>(&found);
  return invalidation ? &invalidation->copy : nullptr;
}

void give_reply(Found& found, const FoundReply& reply) {
  SignedCopy* copy = copy_in(found);
  if (copy == nullptr || !copy->seal.empty()) return;
  const auto* invalidation = std::get_if<FoundInvalidation>(&found);
  if (reply.seal.empty()) {
    if (invalidation != nullptr) found = Unreadable{std::string(kRejectedInvalidation)};
  } else if (invalidation == nullptr) {
    copy->seal = reply.seal;
    drop_doubts_about_seal(std::get<FoundDocument>(found).warnings);
  } else if (reply.seal.text != invalidation->document_seal) {
    copy->seal = reply.seal;
  }
}

// Gathers what the values of one file hold. MH's reply may come before or after its document.
class FileContent {
 public:
  bool add(const Json& value) {
    Sightings sightings = find_in(value);
    const size_t earlier_replies = replies_.size();
    for (const Sighting& sighting : sightings.documents) {
      if (is_full()) return false;
      found_.push_back(interpreted(sighting));
      places_[sighting.generation_code].push_back(found_.size() - 1);
    }
    for (const FoundReply& reply : sightings.replies) {
      if (is_full()) return false;
      replies_.push_back(reply);
    }
    alternation_.note(sightings, earlier_replies);
    return true;
  }

  std::vector<Found> finish(std::optional<Unreadable> fault) && {
    alternation_.name(replies_);
    // Seals first: what MH rejected once, it may have sealed later.
    for (const bool is_rejection : {false, true}) {
      for (const FoundReply& reply : replies_) {
        if (reply.seal.empty() == is_rejection) hand_out(reply);
      }
    }
    if (fault && !found_.empty()) fault->detail += " Lo que sigue en el archivo no se leyó.";
    if (has_overflowed_) {
      fault = {concat("El archivo trae más de ", std::to_string(kMostFoundInAFile),
                      " documentos, y el resto no se leyó. Divídalo en varios.")};
    }
    if (fault) found_.emplace_back(std::move(*fault));
    if (found_.empty()) found_.emplace_back(Unreadable{why_nothing()});
    return std::move(found_);
  }

 private:
  void hand_out(const FoundReply& reply) {
    const auto places =
        reply.generation_code.empty() && places_.size() == 1 ? places_.begin() : places_.find(reply.generation_code);
    if (places != places_.end()) {
      for (const size_t place : places->second) give_reply(found_[place], reply);
    } else if (!reply.generation_code.empty()) {
      found_.emplace_back(reply);
    }
  }

  bool is_full() { return has_overflowed_ = found_.size() + replies_.size() >= kMostFoundInAFile; }

  std::string why_nothing() const {
    if (replies_.empty()) return "No es un DTE: el JSON no trae un documento, su firma ni una respuesta de Hacienda.";
    return replies_.front().seal.empty() ? std::string(kRejection)
                                         : "Trae un sello, pero no el documento ni su código de generación.";
  }

  std::vector<Found> found_;
  std::map<GenerationCode, std::vector<size_t>> places_;
  Alternation alternation_;
  std::vector<FoundReply> replies_;
  bool has_overflowed_ = false;
};

}  // namespace

std::vector<Found> read_dte_file(std::string_view bytes) {
  if (trimmed(bytes).empty()) return {Unreadable{"El archivo está vacío."}};
  for (const auto& [start, detail] : kOtherFormats) {
    if (bytes.starts_with(start)) return {Unreadable{std::string(detail)}};
  }
  auto text = decoded_text(bytes);
  if (!text) return {Unreadable{"No es texto, o no se reconoce su codificación. Guárdelo como UTF-8."}};
  return read_dte_text(with_missing_values(std::move(*text)));
}

std::vector<Found> read_dte_text(std::string_view text) {
  FileContent content;
  const auto read = for_each_value(text, [&](const Json& value) { return content.add(value); });
  return std::move(content).finish(read ? std::nullopt : std::optional(Unreadable{explain(read.error(), text)}));
}

}  // namespace sudte::fiscal
