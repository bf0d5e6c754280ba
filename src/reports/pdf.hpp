#pragma once

#include <string>
#include <string_view>

#include "base/decimal.hpp"
#include "base/json.hpp"
#include "base/result.hpp"
#include "base/time.hpp"
#include "fiscal/codes.hpp"
#include "reports/medium.hpp"

namespace sudte::fiscal {
class Catalogs;
}
namespace sudte::books {
struct Day;
}

// What is printed: the legible version of a document, and the slips. These functions are safe on any thread.
namespace sudte::reports {

// A logo that is no PNG is a JPEG.
inline bool is_png(std::string_view logo) { return logo.starts_with("\x89PNG"); }

inline constexpr size_t kMaxLogoBytes = size_t{512} * 1024;
inline constexpr size_t kMaxLogoSide = 2000;

struct Printable {
  Json dte;          // A signed payload: a document of any type, or an invalidation event.
  std::string seal;  // Empty in contingency.
  bool invalidated = false;
  std::string_view logo;  // Bytes that passed check_logo(), or empty.
  bool is_imported = false;
  std::string download_url;  // A ticket has its QR.
};

// The same input gives the same bytes.
[[nodiscard]] Result<std::string> render_document(Printable printable, Medium medium, const fiscal::Catalogs& catalogs);

// What the customer takes away while the document has no seal. It is no tax document.
struct Receipt {
  std::string_view business;  // The trade name, if there is one.
  std::string_view issuer;
  std::string_view document_name;
  GenerationCode generation_code;
  Instant issued_at;
  Decimal total;
  std::string download_url;
  bool is_test = false;
  std::string_view logo;
};

struct Closing {
  std::string_view business;
  const books::Day& day;
  Instant now;
  bool is_test = false;
};

// Both are for a roll.
[[nodiscard]] Result<std::string> render_receipt(const Receipt& receipt, Medium medium);
[[nodiscard]] Result<std::string> render_closing(const Closing& closing, Medium medium,
                                                 const fiscal::Catalogs& catalogs);

// Whether the bytes are a whole PNG or JPEG of at most 512 KiB and 2,000 pixels a side.
[[nodiscard]] Result<void> check_logo(std::string_view bytes);

}  // namespace sudte::reports
