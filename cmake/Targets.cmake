# What all of carom's own targets share.

# Adds the folders' sources that match PATTERN, each folder as one unity group.
function(carom_add_folders target pattern exclude)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/${pattern}")
    list(FILTER sources EXCLUDE REGEX "${exclude}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()

# Sets the language, the warnings and the sources: all in the given folders but the tests.
function(carom_configure target)
  carom_add_folders(${target} "*.cpp" "_test\\.cpp$" ${ARGN})
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF UNITY_BUILD ${CAROM_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  # Results and scenes are aggregates whose later members are meant to be left out.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${CAROM_WERROR}>:-Werror>)
  # GCC 12 reports overlaps inside std::string that cannot happen (its bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # Vectors are passed by value only between inline functions, where no ABI applies.
  target_compile_options(${target} PRIVATE -Wno-psabi)
endfunction()

# Keeps a file that includes a slow header out of its folder's unity group.
function(carom_compile_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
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
