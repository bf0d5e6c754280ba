#pragma once

#include "reports/month.hpp"

namespace sudte::reports {

// Annex 2, the only one whose lines each sum several documents.
std::unique_ptr<Sheet> consumers_annex(int usual_income_kind, AnnexOptions options, TemporaryFile& out);

}  // namespace sudte::reports
