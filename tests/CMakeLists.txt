pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# Each test_*.c of a folder is a program, and the folder's other files are its support.
function(suite folder)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB support CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER support EXCLUDE REGEX "/test_[^/]*$")
  if(NOT programs)
    return()
  endif()
  add_library(${folder}_support STATIC ${support})
  target_include_directories(${folder}_support PUBLIC .)
  target_link_libraries(${folder}_support PUBLIC PkgConfig::cmocka ${ARGN})
  target_compile_definitions(${folder}_support PUBLIC
    KRITZEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" KRITZEL_BINARY_DIR="${PROJECT_BINARY_DIR}")
  foreach(program ${programs})
    get_filename_component(name ${program} NAME_WE)
    add_executable(${name} ${program})
    target_link_libraries(${name} ${folder}_support)
  endforeach()
endfunction()

suite(unit hub)
suite(server net)

# The server of link/simulate.js.
add_executable(piped-hub link/piped_hub.c)
target_link_libraries(piped-hub hub)
