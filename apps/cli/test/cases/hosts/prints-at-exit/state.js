module.exports = { points: 5000, lives: 3, gained: 0, ghost: 200 };
