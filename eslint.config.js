import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', 'fuzz/target', 'test-results'] },
  js.configs.recommended,
  { files: ['public/**'], languageOptions: { globals: globals.browser } },
  { files: ['worker/**'], languageOptions: { globals: { ...globals.serviceworker, VERSION: 'readonly', FILES: 'readonly' } } },
  // These run in Node and send functions into the page.
  { files: ['*.js', 'tests/**', 'scripts/**', 'benches/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
