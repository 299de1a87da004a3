#include "api/marshal.h"
#include "math/color.h"

namespace {

constinit mw::Text lastMessage;

static_assert(std::to_underlying(mw::ErrorCode::WebglFailed) == MW_RESULT_WEBGL_FAILED);

}  // namespace

mw_result mw::api::report(const Result<>& result) {
  if (result) return MW_RESULT_OK;
  lastMessage.clear();
  lastMessage << result.error().message();
  return static_cast<mw_result>(result.error().code);
}

const char* mw_error_message() { return lastMessage.terminated(); }

double mw_linear_from_srgb(double encoded) { return mw::linearFromSrgb(encoded); }
