# cpack --config BUILD/CPackConfig.cmake -B build/packages
set(CPACK_GENERATOR TGZ)
find_program(SUDOKU_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(SUDOKU_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_CONTACT "The sudoku project")
set(CPACK_PACKAGE_DESCRIPTION
  "A command line that generates, solves, counts, rates, explains and checks Sudoku,
and a page that does the same offline: /usr/share/sudoku/index.html.")
string(TOLOWER "sudoku-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS
  "${PROJECT_BINARY_DIR};sudoku;program;/" "${PROJECT_BINARY_DIR};sudoku;page;/")

# Debian has a game called sudoku, and an upgrade would replace a package of that name with it.
set(CPACK_DEBIAN_PACKAGE_NAME sudoku-cli)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

include(CPack)
