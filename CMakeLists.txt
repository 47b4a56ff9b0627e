cmake_minimum_required(VERSION 3.22)
project(carom VERSION 0.1.0 DESCRIPTION "Exact solver for grid puzzles" LANGUAGES CXX)

option(CAROM_BUILD_COMMAND "Build the command as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(CAROM_BUILD_TESTS "Build the tests and the benchmark" OFF)
option(CAROM_FUZZ "Link carom-fuzz with libFuzzer; the fuzz preset has the flags for it" OFF)
option(CAROM_MPI "Build carom-mpi, if MPI is found" ON)
option(CAROM_UNITY "Compile many files as one, which is several times as fast" ON)
option(CAROM_WERROR "Treat warnings as errors" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Targets)
include(Embed)
include(Engine)
if(EMSCRIPTEN)
  include(Browser)
  return()
endif()

find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(ZLIB REQUIRED)
carom_find_library(utf8proc utf8proc.h)
foreach(part IN LISTS engine_parts)
  target_link_libraries(${part} PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json tsl::robin_map
    Iconv::Iconv ZLIB::ZLIB carom::utf8proc)
endforeach()

add_library(carom_threads OBJECT)
carom_configure(carom_threads src/threads)
target_link_libraries(carom_threads PRIVATE TBB::tbb)
set(engine_and_threads ${engine_objects} $<TARGET_OBJECTS:carom_threads>)

# What is installed.
add_library(carom STATIC ${engine_and_threads})
add_library(carom::carom ALIAS carom)
carom_configure(carom src/api)
target_include_directories(carom PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(carom PRIVATE Iconv::Iconv TBB::tbb ZLIB::ZLIB $<BUILD_INTERFACE:carom::utf8proc>
  $<INSTALL_INTERFACE:utf8proc>)
# So that it can go into a shared library, such as the Python module, and lose no inlining by it.
foreach(part IN LISTS engine_parts ITEMS carom_threads carom)
  set_target_properties(${part} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${part} PRIVATE -fno-semantic-interposition)
endforeach()
if(NOT CAROM_BUILD_COMMAND)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
carom_find_library(cmark-gfm cmark-gfm.h)
carom_find_library(cmark-gfm-extensions cmark-gfm-core-extensions.h)
carom_find_library(gif gif_lib.h)
carom_find_library(yaml yaml.h)
carom_find_library(zstd zstd.h)

# The engine, and all that needs an operating system.
add_library(carom_native STATIC ${engine_and_threads})
carom_configure(carom_native src/platform src/census/disk src/judge/folder src/judge/toolchain src/output/gif
  src/service/kattis)
carom_seldom_runs(carom_native)
target_link_libraries(carom_native
  PUBLIC Iconv::Iconv TBB::tbb Threads::Threads ZLIB::ZLIB ${CMAKE_DL_LIBS}
  carom::cmark-gfm-extensions carom::cmark-gfm carom::gif carom::utf8proc carom::yaml carom::zstd)
# With the libraries behind them, each takes longer to load than most commands take to run.
carom_load_when_needed(carom_native cairo cairo/cairo.h)
carom_load_when_needed(carom_native zip zip.h)

add_library(carom_commands STATIC)
carom_configure(carom_commands apps/cli)
carom_seldom_runs(carom_commands)
target_compile_definitions(carom_commands PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
target_link_libraries(carom_commands PUBLIC carom_native PRIVATE CLI11::CLI11)

add_executable(carom_cli)
carom_configure(carom_cli apps/carom)
set_target_properties(carom_cli PROPERTIES OUTPUT_NAME carom)
target_link_libraries(carom_cli PRIVATE carom_commands)

if(CAROM_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
endif()
if(MPI_CXX_FOUND)
  add_executable(carom_mpi)
  carom_configure(carom_mpi apps/mpi)
  set_target_properties(carom_mpi PROPERTIES OUTPUT_NAME carom-mpi)
  target_link_libraries(carom_mpi PRIVATE carom_commands MPI::MPI_CXX)
endif()

if(SKBUILD)
  include(Python)
  return()
endif()
include(Install)
if(CAROM_BUILD_TESTS)
  include(Tests)
endif()
