find_package(CLI11 2.1 QUIET)
if(NOT CLI11_FOUND)
  include(FetchContent)
  FetchContent_Declare(CLI11
    GIT_REPOSITORY https://github.com/CLIUtils/CLI11.git GIT_TAG v2.5.0 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(CLI11)
elseif(CMAKE_CROSSCOMPILING)
  # The host's copy is only headers, but it shares a folder with the host's C library.
  get_target_property(host_headers CLI11::CLI11 INTERFACE_INCLUDE_DIRECTORIES)
  file(COPY "${host_headers}/CLI" DESTINATION include)
  set_target_properties(CLI11::CLI11 PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}/include")
endif()
find_file(SUDOKU_CLI11_LICENSE NAMES LICENSE copyright NO_DEFAULT_PATH
  PATHS ${cli11_SOURCE_DIR} /usr/share/doc/libcli11-dev /usr/share/licenses/cli11)
find_package(Threads REQUIRED)

# One header for any target, so a cross build may take the host's.
find_file(SUDOKU_STB_IMAGE stb_image.h PATHS /usr/include PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH)
set(stb_image "${SUDOKU_STB_IMAGE}")
if(NOT SUDOKU_STB_IMAGE)
  include(FetchContent)
  FetchContent_Declare(stb GIT_REPOSITORY https://github.com/nothings/stb.git
    GIT_TAG 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
  FetchContent_MakeAvailable(stb)
  set(stb_image "${stb_SOURCE_DIR}/stb_image.h")
endif()
include(picture/stb_image.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/system/posix/[^/]*$")
else()
  list(FILTER sources EXCLUDE REGEX "/system/windows/[^/]*$")
endif()

add_executable(sudoku ${sources})
sudoku_configure_target(sudoku)
target_compile_definitions(sudoku PRIVATE SUDOKU_VERSION="${PROJECT_VERSION}")
target_include_directories(sudoku SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/stb")
target_link_libraries(sudoku PRIVATE sudoku_jobs CLI11::CLI11 Threads::Threads)
set_target_properties(sudoku PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(WIN32)
  target_compile_definitions(sudoku PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
else()
  target_compile_definitions(sudoku PRIVATE _FILE_OFFSET_BITS=64)
endif()

if(MINGW)
  target_link_options(sudoku PRIVATE -municode -static $<$<CONFIG:Release>:-s>)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT SUDOKU_SANITIZE)
  # Loading the shared C++ library takes longer than a small job does.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" SUDOKU_HAS_STATIC_RUNTIME)
  if(SUDOKU_HAS_STATIC_RUNTIME)
    target_link_options(sudoku PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endif()
