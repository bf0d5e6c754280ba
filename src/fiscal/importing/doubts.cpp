#include "fiscal/importing/doubts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/importing/wrong_totals.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::string_view kSignatureDiffers = "firma-no-coincide";
constexpr std::string_view kCopiesDiffer = "copias-no-coinciden";
constexpr std::string_view kInvalidated = "invalidado";
constexpr std::string_view kInvalidationOfOtherSeal = "invalidacion-de-otro-sello";
constexpr size_t kLongestPointer = 100;
constexpr size_t kMostMembers = 200;

// What is left of a text whose accents may have been lost, or turned into question marks.
std::string ascii_part(std::string_view text) {
  std::string part(text);
  std::erase_if(part,
                [](unsigned char character) { return character >= 0x7F || character <= ' ' || character == '?'; });
  return part;
}

bool is_same_scalar(const Json& signed_value, const Json& plain) {
  if (signed_value.is_number() || plain.is_number()) return signed_value.decimal() == plain.decimal();
  return signed_value.is_true() == plain.is_true() &&
         equal_ignoring_case(ascii_part(signed_value.text()), ascii_part(plain.text()));
}

// The first place where the plain copy says something else than what was signed. A member that it lacks is null.
std::optional<std::string> first_difference(const Json& signed_value, const Json& plain) {
  if (signed_value == plain) return std::nullopt;
  if (signed_value.is_object()) {
    // Members are looked up one by one, and no real object has nearly as many.
    if (plain.members().size() > kMostMembers) return "";
    for (const auto& [name, value] : signed_value.members()) {
      // Programs add the seal to it afterwards.
      if (name == "apendice") continue;
      if (const auto within = first_difference(value, plain[name])) return concat("/", name, *within);
    }
    return std::nullopt;
  }
  if (signed_value.elements().size() != plain.elements().size()) return "";
  for (size_t at = 0; at < plain.elements().size(); ++at) {
    const auto within = first_difference(signed_value.elements()[at], plain.elements()[at]);
    if (within) return concat("/", std::to_string(at), *within);
  }
  return is_same_scalar(signed_value, plain) ? std::nullopt : std::optional<std::string>("");
}

void doubt_signature(const Sighting& sighting, const Json& best_copy, Warnings& warnings) {
  if (sighting.has_foreign_jws && sighting.signed_copy.empty()) {
    warnings.push_back({std::string(kSignatureDiffers), "",
                        "La firma que trae el archivo es de otro documento. Se tomaron las cifras de la copia legible: "
                        "compárelas con la consulta de Hacienda."});
  }
  if (sighting.signed_copy.empty() || sighting.plain_copy.empty()) return;
  auto pointer = first_difference(best_copy, Json::parse(sighting.plain_copy).value());
  if (!pointer) return;
  if (pointer->size() > kLongestPointer || has_control_character(*pointer)) pointer->clear();
  warnings.push_back(
      {std::string(kSignatureDiffers), *pointer,
       concat("La copia legible no dice lo mismo que el documento firmado", pointer->empty() ? "" : ", en ", *pointer,
              ". Se tomaron las cifras del firmado, que es el que recibió Hacienda.")});
}

void doubt_seal(const Sighting& sighting, Warnings& warnings) {
  if (!sighting.seal.empty()) return;
  if (!sighting.foreign_reply.empty()) {
    warnings.push_back(
        {std::string(kForeignSeal), "",
         concat("El sello que trae el archivo es de otro documento, el ", sighting.foreign_reply, ", y no se tomó.")});
  }
  warnings.push_back(
      {std::string(kUnsealed), "",
       concat(
           sighting.was_rejected ? "Hacienda lo rechazó, según el propio archivo" : "No trae sello de recepción",
           ", y sin sello no se declara. Pida al emisor la copia sellada o la respuesta de Hacienda, e impórtela.")});
}

}  // namespace

Warnings doubts_about(const Sighting& sighting, const Json& best_copy, const Figures& figures) {
  Warnings warnings;
  doubt_seal(sighting, warnings);
  doubt_signature(sighting, best_copy, warnings);
  if (best_copy["identificacion"]["version"].decimal() != Decimal(figures.type->version)) {
    warnings.push_back({"version-no-corresponde", "/identificacion/version",
                        concat("La versión que indica no corresponde a su tipo o a su contenido. Se leyó como versión ",
                               std::to_string(figures.type->version), ": revise sus cifras.")});
  }
  doubt_totals(figures, warnings);
  return warnings;
}

Warning repeated_seal_warning(const GenerationCode& other_document) {
  return {std::string(kForeignSeal), "",
          concat("El documento ", other_document,
                 " trae este mismo sello, y solo puede ser de uno. Compruebe ambos en la consulta de Hacienda.")};
}

Warning repeated_number_warning(const GenerationCode& other_document) {
  return {"numero-de-control-repetido", "/identificacion/numeroControl",
          concat("El documento ", other_document,
                 " tiene este mismo número de control en el mismo año. Compruebe ambos en la consulta de Hacienda.")};
}

void note_differing_copy(Warnings& warnings, Decimal its_total) {
  std::erase_if(warnings, [](const Warning& each) { return each.code == kCopiesDiffer; });
  warnings.push_back({std::string(kCopiesDiffer), "",
                      concat("Otra copia de este documento no dice lo mismo, y su total es ", dollars(its_total),
                             ". Compruebe en la consulta de Hacienda cuál vale.")});
}

Warnings doubts_about(const FoundInvalidation& invalidation, std::string_view document_seal) {
  Warnings warnings;
  if (invalidation.copy.seal.empty()) {
    warnings.push_back({std::string(kUnsealedInvalidation), "",
                        "El evento de invalidación no trae sello: confírmelo en la consulta de Hacienda."});
  }
  if (!document_seal.empty() && !invalidation.document_seal.empty() && invalidation.document_seal != document_seal) {
    warnings.push_back({std::string(kInvalidationOfOtherSeal), "",
                        "El evento de invalidación cita un sello que no es el de este documento: confírmelo en la "
                        "consulta de Hacienda."});
  }
  return warnings;
}

void note_invalidation(Warnings& warnings, const FoundInvalidation& invalidation, std::string_view document_seal) {
  const std::string date = local_date_text(invalidation.made_at);
  warnings.push_back({std::string(kInvalidated), "",
                      concat("Su emisor lo invalidó el ", date.substr(8, 2), "/", date.substr(5, 2), "/",
                             date.substr(0, 4), ", así que no se declara.")});
  for (Warning& doubt : doubts_about(invalidation, document_seal)) warnings.push_back(std::move(doubt));
}

void drop_invalidation(Warnings& warnings) {
  std::erase_if(warnings, [](const Warning& each) {
    return each.code == kInvalidated || each.code == kUnsealedInvalidation || each.code == kInvalidationOfOtherSeal;
  });
}

void drop_doubts_about_seal(Warnings& warnings) {
  std::erase_if(warnings, [](const Warning& each) { return each.code == kUnsealed || each.code == kForeignSeal; });
}

}  // namespace sudte::fiscal
