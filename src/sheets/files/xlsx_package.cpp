#include "sheets/files/xlsx_package.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "reports/zip_reader.hpp"

namespace sudte::sheets {
namespace {

constexpr size_t kMostParts = 1000;
constexpr uint64_t kMostExpandedBytes = uint64_t{32} << 20U;
// Of tags and attributes in one file. Each takes up to 64 bytes once parsed, however short it is.
constexpr ptrdiff_t kMostMarks = 3'000'000;
constexpr std::string_view kTooLargeWorkbook =
    "El libro es demasiado grande: pasa de 32 MB al descomprimirlo. Copie los datos a un libro nuevo, o divídalo.";

struct PrefixRemover : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {
    remove_prefix(node);
    for (pugi::xml_attribute attribute : node.attributes()) remove_prefix(attribute);
    return true;
  }

  static void remove_prefix(auto& named) {
    const std::string_view name = named.name();
    if (const size_t colon = name.find(':'); colon != std::string_view::npos)
      named.set_name(std::string(name.substr(colon + 1)).c_str());
  }
};

}  // namespace

Readable<std::string> XlsxPackage::expand(std::string_view name) {
  if (reports::ZipReader::count_entries(bytes_) > kMostParts) return fail(std::string(kTooLargeWorkbook));
  reports::ZipReader zip(bytes_);
  auto entry = zip.next();
  while (entry && *entry && !equal_ignoring_case((*entry)->name, name)) entry = zip.next();
  if (!entry) return fail(std::string(kDamagedFile));
  if (!*entry) return std::string();
  if ((*entry)->size > kMostExpandedBytes - expanded_) return fail(std::string(kTooLargeWorkbook));
  expanded_ += (*entry)->size;
  return zip.content().map_error([](reports::ZipReader::Fault) { return std::string(kDamagedFile); });
}

Readable<pugi::xml_document> XlsxPackage::part(std::string_view name) {
  const auto text = expand(name);
  if (!text) return fail(text.error());
  if (std::ranges::count_if(*text, [](char c) { return c == '<' || c == '='; }) > kMostMarks)
    return fail(std::string(kTooLargeWorkbook));
  pugi::xml_document document;
  constexpr unsigned kOptions = pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_embed_pcdata;
  if (!text->empty() && !document.load_buffer(text->data(), text->size(), kOptions))
    return fail(std::string(kDamagedFile));
  PrefixRemover remover;
  document.traverse(remover);
  return document;
}

}  // namespace sudte::sheets
