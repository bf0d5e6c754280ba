# Tries the steps of docs/architecture.md for a new version of a type: invoice_v3.cpp is the one new file, and this
# writes the one new line into a copy of the list.
set(types ${PROJECT_SOURCE_DIR}/src/fiscal/types)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${types}/versions.inc)
file(READ ${types}/versions.inc versions)
file(CONFIGURE OUTPUT fiscal/types/versions.inc CONTENT "${versions}SUDTE_TYPE_VERSION(invoice_v3)\n")

sudte_test(next_version USES reports)
target_include_directories(next_version_test BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_sources(next_version_test PRIVATE ${types}/versions.cpp ../fiscal/fixture.cpp ../reports/printout.cpp
               ../reports/scratch.cpp ../books/sample_month.cpp)
