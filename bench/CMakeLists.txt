file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sudte_bench EXCLUDE_FROM_ALL ${sources})
target_include_directories(sudte_bench PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(sudte_bench PRIVATE sudte_http sudte_reports sudte_signing sudte_store)
