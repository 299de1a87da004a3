#include "gl/program.h"

#include <array>

extern "C" bool mw_is_linked(GLuint program, char* log, int logSize);

extern "C" void mw_set_uniform(GLuint program, const char* name, const double* values, std::size_t width,
                               std::size_t count);

namespace mw::gl {

Result<Program> Program::link(const char* vertex, const char* fragment, const char* defines) {
  Program program;
  for (const auto [stage, body] : {std::pair(GL_VERTEX_SHADER, vertex), std::pair(GL_FRAGMENT_SHADER, fragment)}) {
    const std::array parts{"#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n", defines, body};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program.id_, shader);
    glDeleteShader(shader);  // It goes when the program does.
  }
  glLinkProgram(program.id_);

  std::array<char, 512> log{};
  if (mw_is_linked(program.id_, log.data(), log.size() - 1)) return program;
  return fail(ErrorCode::WebglFailed, Text() << "the browser refused a shader: " << log.data());
}

void Program::send(Name name, const double* values, std::size_t width, std::size_t count) const {
  mw_set_uniform(id_, name.shortName, values, width, count);
}

Program* ProgramFamily::find(unsigned variant) {
  for (auto& [known, program] : programs_) {
    if (known == variant) return &program;
  }
  return nullptr;
}

Result<> ProgramFamily::prepare(unsigned variant) {
  if (find(variant)) return {};
  Text defines;
  for (std::size_t i = 0; i < features_.size(); ++i) {
    if ((variant >> i & 1U) != 0) defines << "#define " << features_[i] << "\n";
  }
  auto program = Program::link(vertex_, fragment_, defines.terminated());
  MW_TRY(program);
  programs_.emplace_back(variant, std::move(*program));
  return {};
}

const Program& ProgramFamily::use(unsigned variant) {
  const Program& program = *find(variant);
  program.use();
  return program;
}

}  // namespace mw::gl
