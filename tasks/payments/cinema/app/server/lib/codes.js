const { randomInt } = require('node:crypto');

// No 0, 1, I or O: codes are read out at the box office.
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

const randomCode = (length) => Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

module.exports = { randomCode };
