cmake_minimum_required(VERSION 3.18)
project(kritzel VERSION 0.2.0 LANGUAGES C)

option(KRITZEL_WERROR "Treat warnings as errors" OFF)
option(KRITZEL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KRITZEL_FUZZ "Build the fuzzers; needs clang" OFF)
option(KRITZEL_TESTS "Build the tests" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# Assertions stay on: a broken invariant must not reach the journal.
set(CMAKE_C_FLAGS_RELEASE "-O2 -g -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2")
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra $<$<BOOL:${KRITZEL_WERROR}>:-Werror>)
if(KRITZEL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(KRITZEL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
foreach(package jansson libpq libqrencode libsodium libutf8proc libwebsockets sqlite3 zlib)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
find_library(CSV_LIBRARY csv REQUIRED)
find_library(EV_LIBRARY ev REQUIRED)
find_program(NODE node nodejs REQUIRED)

# Compiles the files of a folder into `target` as the array `embedded_NAME`.
function(embed target name folder)
  cmake_parse_arguments(ARG "" "" "FLAGS;DEPENDS" ${ARGN})
  set(source ${PROJECT_BINARY_DIR}/embedded_${name}.c)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/tools/embed.mjs ${folder} embedded_${name} ${source} ${ARG_FLAGS}
    DEPENDS ${PROJECT_SOURCE_DIR}/tools/embed.mjs ${ARG_DEPENDS})
  target_sources(${target} PRIVATE ${source})
endfunction()

# A folder of src/ as a library. Its files may include the headers of the parts that it USES, and of
# theirs, but never another's internal.h. tests/layers.sh holds them to that.
function(part name)
  cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC src)
  target_link_libraries(${name} PUBLIC ${ARG_USES} ${ARG_LIBRARIES})
endfunction()

part(base LIBRARIES PkgConfig::libsodium PkgConfig::libutf8proc PkgConfig::zlib Threads::Threads)
part(rules USES base)
part(ink USES base)
part(deck USES base LIBRARIES ${CSV_LIBRARY})
part(bot USES rules ink LIBRARIES m)
part(table USES rules ink bot)
part(game USES table deck)
part(room USES game)
part(protocol USES room LIBRARIES PkgConfig::jansson)
part(store USES base LIBRARIES PkgConfig::sqlite3 PkgConfig::libpq)
part(upgrade USES protocol store)
part(hub USES protocol store)
part(net USES hub LIBRARIES PkgConfig::libwebsockets ${EV_LIBRARY} PkgConfig::libqrencode)

file(GLOB_RECURSE deck_files CONFIGURE_DEPENDS decks/*.csv)
embed(deck decks ${PROJECT_SOURCE_DIR}/decks FLAGS --only .csv DEPENDS ${deck_files})
file(GLOB word_files CONFIGURE_DEPENDS words/*.txt)
embed(deck phrases ${PROJECT_SOURCE_DIR}/words FLAGS --only .txt DEPENDS ${word_files})

include(tools/train/train.cmake)
include(tools/trace/trace.cmake)

file(GLOB_RECURSE web_files CONFIGURE_DEPENDS web/*)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/web/index.html
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/web/build.mjs ${PROJECT_BINARY_DIR}/web
  DEPENDS ${web_files} package-lock.json ${deck_files} ${word_files} LICENSE NOTICES.md)
embed(net web ${PROJECT_BINARY_DIR}/web FLAGS --gzip DEPENDS ${PROJECT_BINARY_DIR}/web/index.html)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(kritzel ${cli_sources})
target_compile_definitions(kritzel PRIVATE KRITZEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(kritzel net upgrade)

file(GLOB sim_sources CONFIGURE_DEPENDS src/sim/*.c)
add_executable(kritzel-sim ${sim_sources})
target_link_libraries(kritzel-sim hub)

add_executable(kritzel-types tools/types.c)
target_link_libraries(kritzel-types protocol)

if(KRITZEL_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(KRITZEL_TESTS)
  add_subdirectory(tests)
endif()
include(bench/bench.cmake)
include(deploy/install.cmake)
