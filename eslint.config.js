import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['build', 'dist', 'web/lib/generated']),
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['**/*.js'],
    extends: [typescript.configs.strict],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ['web/tests/**'], languageOptions: { globals: { kit: 'readonly', tags: 'readonly', tag: 'readonly' } } },
  {
    // What Emscripten gives a JS library.
    files: ['src/**/*.js'],
    languageOptions: {
      globals: {
        addToLibrary: 'readonly',
        GL: 'readonly',
        GLctx: 'readonly',
        HEAPU8: 'readonly',
        HEAPF64: 'readonly',
        UTF8ToString: 'readonly',
        uniformValues: 'readonly',
        fractions: 'readonly',
        lentImages: 'readonly',
        registerContext: 'readonly',
      },
    },
  },
);
