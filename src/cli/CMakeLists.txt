find_package(CLI11 REQUIRED)
sudte_library(cli USES api operations simulator LINKS CLI11::CLI11)

add_executable(sudte main.cpp)
target_link_libraries(sudte PRIVATE sudte_cli)
