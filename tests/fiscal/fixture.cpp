#include "fiscal/fixture.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <utility>

#include "base/files.hpp"
#include "base/text.hpp"
#include "fiscal/figures.hpp"
#include "fiscal/numbering.hpp"

namespace sudte::fiscal {
namespace {

// The first step of a pointer, and the rest.
std::pair<std::string_view, std::string_view> first_step(std::string_view pointer) {
  const size_t end = std::min(pointer.find('/', 1), pointer.size());
  return {pointer.substr(1, end - 1), pointer.substr(end)};
}

size_t index_in(std::string_view step) { return static_cast<size_t>(parse_integer(step).value()); }

}  // namespace

Json json(std::string_view text) {
  auto parsed = Json::parse(text);
  invariant(parsed.has_value(), text);
  return std::move(*parsed);
}

Json merged(Json value, const Json& patch) {
  if (!patch.is_object() || !value.is_object()) return patch;
  for (const auto& [name, part] : patch.members()) value.set(name, merged(value[name], part));
  return value;
}

Json patched(Json value, std::string_view patch) { return merged(std::move(value), json(patch)); }

Json with(Json value, std::string_view pointer, Json part) {
  if (pointer.empty()) return part;
  const auto [step, rest] = first_step(pointer);
  if (!value.is_array()) {
    value.set(step, with(value[step], rest, std::move(part)));
    return value;
  }
  Json::Array elements = value.elements();
  Json& element = elements.at(index_in(step));
  element = with(element, rest, std::move(part));
  return elements;
}

Json at(const Json& value, std::string_view pointer) {
  if (pointer.empty()) return value;
  const auto [step, rest] = first_step(pointer);
  return at(value.is_array() ? value.elements().at(index_in(step)) : value[step], rest);
}

std::string repeated(std::string_view text, size_t count) {
  std::string whole;
  while (count-- > 0) whole += text;
  return whole;
}

Instant now() { return parse_rfc3339("2026-12-25T10:15:30-06:00").value(); }

Json account() {
  return json(R"({
    "issuer": {"nit": "0614-010190-101-5", "nrc": "123456-7", "name": "Comercial La Ceiba, S.A. de C.V.",
               "trade_name": "La Ceiba", "activity_code": "47111", "phone": "22220000", "email": "ventas@example.com"},
    "responsible": {"name": "Persona Responsable", "document_type": "13", "document_number": "00000001-8"},
    "establishments": [
      {"code": "M001", "points_of_sale": ["P001", "P002"],
       "address": {"department": "06", "municipality": "23", "district": "14", "street": "Calle 1 #2"}},
      {"code": "S001", "points_of_sale": ["P007"],
       "address": {"department": "01", "district": "02", "street": "Calle 3 #4"}}]})");
}

const Issuer& issuer() {
  static const Issuer made = read_issuer(account(), Catalogs::builtin()).value();
  return made;
}

Json example(std::string_view type) {
  for (const auto& file : std::filesystem::directory_iterator(SUDTE_SOURCE_DIR "/examples/documents")) {
    if (file.path().filename().string().starts_with(type)) return json(read_file(file.path()).value());
  }
  invariant_failed("no example of that type");
}

Json taxpayer() {
  return json(R"({
    "name": "Ñandú, S.A.", "document_number": "06140202901024", "nrc": "7654321", "activity_code": "46900",
    "address": {"department": "06", "municipality": "23", "district": "14", "street": "Calle 5 #6"},
    "email": "compras@example.com"})");
}

Json invoice(std::string_view patch) {
  return patched(json(R"({"type": "01", "items": [{"description": "Café", "quantity": 2, "unit_price": "5.65"}]})"),
                 patch);
}

Json tax_credit(std::string_view patch) {
  Json sale = json(R"({"type": "03", "items": [{"description": "Cemento", "quantity": 10, "unit_price": 100}]})");
  sale.add("customer", taxpayer());
  return patched(std::move(sale), patch);
}

Checked<Draft> read(const Json& sale, const Originals& originals) {
  return read_sale(sale, {.issuer = issuer(), .catalogs = Catalogs::builtin(), .now = now(), .originals = originals});
}

Json dte_of(const Json& sale, const Originals& originals) {
  const auto draft = read(sale, originals);
  if (!draft) {
    ADD_FAILURE() << complaint(sale, originals) << sale.dump();
    return {};
  }
  Json dte = json(render(
      *draft, {.environment = "00",
               .generation_code = GenerationCode(kGenerationCode),
               .control_number = control_number(draft->type->code, draft->establishment, draft->point_of_sale, 1)}));
  // Whatever is written must be readable, or it would have no PDF.
  if (const auto read_back = figures_of(dte); !read_back) ADD_FAILURE() << read_back.error().message;
  return dte;
}

Figures figures(const Json& dte) { return figures_of(dte).value(); }

std::string payable(const Json& sale, const Originals& originals) {
  return figures(dte_of(sale, originals)).total.fixed(2);
}

Json passed_through(Json dte) {
  const TypeCode type = figures(dte).type->code;
  dte.erase("identificacion");
  dte.erase("emisor");
  return Json::object({{"type", type}, {"dte", std::move(dte)}});
}

Original original_of(std::string id, const Draft& draft) {
  const uint64_t serial = std::hash<std::string>()(id) % 1'000'000'000'000;
  const Identity identity{
      .environment = "00",
      .generation_code = GenerationCode(concat("AAAAAAAA-BBBB-4CCC-8DDD-", zero_padded(serial, 12))),
      .control_number = control_number(draft.type->code, draft.establishment, draft.point_of_sale, 1)};
  return {.id = DocumentId(std::move(id)),
          .status = Original::Status::kSealed,
          .sealed_at = draft.issued_at,
          .establishment = draft.establishment,
          .point_of_sale = draft.point_of_sale,
          .metadata = draft.metadata,
          .figures = figures(json(render(draft, identity))),
          .terms = draft.terms};
}

Original sealed(std::string id, const Json& sale, const Originals& originals) {
  const auto draft = read(sale, originals);
  invariant(draft.has_value(), draft ? "" : complaint(sale, originals));
  return original_of(std::move(id), *draft);
}

Pointers faults_of(const Json& sale, const Originals& originals) { return pointers_of(read(sale, originals)); }

std::string complaint(const Json& sale, const Originals& originals) {
  std::string lines;
  const auto draft = read(sale, originals);
  if (draft) return lines;
  for (const Fault& fault : draft.error()) lines += concat(fault.pointer, ": ", fault.detail, "\n");
  return lines;
}

}  // namespace sudte::fiscal
