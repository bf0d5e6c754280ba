#include "api/query.hpp"

#include "fiscal/types.hpp"

namespace sudte::api {
namespace {

constexpr int64_t kLargestPage = 100;
constexpr size_t kMostSearchWords = 8;

Json parameters_of(const http::Fields& query, fiscal::FaultLog& log) {
  Json parameters = Json::object();
  for (const auto& [name, value] : query.all) {
    if (!is_utf8(name) || !is_utf8(value) || has_control_character(name) || has_control_character(value)) {
      log.add("", "Los parámetros deben estar codificados en UTF-8, sin caracteres de control.");
    } else if (parameters.find(name)) {
      log.add("/" + name, "El parámetro aparece más de una vez.");
    } else {
      parameters.add(name, value);
    }
  }
  return parameters;
}

}  // namespace

Query::Query(const Call& call)
    : call_(call), parameters_(parameters_of(call.request.query, log_)), reader_(parameters_, log_) {}

Task<store::PageRequest> Query::page(store::Listed table) {
  store::PageRequest page = first_page();
  const auto last_seen = co_await serial(table, "starting_after");
  page.before = last_seen.value_or(page.before);
  co_return page;
}

store::PageRequest Query::numbered_page() {
  store::PageRequest page = first_page();
  page.before = optional("starting_after").integer(1, 999'999'999'999).value_or(page.before);
  return page;
}

Task<std::optional<int64_t>> Query::serial(store::Listed table, std::string_view name) {
  const fiscal::Field field = optional(name);
  const std::string id = field.text(100);
  if (id.empty()) co_return std::nullopt;
  const auto serial = co_await engine::serial_of(call_.engine, call_.claim, table, id);
  if (!serial) field.fault("No es el id de un elemento de esta lista.");
  co_return serial;
}

TypeCode Query::type() {
  const fiscal::Field field = optional("type");
  TypeCode code(field.code(2));
  if (field.present() && !fiscal::find_current(code)) field.fault("No es un tipo de documento (CAT-002).");
  return code;
}

std::optional<store::Days> Query::days() {
  const auto from = optional("from").date();
  const auto to = optional("to").date();
  if (!from && !to) return std::nullopt;
  store::Days days;
  if (from) days.from = date_text(*from);
  if (to) days.to = date_text(*to);
  return days;
}

GenerationCode Query::generation_code() {
  const fiscal::Field field = optional("generation_code");
  const auto code = typed_generation_code(field.token());
  if (!code && field.present()) field.fault("Debe ser un código de generación completo, con o sin guiones.");
  return code.value_or(GenerationCode());
}

std::vector<std::string> Query::words() {
  const fiscal::Field field = optional("q");
  std::vector<std::string> words;
  const std::string text = field.text(200);
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  if (words.size() > kMostSearchWords)
    field.fault(concat("Admite hasta ", std::to_string(kMostSearchWords), " palabras."));
  return words;
}

engine::Refusable<void> Query::finish() {
  reader_.finish();
  if (log_.empty()) return {};
  return engine::invalid(log_.take());
}

store::PageRequest Query::first_page() {
  store::PageRequest page;
  if (const auto limit = optional("limit").integer(1, kLargestPage)) page.limit = static_cast<size_t>(*limit);
  return page;
}

std::optional<std::chrono::year_month> read_month(const fiscal::Field& field) {
  const auto month = parse_month(field.text(10));
  if (!month && field.present()) field.fault("Debe ser un mes, escrito AAAA-MM.");
  return month;
}

}  // namespace sudte::api
