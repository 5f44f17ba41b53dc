# Language level, warnings and sanitizers, the same for every target of this project.
function(sudoku_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /permissive- /constexpr:steps10000000)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      # GCC 12 raises it falsely on "text" + std::string (GCC bug 105329).
      target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    if(SUDOKU_WARNINGS_AS_ERRORS)
      target_compile_options(${target} PRIVATE -Werror)
    endif()
  endif()
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -msimd128)
  endif()
  if(UNIX AND NOT EMSCRIPTEN)
    # Fit to link into a shared library, at no cost in speed.
    set_target_properties(${target} PROPERTIES
      POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  endif()
  if(SUDOKU_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${SUDOKU_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=${SUDOKU_SANITIZE})
  endif()
endfunction()

# Makes the library sudoku_<name> of every source below the calling folder.
# USES names the folders of core/ that it may call.
function(sudoku_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(sudoku_${name} STATIC ${sources})
  sudoku_configure_target(sudoku_${name})
  sudoku_enable_avx2("${sources}")
  target_include_directories(sudoku_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core>)
  list(TRANSFORM layer_USES PREPEND sudoku_)
  target_link_libraries(sudoku_${name} PUBLIC ${layer_USES})
endfunction()

# Sources named *_avx2.cpp get AVX2 on x86-64 and are empty elsewhere. No other file does, so
# the program starts on any processor.
function(sudoku_enable_avx2 sources)
  list(FILTER sources INCLUDE REGEX "_avx2\\.cpp$")
  if(EMSCRIPTEN OR NOT sources OR NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    return()
  endif()
  set(flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  if(MSVC)
    set(flags /arch:AVX2)
  elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # MinGW's GCC does not align the stack for 256-bit spills.
    list(APPEND flags -Wa,-muse-unaligned-vector-move)
  endif()
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${flags}")
endfunction()
