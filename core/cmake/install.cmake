include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The library: one public header, and the layers that sudoku::core links.
set_target_properties(sudoku_api PROPERTIES EXPORT_NAME core)
set(libraries sudoku_api)
get_property(layers GLOBAL PROPERTY SUDOKU_LAYERS)
foreach(layer IN LISTS layers)
  set_target_properties(sudoku_${layer} PROPERTIES EXPORT_NAME internal_${layer})
  list(APPEND libraries sudoku_${layer})
endforeach()
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sudoku)
write_basic_package_version_file(sudoku-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS ${libraries} EXPORT sudoku
  ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/sudoku COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/api/include/sudoku TYPE INCLUDE COMPONENT library)
install(EXPORT sudoku NAMESPACE sudoku:: FILE sudoku-config.cmake
  DESTINATION ${package_folder} COMPONENT library)
install(FILES "${PROJECT_BINARY_DIR}/sudoku-config-version.cmake"
  DESTINATION ${package_folder} COMPONENT library)

if(NOT SUDOKU_BUILD_CLI)
  return()
endif()

# The program.
install(TARGETS sudoku COMPONENT program)
if(TARGET sudoku_describe)
  set(described "${PROJECT_BINARY_DIR}/described")
  install(CODE "file(ARCHIVE_CREATE OUTPUT \"${described}/sudoku.1.gz\"
    PATHS \"${described}/sudoku.1\" FORMAT raw COMPRESSION GZip)" COMPONENT program)
  install(FILES "${described}/sudoku.1.gz" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
  install(FILES "${described}/sudoku.bash" RENAME sudoku
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT program)
endif()
install(FILES core/cli/package/third-party-notices.txt TYPE DOC COMPONENT program)

# The page needs Emscripten and Node, so a plain install leaves it out; packages insist on it.
set(SUDOKU_PAGE "${PROJECT_SOURCE_DIR}/build/site/index.html" CACHE FILEPATH "The page to package")
install(FILES "${SUDOKU_PAGE}" RENAME index.html
  DESTINATION ${CMAKE_INSTALL_DATADIR}/sudoku COMPONENT page EXCLUDE_FROM_ALL)
install(DIRECTORY build/licenses TYPE DOC COMPONENT page EXCLUDE_FROM_ALL OPTIONAL)
