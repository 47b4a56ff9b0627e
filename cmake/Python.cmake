# What pip builds: the module, and the command beside it.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

# Of the platform it needs only the cores and the memory that it may use.
set(machine_sources control_groups file_reader files interrupt machine)
list(TRANSFORM machine_sources REPLACE "(.+)" "src/platform/\\1.cpp")
nanobind_add_module(_core NB_SUPPRESS_WARNINGS apps/python/module.cpp ${machine_sources})
# nanobind would take the engine's robin-map, which on Debian 12 is too old for it. It gets its own
# copy, in a namespace apart.
target_include_directories(nanobind-static BEFORE PRIVATE "${NB_DIR}/ext/robin_map/include")
target_compile_definitions(nanobind-static PRIVATE tsl=nanobind_tsl)
target_include_directories(_core PRIVATE src)
target_link_libraries(_core PRIVATE carom)

install(TARGETS _core LIBRARY DESTINATION carom COMPONENT python)
install(TARGETS carom_cli RUNTIME DESTINATION "${SKBUILD_SCRIPTS_DIR}" COMPONENT python)
