#pragma once

namespace mw {

struct FrameStats {
  int passes = 0;  ///< The camera's own view and each reflected one.
  int drawCalls = 0;
  double triangles = 0;

  void countDraw(double trianglesDrawn) {
    ++drawCalls;
    triangles += trianglesDrawn;
  }
};

}  // namespace mw
