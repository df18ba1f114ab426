# The problem's data, the docs, and the Debian package. Programs install themselves.

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${MAZE_SHARE}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/problem" "${PROJECT_BINARY_DIR}/${MAZE_SHARE}/problem"
     SYMBOLIC)
install(DIRECTORY problem DESTINATION ${MAZE_SHARE})
install(DIRECTORY docs DESTINATION share/doc/maze-judge-kit)
install(FILES README.md LICENSE DESTINATION share/doc/maze-judge-kit)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The maze-judge-kit maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, g++")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, default-jdk-headless, pandoc, poppler-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "chromium, fonts-lmodern")
include(CPack)
