# emcmake cmake -S . -B build && cmake --build build, and then serve build/checker.html.
cmake_minimum_required(VERSION 3.25)
project(checker LANGUAGES C CXX)

if(NOT TARGET mirrorwarp::mirrorwarp)
  add_subdirectory(../.. mirrorwarp)
endif()

add_executable(checker checker.c)
target_link_libraries(checker PRIVATE mirrorwarp::mirrorwarp)
configure_file(checker.html checker.html COPYONLY)
