cmake_minimum_required(VERSION 3.25)
project(mirrorwarp VERSION 0.1.0 LANGUAGES CXX)

if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "mirrorwarp compiles to WebAssembly. Run `npm run build`, or configure with emcmake.")
endif()

option(MIRRORWARP_TESTS "Build the C++ tests, under ASan and UBSan, in place of the modules" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(cmake/Dependencies.cmake)

add_compile_options(-msimd128 -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors -Wall -Wextra -Wshadow -Wno-missing-designated-field-initializers)
if(MIRRORWARP_TESTS)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_options(-Oz -flto)
  add_link_options(-Oz -flto)
endif()

file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
set(shader_header "${PROJECT_BINARY_DIR}/generated/shaders.h")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/generated")
add_custom_command(OUTPUT "${shader_header}" "${PROJECT_BINARY_DIR}/generated/shader_names.h" DEPENDS ${shaders} cmake/embed-shaders.js
  COMMAND node "${PROJECT_SOURCE_DIR}/cmake/embed-shaders.js" "${PROJECT_SOURCE_DIR}/shaders" "${PROJECT_BINARY_DIR}/generated")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
set(tests ${sources})
list(FILTER tests INCLUDE REGEX "(_test|/testing/[a-z_]+)\\.cpp$")
list(REMOVE_ITEM sources ${tests})
list(FILTER sources EXCLUDE REGEX "_api\\.cpp$")

# A page loads each of these folders into the scene's module only when it needs it.
set(add_ons model panorama still backdrop)
list(JOIN add_ons | any_add_on)
list(FILTER sources EXCLUDE REGEX "/src/(${any_add_on})/[^/]+$")

add_library(mirrorwarp_core STATIC ${sources} "${shader_header}")
target_include_directories(mirrorwarp_core PUBLIC src "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(mirrorwarp_core PUBLIC mirrorwarp_glm mirrorwarp_stb)
target_link_options(mirrorwarp_core INTERFACE
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 "--js-library=${PROJECT_SOURCE_DIR}/src/gl/browser.js")

# All else is built for size. These loop over pixels, vertices or points.
if(NOT MIRRORWARP_TESTS)
  set(pixel_loops stb encode orientation linear_window resampler rectify)
  list(TRANSFORM pixel_loops REPLACE ".+" "src/image/\\0.cpp")
  list(APPEND pixel_loops src/panorama/cube_map.cpp src/panorama/prefilter.cpp src/model/accessor.cpp
    src/math/coverage.cpp src/math/quad_to_quad.cpp src/gl/tile_reader.cpp)
  set_source_files_properties(${pixel_loops} PROPERTIES COMPILE_OPTIONS -O3)
  set(mesh_loops src/scene/mesh_batcher.cpp src/scene/instance_buffer.cpp src/scene/plan.cpp)
  set_source_files_properties(${mesh_loops} PROPERTIES COMPILE_OPTIONS -Os)
endif()

set(api_parts common camera matrix scene warp layer image quad ${add_ons})
foreach(part IN LISTS api_parts)
  add_library(mirrorwarp_api_${part} OBJECT src/api/${part}_api.cpp)
  target_link_libraries(mirrorwarp_api_${part} PUBLIC mirrorwarp_core)
endforeach()

foreach(part IN LISTS add_ons)
  file(GLOB own CONFIGURE_DEPENDS src/${part}/*.cpp)
  list(REMOVE_ITEM own ${tests})
  target_sources(mirrorwarp_api_${part} PRIVATE ${own})
  target_compile_options(mirrorwarp_api_${part} PRIVATE -fPIC -fvisibility=hidden)
endforeach()

# This halves the time of a build. clang-tidy, which reads the tests' set-up, could not load them.
if(NOT MIRRORWARP_TESTS)
  foreach(target mirrorwarp_core mirrorwarp_api_model)
    target_precompile_headers(${target} PRIVATE <algorithm> <expected> <memory> <ranges> <vector> <glm/glm.hpp>)
  endforeach()
  set_source_files_properties(${pixel_loops} ${mesh_loops} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

list(TRANSFORM api_parts PREPEND mirrorwarp_api_)
if(MIRRORWARP_TESTS)
  add_executable(mirrorwarp_tests ${tests})
  target_link_libraries(mirrorwarp_tests PRIVATE ${api_parts} mirrorwarp_doctest)
  target_compile_definitions(mirrorwarp_tests PRIVATE DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_NO_POSIX_SIGNALS)
  target_link_options(mirrorwarp_tests PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
    --profiling-funcs "--js-library=${PROJECT_SOURCE_DIR}/src/testing/host.js")
  set_target_properties(mirrorwarp_tests PROPERTIES SUFFIX .cjs)
  return()
endif()

# The whole C API, for a project that takes this one in with add_subdirectory.
add_library(mirrorwarp STATIC EXCLUDE_FROM_ALL)
add_library(mirrorwarp::mirrorwarp ALIAS mirrorwarp)
target_link_libraries(mirrorwarp PRIVATE ${api_parts})
target_include_directories(mirrorwarp INTERFACE src/api)
target_link_options(mirrorwarp INTERFACE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Modules.cmake)
  # Its test builds the example here, which spares compiling the core once more.
  add_subdirectory(examples/cmake EXCLUDE_FROM_ALL)
endif()
