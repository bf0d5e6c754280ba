add_custom_target(fuzzers)

# sudte_fuzzer(NAME library) makes NAME_fuzzer from NAME_fuzzer.cpp. Its first inputs are in seeds/NAME.
function(sudte_fuzzer name library)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE sudte_${library})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name}_fuzzer)
endfunction()

sudte_fuzzer(json base)
sudte_fuzzer(sale fiscal)
sudte_fuzzer(import fiscal)
sudte_fuzzer(sheet sheets)
sudte_fuzzer(certificate signing)

# These take only their own files, since the whole HTTP library is the slowest to compile.
sudte_fuzzer(reply base)
target_sources(reply_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/src/hacienda/replies.cpp)

find_package(CURL REQUIRED)
sudte_fuzzer(request base)
target_sources(request_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/src/http/internal/request_parser.cpp
                                      ${PROJECT_SOURCE_DIR}/src/http/url.cpp)
target_link_libraries(request_fuzzer PRIVATE CURL::libcurl)
