cmake_minimum_required(VERSION 3.25)
project(sudte VERSION 0.1.0 DESCRIPTION "Gateway for El Salvador's electronic tax documents" LANGUAGES CXX)

option(SUDTE_TESTS "Build the tests" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Werror=switch -Werror=return-type)
# A unity build makes every source an included file, where g++ objects to types of an anonymous namespace.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Boost 1.81 REQUIRED COMPONENTS json url)
include(cmake/library.cmake)
include(cmake/embed.cmake)

# Lowest first: a library may link only those before it.
set(SUDTE_LIBRARIES base http signing fiscal lifecycle store hacienda delivery reports simulator engine api cli)
foreach(library IN LISTS SUDTE_LIBRARIES)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${library}/CMakeLists.txt)
    add_subdirectory(src/${library})
  endif()
endforeach()

if(SUDTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
