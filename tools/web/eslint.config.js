// For all the project's JavaScript, from the top folder. The type checker finds unknown names.
import js from '@eslint/js';

export default [
  js.configs.recommended,
  { rules: { 'no-undef': 'off', eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['**/examples/*.js'], rules: { 'no-unused-vars': ['error', { varsIgnorePattern: '^solve$' }] } },
];
