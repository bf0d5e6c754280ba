#pragma once

#include "engine/documents/signed_file.hpp"

// One document in any of its forms, made in its turn in the report queue.
namespace sudte::engine {

enum class Format {
  kJson,     // The customer's file.
  kDte,      // The payload alone, with neither signature nor seal.
  kFigures,  // fiscal::Figures.
  kSale,     // The request that gives it again.
  kLegible,  // The letter page, or on a roll the ticket.
  kReceipt,  // The slip for a document that has no seal yet.
};

enum class Requester { kIssuer, kCustomer };

struct DownloadRequest {
  Requester requester{};
  Part part{};
  Format format{};
  reports::Medium medium;
};

struct Download {
  std::string bytes;
  std::string file_name;  // Empty for what is no file to keep.
};

// Throws if it could not be printed.
Download printed(Result<std::string> bytes, std::string_view stem, reports::Medium medium);

Task<Refusable<Download>> download(Engine& engine, const Tenant& tenant, const store::Document& document,
                                   DownloadRequest request);

}  // namespace sudte::engine
