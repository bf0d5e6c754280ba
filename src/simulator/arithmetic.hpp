#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"

namespace sudte::simulator {

// The path of the first figure that is further from its formula than MH's tolerance of one cent, such as
// "resumen.totalIva" or "cuerpoDocumento.2.ventaGravada" (lines count from 1).
//
// Like MH, it goes step by step: each figure is computed from those stated before it. Where MH's texts allow
// several readings, each of them passes. It shares no code with the gateway's totals, so each can judge the other.
std::optional<std::string> arithmetic_fault(const Json& dte);

}  // namespace sudte::simulator
