/* Draws a red and blue checkerboard in perspective. */
#include <emscripten/html5_webgl.h>
#include <mirrorwarp.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 256, SQUARE = 32 };

int main(void) {
  static uint32_t pixels[SIDE * SIDE];
  for (int i = 0; i < SIDE * SIDE; ++i)
    pixels[i] = (i % SIDE / SQUARE + i / SIDE / SQUARE) % 2 ? 0xFFFF0000 : 0xFF0000FF;
  const mw_picture picture = {.pixels = {SIDE, SIDE, (const uint8_t*)pixels}};

  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  const uintptr_t context = emscripten_webgl_create_context("#canvas", &attributes);

  mw_warp_desc stage;
  mw_warp_defaults(&stage);
  stage.stage[0] = stage.stage[1] = 400;

  mw_layer_desc board;
  mw_layer_defaults(&board);
  board.has_corners = true;
  memcpy(board.corners, (double[]){100, 0, 300, 0, 400, 400, 0, 400}, sizeof board.corners);

  mw_handle warp = 0;
  mw_handle layer = 0;
  if (mw_warp_create(context, &stage, &warp) || mw_layer_create(warp, &board, &picture, &layer) ||
      mw_warp_render(warp, 0)) {
    fprintf(stderr, "%s\n", mw_error_message());
    return 1;
  }
  return 0;
}
