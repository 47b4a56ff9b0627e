include(CMakeFindDependencyMacro)
find_dependency(Iconv)
find_dependency(ZLIB)
include("${CMAKE_CURRENT_LIST_DIR}/carom-targets.cmake")
