#pragma once

#include <cstdint>

// host.js has their bodies.
extern "C" {
/// FUZZ_SCALE from the environment, or 1: how many times as long the random tests run.
int mw_test_fuzz_scale();
std::uintptr_t mw_test_open_context();
}
