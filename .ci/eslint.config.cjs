const { configs } = require('@eslint/js');

const globals = { require: 'readonly', process: 'readonly', console: 'readonly' };

module.exports = [configs.recommended, { languageOptions: { sourceType: 'commonjs', globals } }];
