# sudte_embed(TARGET FUNCTION [UNDER folder] FILE...)
# Compiles the files into TARGET, and defines `std::span<const sudte::EmbeddedFile> FUNCTION()` (base/embedded.hpp).
# FUNCTION is a qualified name, such as sudte::fiscal::catalog_files. With UNDER, names are paths from there.
function(sudte_embed target function)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" UNDER "")
  string(MAKE_C_IDENTIFIER ${function} prefix)
  string(REGEX MATCH "^(.*)::([^:]+)$" _ ${function})
  set(namespace ${CMAKE_MATCH_1})
  set(short_name ${CMAKE_MATCH_2})
  foreach(file IN LISTS ARG_UNPARSED_ARGUMENTS)
    get_filename_component(path ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    if(ARG_UNDER)
      file(RELATIVE_PATH name ${ARG_UNDER} ${path})
    endif()
    string(MAKE_C_IDENTIFIER ${prefix}_${name} symbol)
    string(APPEND blobs "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n${symbol}_end:\n.popsection)\");\n"
           "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND rows "      {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND paths ${path})
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${prefix}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "base/embedded.hpp"
@blobs@
namespace @namespace@ {
std::span<const sudte::EmbeddedFile> @short_name@() {
  static const sudte::EmbeddedFile files[] = {
@rows@  };
  return files;
}
}
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
