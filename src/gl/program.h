#pragma once

#include <GLES3/gl3.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <span>
#include <utility>
#include <vector>

#include "base/result.h"
#include "shader_names.h"

namespace mw::gl {

/// A uniform or a feature, by the name that it has in shaders/. One that no shader declares does not compile.
struct Name {
  consteval Name(const char* name)
      : shortName(std::ranges::find(shaders::kNames, std::string_view(name), [](const auto& names) {
                    return names[0];
                  })->back()) {}

  const char* shortName;
};

template <class... Names>
consteval auto features(Names... names) {
  return std::array{Name(names).shortName...};
}

class Program {
 public:
  /// Both stages are GLSL ES 3.00 without the version line.
  static Result<Program> link(const char* vertex, const char* fragment, const char* defines);

  Program(Program&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Program& operator=(Program&&) = delete;
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(id_); }

  void use() const { glUseProgram(id_); }

  // The program must be in use. Values are rounded to floats on their way.
  template <class Doubles>
    requires std::is_same_v<typename Doubles::value_type, double>
  void set(Name name, const Doubles& value) const {
    constexpr std::size_t kDouble = sizeof(double);
    send(name, reinterpret_cast<const double*>(&value), sizeof value / kDouble, 1);
  }
  void set(Name name, double value) const { send(name, &value, 1, 1); }
  void setFlag(Name name, bool value) const { set(name, value ? 1 : 0); }
  void set(Name name, std::span<const glm::dvec4> values) const { send(name, &values.front().x, 4, values.size()); }
  void setInteger(Name name, int value) const {
    const double exact = value;
    send(name, &exact, 0, 1);
  }
  /// Leaves that unit active.
  void setTexture(Name name, int unit, GLuint texture) const {
    setInteger(name, unit);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
  }

 private:
  Program() : id_(glCreateProgram()) {}
  /// `width` is the count of numbers in an element, or 0 for an integer.
  void send(Name name, const double* values, std::size_t width, std::size_t count) const;

  GLuint id_;
};

/// The variants of one pair of shaders. Bit i of a variant's number defines `features[i]`.
class ProgramFamily {
 public:
  ProgramFamily(const char* vertex, const char* fragment, std::span<const char* const> features = {})
      : vertex_(vertex), fragment_(fragment), features_(features) {}

  /// Links the variant unless it is there already.
  Result<> prepare(unsigned variant = 0);

  void clear() { programs_.clear(); }

  /// The variant must have been prepared.
  const Program& use(unsigned variant = 0);

 private:
  Program* find(unsigned variant);

  const char* vertex_;
  const char* fragment_;
  std::span<const char* const> features_;
  std::vector<std::pair<unsigned, Program>> programs_;
};

}  // namespace mw::gl
