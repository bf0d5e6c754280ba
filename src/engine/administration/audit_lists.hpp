#pragma once

#include "engine/administration/target.hpp"

namespace sudte::engine {

// With no target, what operators and commands did in any account. The arguments must outlive the task.
Task<Refusable<store::Page<store::AuditEntry>>> list_audit(Engine& engine, const std::optional<Target>& target,
                                                           const store::AuditFilter& filter,
                                                           const store::PageRequest& page);

Json view_of(const store::AuditEntry& entry);

}  // namespace sudte::engine
