sudoku_add_layer(read USES board variant_notation variant_solve)

# utfcpp is only headers, in a folder of their own, so the host's copy serves cross builds too.
find_file(SUDOKU_UTFCPP utf8cpp/utf8.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
if(SUDOKU_UTFCPP)
  cmake_path(GET SUDOKU_UTFCPP PARENT_PATH utfcpp_headers)
else()
  include(FetchContent)
  FetchContent_Declare(utfcpp GIT_REPOSITORY https://github.com/nemtrif/utfcpp.git
    GIT_TAG v3.2.5 GIT_SHALLOW ON GIT_SUBMODULES "" SOURCE_SUBDIR source)
  FetchContent_MakeAvailable(utfcpp)
  set(utfcpp_headers ${utfcpp_SOURCE_DIR}/source)
endif()
target_include_directories(sudoku_read SYSTEM PRIVATE ${utfcpp_headers})

# So is stb_image, whose inflater unpacks the codes of sudoku.coach.
find_file(SUDOKU_STB_IMAGE stb_image.h PATHS /usr/include PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH)
set(stb_image "${SUDOKU_STB_IMAGE}")
if(NOT SUDOKU_STB_IMAGE)
  include(FetchContent)
  FetchContent_Declare(stb GIT_REPOSITORY https://github.com/nothings/stb.git
    GIT_TAG 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
  FetchContent_MakeAvailable(stb)
  set(stb_image "${stb_SOURCE_DIR}/stb_image.h")
endif()
configure_file("${stb_image}" ${PROJECT_BINARY_DIR}/stb/stb_image.h COPYONLY)
target_include_directories(sudoku_read SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/stb)
set_source_files_properties(formats/stb_zlib.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
