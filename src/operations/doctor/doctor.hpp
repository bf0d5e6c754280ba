#pragma once

#include "hacienda/client.hpp"
#include "http/event_loop.hpp"
#include "operations/progress.hpp"
#include "signing/vault.hpp"
#include "store/database.hpp"

namespace sudte::operations {

struct Installation {
  store::Location location;
  store::Connection& db;
  Result<signing::Vault> vault;
  hacienda::ClientSettings ministry;
  http::EventLoop& loop;
  http::Client& http;
  const Clock& clock;
};

// Prints a line for each check, and how to mend what is wrong. It logs in to MH, and sends nothing else.
// Gives the number of faults.
int examine(const Installation& installation, Progress& progress);

}  // namespace sudte::operations
