#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "fiscal/catalogs.hpp"

// How one member of a DTE is shown. A format chooses words and pads decimals: it never computes or rounds.
namespace sudte::fiscal::print {

struct Source {
  const Json& value;
  const Json& owner;  // The object that holds the value.
  const Catalogs& catalogs;
};

// Gives an empty text for a value that is missing.
using Format = std::string (*)(const Source&);

namespace as {

std::string text(const Source& source);
std::string quantity(const Source& source);
// With all its decimals, and at least two.
std::string amount(const Source& source);
std::string dollars(const Source& source);
std::string percent(const Source& source);
std::string address(const Source& source);
// The name of the code, or the code itself if the catalog lacks it.
std::string name_in(Catalog catalog, const Source& source);
// "DUI 000000018", where `type_member` holds the CAT-022 code.
std::string identity_with(std::string_view type_member, const Source& source);
std::string document_type(const Source& source);

template <Catalog kCatalog>
std::string name(const Source& source) {
  return name_in(kCatalog, source);
}
inline std::string identity(const Source& source) { return identity_with("tipoDocumento", source); }

}  // namespace as

// A field whose member the document's type lacks is never shown.
enum class Shown { kIfGiven, kIfNotZero, kAlways };

struct Field {
  std::string_view label;
  std::string_view member;
  Format format = as::text;
  Shown shown = Shown::kIfGiven;
};

using Fields = std::span<const Field>;

}  // namespace sudte::fiscal::print
