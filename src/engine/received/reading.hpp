#pragma once

#include "engine/documents/downloads.hpp"
#include "store/tables/received_lists.hpp"

// Received documents and imported files, for callers to read. The arguments must outlive the task.
namespace sudte::engine {

Task<store::Page<store::Received>> list_received(Engine& engine, const Tenant& tenant,
                                                 const store::ReceivedFilter& filter, const store::PageRequest& page);
// In the order given. A generation code serves as an id.
Task<Refusable<std::vector<store::Received>>> load_received(Engine& engine, const Tenant& tenant,
                                                            const std::vector<std::string>& ids);

enum class ReceivedFile { kDocument, kReply, kInvalidation, kPdf };

// All but the PDF are the bytes as they came.
Task<Refusable<Download>> download_received(Engine& engine, const Tenant& tenant, std::string_view id,
                                            ReceivedFile which);
// Likewise, the file that brought one of the account's own documents.
Task<Refusable<Download>> download_imported(Engine& engine, const Tenant& tenant, const store::Document& document);

}  // namespace sudte::engine
