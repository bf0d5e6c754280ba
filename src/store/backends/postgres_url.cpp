#include "store/backends/postgres_url.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {
namespace {

using PgOptions = std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)>;

// For all the hosts together. libpq gives each at least two.
constexpr size_t kSecondsToConnect = 5;

size_t hosts_in(const PgOptions& options) {
  size_t hosts = 0;
  for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
    const std::string_view name = option->keyword;
    if (option->val != nullptr && (name == "host" || name == "hostaddr")) {
      hosts = std::max(hosts, split(option->val, ',').size());
    }
  }
  return hosts;
}

}  // namespace

size_t count_hosts(const std::string& url) {
  const PgOptions parsed(PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  const std::string_view address = std::string_view(url).substr(0, url.find('?'));
  const size_t at = address.rfind('@');
  const bool is_ambiguous = at != std::string_view::npos && address.find_first_of("@/", address.find("//") + 2) != at;
  // libpq's own message would quote the password, or the part of it that it took for the host.
  if (!parsed || is_ambiguous)
    throw Unavailable("the PostgreSQL URL is not valid: percent-encode any @, / or % in its password");
  const size_t named = hosts_in(parsed);
  return named > 0 ? named : std::max<size_t>(1, hosts_in(PgOptions(PQconndefaults(), PQconninfoFree)));
}

PgHandle connect_to_url(const std::string& url) {
  const size_t hosts = count_hosts(url);
  const std::string timeout = std::to_string(std::max<size_t>(2, kSecondsToConnect / hosts));
  // A lone host that cannot write still serves reads. The URL comes last, so that it may override the rest.
  constexpr std::array<const char*, 9> kNames{"connect_timeout",      "tcp_user_timeout", "keepalives_idle",
                                              "keepalives_interval",  "application_name", "client_encoding",
                                              "target_session_attrs", "dbname",           nullptr};
  const std::array<const char*, 9> values{
      timeout.c_str(), "15000", "5", "2", "sudte", "UTF8", hosts > 1 ? "read-write" : nullptr, url.c_str(), nullptr};
  PgHandle handle(PQconnectdbParams(kNames.data(), values.data(), 1), PQfinish);
  if (PQstatus(handle.get()) != CONNECTION_OK) throw Unreachable(postgres_cause(PQerrorMessage(handle.get())));
  PQsetNoticeProcessor(handle.get(), [](void*, const char*) {}, nullptr);
  return handle;
}

std::string postgres_cause(const char* message) { return concat("PostgreSQL: ", split(message, '\n').front()); }

}  // namespace sudte::store
