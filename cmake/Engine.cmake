# The engine: portable, and free of input and output. A new puzzle's folder is found by itself.
#
# Most of the time of a build goes into headers and templates, which the files of one group share.
# So the groups are few and large.
carom_sources(puzzle_sources src/puzzles/* src/puzzles/*/formats src/puzzles/*/solver src/puzzles/*/census
  src/puzzles/*/judge src/puzzles/*/site)
set(solver_sources ${puzzle_sources})
list(FILTER solver_sources INCLUDE REGEX "/(solver|census)/|/(solver|rules)\\.cpp$")
# These only steer a search.
list(FILTER solver_sources EXCLUDE REGEX "/census/(design|round_dealer|survey)\\.cpp$|/(set_solver|out_of_reach)\\.cpp$")
list(REMOVE_ITEM puzzle_sources ${solver_sources})

# Where the time of a run goes.
add_library(carom_searches OBJECT)
carom_configure(carom_searches src/core src/input src/search)
carom_sources(text_sources src/text)
list(FILTER text_sources EXCLUDE REGEX "/(message|particle)\\.cpp$")
carom_add_group(carom_searches carom_searches ${text_sources})
carom_add_group(carom_searches solvers ${solver_sources})
list(FILTER solver_sources INCLUDE REGEX "/ricochet/")
carom_add_group(carom_searches ricochet_solvers ${solver_sources})

add_library(carom_services OBJECT)
carom_configure(carom_services src/scene src/puzzle src/puzzle/kit src/judge src/service src/service/reading src/service/pack
  src/output/terminal src/output/picture src/output/report)
carom_seldom_runs(carom_services)
# Only this group compiles fmt.
carom_add_group(carom_services carom_services src/text/message.cpp src/text/particle.cpp)
carom_add_group(carom_services puzzles ${puzzle_sources})
# The site takes no census and reads no huge paste, so there these are built for size.
carom_sources(busy_sources src/census src/input/paste)
if(EMSCRIPTEN)
  carom_add_group(carom_services idle_on_the_site ${busy_sources})
else()
  carom_add_group(carom_searches carom_searches ${busy_sources})
  set(for_kattis_packs src/puzzles/*/judge/validate.py src/puzzles/*/solutions/main.cpp src/service/kattis/*.py)
endif()
carom_embed(carom_services src/puzzles/*/examples/* web/player/*.js web/player/*.css
  # For the judge and its packs.
  src/puzzles/*/judge/found/*.txt src/puzzles/*/judge/check_*.py src/puzzles/*/README*.md LICENSE ${for_kattis_packs})

set(engine_parts carom_searches carom_services)
set(engine_objects $<TARGET_OBJECTS:carom_searches> $<TARGET_OBJECTS:carom_services>)
