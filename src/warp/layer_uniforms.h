#pragma once

#include "gl/program.h"
#include "warp/frame.h"
#include "warp/layer.h"
#include "warp/picture_texture.h"

// Feeds the uniforms of shaders/layer.frag.glsl, one of its includes at a time.
namespace mw {

/// `map` leads to the frame's pixels.
void setQuadMap(const gl::Program& program, const QuadMap& map);

/// `map` leads to the texture's pixels.
void setSourceMap(const gl::Program& program, const QuadMap& map, const PictureTexture& picture,
                  const PictureTile& tile);

void setLook(const gl::Program& program, const LayerDesc& desc, const Frame& frame);

}  // namespace mw
