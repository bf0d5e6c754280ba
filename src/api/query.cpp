#include "api/query.hpp"

namespace sudte::api {
namespace {

constexpr int64_t kLargestPage = 100;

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
  const auto serial = co_await engine::serial_of(call_.engine, call_.tenant(), table, id);
  if (!serial) field.fault("No es el id de un elemento de esta lista.");
  co_return serial;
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

}  // namespace sudte::api
