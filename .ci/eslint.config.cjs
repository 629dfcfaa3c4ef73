const { configs } = require('@eslint/js');

const globals = { require: 'readonly', process: 'readonly', console: 'readonly' };

const ofBrowsers = ['window', 'document', 'HTMLElement', 'HTMLButtonElement', 'HTMLInputElement'];

module.exports = [
  configs.recommended,
  { languageOptions: { sourceType: 'commonjs', globals } },
  { files: ['src/view/export/*.js'], languageOptions: { globals: Object.fromEntries(ofBrowsers.map((name) => [name, 'readonly'])) } },
];
