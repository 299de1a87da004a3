# glm, stb_image and doctest as the interface targets mirrorwarp_glm, mirrorwarp_stb and mirrorwarp_doctest.
# An installed copy is preferred to a download.
include(FetchContent)

set(MIRRORWARP_HEADERS "" CACHE PATH "A folder to search first for glm/, stb/ and doctest/")
set(MIRRORWARP_DOWNLOADS "${PROJECT_BINARY_DIR}/downloads" CACHE PATH "Where downloaded headers are kept")

# Unpacks Debian's package into the downloads folder, which needs no root once the package lists are there.
function(mirrorwarp_unpack_debian_package package)
  find_program(APT_GET apt-get)
  if(NOT APT_GET)
    return()
  endif()
  message(STATUS "Downloading ${package}")
  file(MAKE_DIRECTORY "${MIRRORWARP_DOWNLOADS}")
  execute_process(
    COMMAND sh -c "{ apt-get download $0 || { apt-get update && apt-get download $0; }; } && dpkg -x $0_*.deb ." ${package}
    WORKING_DIRECTORY "${MIRRORWARP_DOWNLOADS}" OUTPUT_QUIET ERROR_QUIET)
endfunction()

function(mirrorwarp_header_library name)
  cmake_parse_arguments(ARG "" "HEADER;DEBIAN;URL;SUBFOLDER" "" ${ARGN})
  set(search NAMES ${name}/${ARG_HEADER} NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
      PATHS "${MIRRORWARP_HEADERS}" /usr/local/include /usr/include "${MIRRORWARP_DOWNLOADS}/usr/include")
  find_path(installed ${search})
  if(NOT installed AND ARG_DEBIAN)
    mirrorwarp_unpack_debian_package(${ARG_DEBIAN})
    find_path(installed ${search})
  endif()
  if(installed)
    set(folder "${installed}/${name}")
  else()
    FetchContent_Declare(${name} URL ${ARG_URL} SOURCE_SUBDIR headers-only DOWNLOAD_EXTRACT_TIMESTAMP OFF)
    FetchContent_MakeAvailable(${name})
    set(folder "${${name}_SOURCE_DIR}/${ARG_SUBFOLDER}")
  endif()

  # Only this library's own folder is exposed: the host's C headers beside it must never reach the wasm compiler.
  set(exposed "${PROJECT_BINARY_DIR}/third-party")
  file(MAKE_DIRECTORY "${exposed}")
  file(CREATE_LINK "${folder}" "${exposed}/${name}" SYMBOLIC)
  add_library(mirrorwarp_${name} INTERFACE)
  target_include_directories(mirrorwarp_${name} SYSTEM INTERFACE "${exposed}")
endfunction()

mirrorwarp_header_library(glm HEADER glm.hpp SUBFOLDER glm
  URL https://github.com/g-truc/glm/archive/refs/tags/1.0.3.tar.gz)
mirrorwarp_header_library(stb HEADER stb_image.h DEBIAN libstb-dev
  URL https://github.com/nothings/stb/archive/f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31.tar.gz)
if(MIRRORWARP_TESTS)
  mirrorwarp_header_library(doctest HEADER doctest.h SUBFOLDER doctest
    URL https://github.com/doctest/doctest/archive/refs/tags/v2.5.2.tar.gz)
endif()
