// Gives jest what webpack's `asset/source` gives the page: a file's text as its default export.
module.exports = {
  process: (text) => ({ code: `module.exports = ${JSON.stringify(text)};` }),
};
