#pragma once

#include <string>
#include <vector>

#include "hacienda/ministry.hpp"
#include "http/event_loop.hpp"
#include "signing/vault.hpp"
#include "store/tables/document.hpp"

namespace sudte::operations {

// What it takes to ask MH about documents.
struct SealSource {
  http::EventLoop& loop;
  hacienda::Ministry& ministry;
  const signing::Vault& vault;
  size_t calls_at_once = 0;
};

// For each document, which has its verdict: how MH disagrees with it, or "". Gives up if MH does not answer.
std::vector<std::string> compare_seals(const SealSource& source, const hacienda::Credential& credential,
                                       const std::vector<store::Document>& documents);

}  // namespace sudte::operations
