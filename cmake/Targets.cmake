# What all of carom's own targets share.

# g++ would copy a vector in halves, and the next load of the whole one then waits for both. This
# changes only code that uses AVX2 anyway.
include(CheckCXXCompilerFlag)
set(wide_moves -mmove-max=256 -mstore-max=256)
check_cxx_compiler_flag(-mmove-max=256 CAROM_HAS_WIDE_MOVES)

# Sets a variable to the folders' sources, without the tests.
function(carom_sources variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/\\1/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# A group is compiled as one file, so private names must differ within a namespace.
function(carom_add_group target group)
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
  target_sources(${target} PRIVATE ${ARGN})
endfunction()

# Sets the language and the warnings, and adds the folders' sources as one group.
function(carom_configure target)
  carom_sources(sources ${ARGN})
  carom_add_group(${target} ${target} ${sources})
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF UNITY_BUILD ${CAROM_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
  # Results and scenes are aggregates whose later members are meant to be left out.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${CAROM_WERROR}>:-Werror>)
  # GCC 12 reports overlaps inside std::string that cannot happen (its bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # It takes each source of a group for a header, in which a private type would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # Collecting its garbage less often saves it a tenth of its time, for at most 0.5 GiB more.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
  if(CAROM_HAS_WIDE_MOVES)
    target_compile_options(${target} PRIVATE ${wide_moves})
  endif()
  # Vectors are passed by value only between inline functions, where no ABI applies.
  target_compile_options(${target} PRIVATE -Wno-psabi)
endfunction()

# For code in which a run spends little time, and a build much.
function(carom_seldom_runs target)
  if(EMSCRIPTEN)
    # There it is most of what a visitor downloads.
    target_compile_options(${target} PRIVATE -Oz)
    return()
  endif()
  # Of what is left at -O1, these passes cost g++ the most and gain such code the least.
  set(slow_passes tree-pta tree-dominator-opts ipa-modref ipa-reference inline-functions-called-once
    dse tree-dse lifetime-dse forward-propagate tree-bit-ccp thread-jumps tree-sink tree-reassoc tree-slsr
    cprop-registers shrink-wrap ssa-backprop)
  list(TRANSFORM slow_passes PREPEND -fno-)
  # Marking the end of every local's life takes a clean-up block for each.
  list(APPEND slow_passes -fstack-reuse=none)
  target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:-O1;$<$<CXX_COMPILER_ID:GNU>:${slow_passes}>>")
endfunction()

# Makes the target carom::NAME. An archive is preferred, since loading takes longer than most puzzles do.
function(carom_find_library name header)
  find_path(CAROM_${name}_HEADERS ${header} REQUIRED)
  find_library(CAROM_${name}_FILE NAMES lib${name}.a ${name} REQUIRED)
  add_library(carom::${name} UNKNOWN IMPORTED)
  set_target_properties(carom::${name} PROPERTIES
    IMPORTED_LOCATION "${CAROM_${name}_FILE}" INTERFACE_INCLUDE_DIRECTORIES "${CAROM_${name}_HEADERS}")
endfunction()

# Builds against a library's header alone, and defines CAROM_<NAME>_LIBRARY as the file to load.
function(carom_load_when_needed target name header)
  string(TOUPPER ${name} upper)
  find_path(CAROM_${upper}_HEADERS ${header} REQUIRED)
  find_library(CAROM_${upper}_FILE ${name} REQUIRED)
  file(REAL_PATH "${CAROM_${upper}_FILE}" path)
  cmake_path(GET path FILENAME file)
  string(REGEX REPLACE "(\\.so\\.[0-9]+).*" "\\1" file "${file}")
  target_include_directories(${target} SYSTEM PUBLIC "${CAROM_${upper}_HEADERS}")
  target_compile_definitions(${target} PUBLIC CAROM_${upper}_LIBRARY="${file}")
endfunction()

find_program(CAROM_CCACHE ccache)
if(CAROM_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CAROM_CCACHE}")
endif()
