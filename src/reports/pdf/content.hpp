#pragma once

#include "fiscal/print/content.hpp"
#include "reports/pdf.hpp"

// `fiscal` says what a document's legible version holds. This folder puts that on paper.
namespace sudte::reports {

using fiscal::print::Content;
using fiscal::print::Fact;
using fiscal::print::Facts;
using fiscal::print::Notice;
using fiscal::print::Panel;
using fiscal::print::Role;
using fiscal::print::Table;
using fiscal::print::TableColumn;
using fiscal::print::TableRow;

}  // namespace sudte::reports
