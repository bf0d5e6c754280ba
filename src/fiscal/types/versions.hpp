#pragma once

#include <vector>

#include "fiscal/types/document_type.hpp"

namespace sudte::fiscal {

#define SUDTE_TYPE_VERSION(describe) DocumentType describe();
#include "fiscal/types/versions.inc"
#undef SUDTE_TYPE_VERSION

std::vector<DocumentType> describe_every_version();

}  // namespace sudte::fiscal
