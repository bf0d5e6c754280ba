#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {

std::vector<DocumentType> describe_every_version() {
  return {
#define SUDTE_TYPE_VERSION(describe) describe(),
#include "fiscal/types/versions.inc"
#undef SUDTE_TYPE_VERSION
  };
}

}  // namespace sudte::fiscal
