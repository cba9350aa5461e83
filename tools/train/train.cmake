# The trained networks go into the program; the trainer is built only on request.
set(models ${PROJECT_SOURCE_DIR}/models)
file(GLOB weight_files CONFIGURE_DEPENDS ${models}/*.weights)
embed(bot weights ${models} FLAGS --only .weights DEPENDS ${weight_files})
embed(bot words ${models} FLAGS --only words.txt DEPENDS ${models}/words.txt)
set_source_files_properties(src/bot/features.c src/bot/matrix.c src/bot/network.c
  PROPERTIES COMPILE_OPTIONS -O3)

# It compiles the network's code again, for the processor at hand.
file(GLOB train_sources CONFIGURE_DEPENDS tools/train/*.c)
add_executable(kritzel-train EXCLUDE_FROM_ALL ${train_sources} tools/dataset.c
  src/bot/features.c src/bot/matrix.c src/bot/network.c)
target_include_directories(kritzel-train PRIVATE tools)
target_compile_options(kritzel-train PRIVATE -O3 -march=native -mtune=generic -ffast-math)
target_link_options(kritzel-train PRIVATE -ffast-math)
target_link_libraries(kritzel-train base m PkgConfig::jansson PkgConfig::zlib)
