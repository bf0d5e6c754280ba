#pragma once

#include <libpq-fe.h>

#include <memory>
#include <string>

namespace sudte::store {

using PgHandle = std::unique_ptr<PGconn, decltype(&PQfinish)>;

// Counts those of the environment, if the URL names none. Throws Unavailable if it is not valid.
size_t count_hosts(const std::string& url);

// Of several hosts, takes the first that can write. Throws Unreachable.
PgHandle connect_to_url(const std::string& url);

// The first line of the last error. Later lines can quote the values of a row.
std::string postgres_cause(const char* message);

}  // namespace sudte::store
