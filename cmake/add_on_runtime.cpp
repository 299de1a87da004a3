// The parts of libc that only add-ons call. A side module gets no libc, and to import these would put them into every
// page's first download.
#include <charconv>
#include <cstdlib>
#include <cstring>

extern "C" void abort() { __builtin_trap(); }

// As much of it as stb_image asks for.
extern "C" long strtol(const char* text, char** end, int /*base*/) {
  while (*text == ' ') ++text;
  long value = 0;
  const char* after = std::from_chars(text, text + std::strlen(text), value).ptr;
  if (end) *end = const_cast<char*>(after);
  return value;
}
