import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', 'tests/data/'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['web/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Pasted text, file names and links are only ever shown as text.',
        })),
      ],
    },
  },
  {
    files: ['web/engine/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document'] },
  },
  { files: ['web/engine/worker/**'], languageOptions: { globals: globals.worker } },
  { files: ['*.js', 'web/tools/**'], languageOptions: { globals: globals.node } },
  // Tests run in Node and hand functions to the browser.
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
