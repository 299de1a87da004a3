# For what most pages fetch. Inlining pays less in wasm than LLVM reckons, Binaryen finds more on a second look, and
# alignment hints, which engines ignore, compress better when they are all alike.
set(less_inlining -Wl,-mllvm,-inline-threshold=-60)
set(second_look --flatten,--rereloop,-Oz,--gufa,-Oz,--flatten,--rereloop,-Oz,--converge,--dealign)

# The wasm modules that web/lib loads. Each exports some parts of the C API, and the linker drops all that those
# parts do not reach, so a page downloads only what it uses.
function(mirrorwarp_module name)
  set(target mirrorwarp_module_${name})
  add_executable(${target} )
  foreach(part common ${ARGN})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:mirrorwarp_api_${part}>)
  endforeach()
  target_link_libraries(${target} PRIVATE mirrorwarp_core)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY modules)

  set(runtime HEAPU8)
  set(exports _malloc,_free)
  set(memory 4GB)
  if(name STREQUAL scene)
    set(exports "@${needed_by_add_ons}")
    # Up to this size, uniforms and buffers reach WebGL without a temporary array for each call.
    set(memory 2GB)
    string(APPEND runtime ,wasmMemory,wasmTable)
    target_link_options(${target} PRIVATE -sALLOW_TABLE_GROWTH ${less_inlining}
      -sBINARYEN_EXTRA_PASSES=--traps-never-happen,${second_look})
    add_dependencies(${target} mirrorwarp_add_on_needs)
    set_property(TARGET ${target} PROPERTY LINK_DEPENDS "${needed_by_add_ons}")
  endif()
  if(scene IN_LIST ARGN OR warp IN_LIST ARGN)
    string(APPEND runtime ,registerContext,releaseContext,lentImages)
  endif()
  target_link_options(${target} PRIVATE
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2 -sJS_MATH --closure=1
    "--js-library=${PROJECT_SOURCE_DIR}/src/api/no-timers.js" "--js-transform=node '${PROJECT_SOURCE_DIR}/cmake/trim-loader.js'"
    # With `node` in this list bundlers fail on import('module'); the loader hands Node the bytes instead.
    -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm,onAbort
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sMAXIMUM_MEMORY=${memory} -sSTACK_SIZE=256KB
    -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
    -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
    -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=${runtime})
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${PROJECT_SOURCE_DIR}/src/gl/browser.js")
endfunction()

# Add-ons are side modules, which web/lib/wasm/add-on.ts links into the scene's module. That one exports just what they
# import, and so needs none of Emscripten's dynamic linker.
# Code without state, that the scene itself has no use for, is linked into them instead.
add_library(mirrorwarp_add_on_support OBJECT
  src/gl/picture.cpp src/gl/tile_reader.cpp src/image/export_size.cpp src/image/image.cpp src/scene/scene_add_ons.cpp
  cmake/add_on_runtime.cpp)
# A backdrop also has its own copy of some that the scene does use: a function is smaller there if it is not exported.
add_library(mirrorwarp_backdrop_support OBJECT
  src/base/check.cpp src/base/list.cpp src/base/text.cpp src/gl/overlay_drawer.cpp src/gl/render_target.cpp src/image/container.cpp
  src/image/exif.cpp src/input/editor.cpp src/input/editor_overlay.cpp src/input/events.cpp src/input/grip.cpp
  src/input/workspace.cpp src/math/camera.cpp src/math/color.cpp src/math/photo_camera.cpp src/math/polygon.cpp
  src/math/projection.cpp src/math/quad.cpp src/math/transform.cpp)
add_dependencies(mirrorwarp_backdrop_support mirrorwarp_core)
foreach(target mirrorwarp_add_on_support mirrorwarp_backdrop_support)
  target_include_directories(${target} PRIVATE src "${PROJECT_BINARY_DIR}/generated")
  target_link_libraries(${target} PRIVATE mirrorwarp_glm)
  target_compile_options(${target} PRIVATE -fPIC -fvisibility=hidden)
endforeach()
foreach(name IN LISTS add_ons)
  set(target mirrorwarp_add_on_${name})
  add_executable(${target} $<TARGET_OBJECTS:mirrorwarp_api_${name}>)
  target_link_libraries(${target} PRIVATE mirrorwarp_add_on_support)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME scene-${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY modules)
  target_link_options(${target} PRIVATE -sSIDE_MODULE=2 ${less_inlining})
  list(APPEND add_on_files $<TARGET_FILE:${target}>)
  list(APPEND add_on_targets ${target})
endforeach()
target_link_options(mirrorwarp_add_on_model PRIVATE -sBINARYEN_EXTRA_PASSES=${second_look})
target_link_libraries(mirrorwarp_add_on_backdrop PRIVATE mirrorwarp_backdrop_support)
set(needed_by_add_ons "${PROJECT_BINARY_DIR}/needed-by-add-ons.txt")
add_custom_command(OUTPUT "${needed_by_add_ons}" DEPENDS ${add_on_targets} cmake/add-on-needs.js
  COMMAND node "${PROJECT_SOURCE_DIR}/cmake/add-on-needs.js" "${needed_by_add_ons}" ${add_on_files})
add_custom_target(mirrorwarp_add_on_needs DEPENDS "${needed_by_add_ons}")

mirrorwarp_module(scene camera scene)
mirrorwarp_module(warp warp layer)
mirrorwarp_module(camera camera matrix)
mirrorwarp_module(image image)
mirrorwarp_module(quad quad)
mirrorwarp_module(core camera matrix scene warp layer image quad ${add_ons})
