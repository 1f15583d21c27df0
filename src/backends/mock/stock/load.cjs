// CommonJS, because only `require` can load a bundled module both late and synchronously.
exports.loadIoredisMock = () => require("ioredis-mock");
