# What `cmake --install` and the package hold.
include(GNUInstallDirs)
set(deploy ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS kritzel)
install(FILES ${deploy}/kritzel.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md LICENSE NOTICES.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES ${deploy}/nginx.conf ${deploy}/Caddyfile ${deploy}/haproxy.cfg ${deploy}/kritzel.default
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/deploy)

# The units name the program by its full path, and `--prefix` may change that after configuring.
# kritzel@PORT is one of several nodes on a machine.
install(CODE "
  get_filename_component(BINDIR \"${CMAKE_INSTALL_BINDIR}\" ABSOLUTE BASE_DIR \"\${CMAKE_INSTALL_PREFIX}\")
  configure_file(\"${deploy}/kritzel.service.in\" \"${PROJECT_BINARY_DIR}/kritzel.service\" @ONLY)
  set(FLAGS \" --port %i\")
  configure_file(\"${deploy}/kritzel.service.in\" \"${PROJECT_BINARY_DIR}/kritzel@.service\" @ONLY)")
install(FILES ${PROJECT_BINARY_DIR}/kritzel.service ${PROJECT_BINARY_DIR}/kritzel@.service
        DESTINATION lib/systemd/system)
