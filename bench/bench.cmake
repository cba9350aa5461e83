# The load tool batches ink by the client's own constants, so that the two cannot drift apart.
set(outbox ${PROJECT_SOURCE_DIR}/web/src/link/outbox.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${outbox})
file(READ ${outbox} outbox_text)
string(REGEX MATCHALL "(TICK_MS|SMALL_BATCH_[A-Z]+) = [0-9]+" batching "${outbox_text}")
list(TRANSFORM batching REPLACE "(.+) = (.+)" "CLIENT_\\1=\\2")

file(GLOB load_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/load/*.c)
add_executable(kritzel-load EXCLUDE_FROM_ALL ${load_sources})
target_compile_definitions(kritzel-load PRIVATE ${batching})
target_link_libraries(kritzel-load ink PkgConfig::libsodium m)

add_executable(kritzel-floor EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/relays/floor.c)
target_link_libraries(kritzel-floor ink)

file(GLOB worst_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/worst/*.c)
add_executable(kritzel-worst EXCLUDE_FROM_ALL ${worst_sources})
target_link_libraries(kritzel-worst hub)
