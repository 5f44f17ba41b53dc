sudoku_add_layer(read USES board)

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
