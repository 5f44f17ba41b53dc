include(CheckCXXSourceCompiles)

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
      if(CMAKE_UNITY_BUILD)
        # It takes a source that a unity build includes for a header.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
      endif()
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

# For code that only passes batches on: it takes half as long to compile.
function(sudoku_optimise_lightly target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# Makes the library sudoku_<name> of every source below the calling folder.
# USES names the folders of core/ that it may call.
function(sudoku_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(sudoku_${name} STATIC ${sources})
  set_property(GLOBAL APPEND PROPERTY SUDOKU_LAYERS ${name})
  sudoku_configure_target(sudoku_${name})
  sudoku_enable_x86_set("${sources}" avx2 /arch:AVX2 -mavx2)
  sudoku_enable_x86_set("${sources}" avx512 /arch:AVX512 -mavx512bw -mavx512vl)
  target_include_directories(sudoku_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core>)
  list(TRANSFORM layer_USES PREPEND sudoku_)
  target_link_libraries(sudoku_${name} PUBLIC ${layer_USES})
endfunction()

# Sources named *_<set>.cpp get that instruction set on x86-64 and are empty elsewhere. No other
# file does, so the program starts on any processor. The flags for GCC and Clang come last.
#
# An inline function that such a file calls must really be inlined. Otherwise the linker may keep
# that file's copy for the whole program, so a build for debugging or for size needs more care.
function(sudoku_enable_x86_set sources set msvc_flag)
  list(FILTER sources INCLUDE REGEX "_${set}\\.cpp$")
  if(EMSCRIPTEN OR NOT sources)
    return()
  endif()
  set(inlines "$<CONFIG:Release,RelWithDebInfo>")
  set(flags ${ARGN} -mbmi -mbmi2 -mpopcnt "$<$<NOT:${inlines}>:-O2>")
  if(APPLE AND "x86_64" IN_LIST CMAKE_OSX_ARCHITECTURES AND CMAKE_OSX_ARCHITECTURES MATCHES ";")
    # A universal build compiles each file for several processors with one command.
    list(TRANSFORM flags REPLACE "^-m" "-Xarch_x86_64;-m")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${flags}")
    return()
  endif()
  # CMAKE_SYSTEM_PROCESSOR can name the host, so ask the header that the sources ask.
  check_cxx_source_compiles("#include \"${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../board/platform.hpp\"
    #ifndef SUDOKU_X86_64
    #error another processor
    #endif
    int main() {}" SUDOKU_TARGET_IS_X86_64)
  if(NOT SUDOKU_TARGET_IS_X86_64)
    return()
  elseif(MSVC)
    # Its intrinsics need no flag, and it cannot optimise one file of a Debug build.
    set(flags "$<${inlines}:${msvc_flag}>")
  elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # MinGW's GCC does not align the stack for spills wider than 128 bits.
    list(APPEND flags -Wa,-muse-unaligned-vector-move)
  endif()
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${flags}")
endfunction()
