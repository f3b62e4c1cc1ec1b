#!/usr/bin/env node
/* eslint-disable no-constant-condition */
const { log } = require('console');
const fs = require('fs');
const readline = require('readline');

class GameOver extends Error {
  constructor(time) {
    super('game over');
    this.time = time;
  }
}

const solution = (lines) => {
  const n = Number(lines[0]);
  const k = Number(lines[1]);
  const apples = new Set(lines.slice(2, k + 2));
  const state = { r: 1, c: 1, dr: 0, dc: 1, time: 0, body: ['1 1'] };
  const tick = () => {
    state.time += 1;
    state.r += state.dr;
    state.c += state.dc;
    const { r, c, body } = state;
    const id = `${r} ${c}`;
    if ([r, c].some((v) => v === 0 || v > n) || body.includes(id)) throw new GameOver(state.time);
    body.unshift(id);
    if (!apples.delete(id)) body.length -= 1;
  };
  lines.slice(k + 3).forEach((line) => {
    const [x, side] = line.split(' ');
    while (state.time < x) tick();
    const sign = side === 'D' ? 1 : -1;
    [state.dr, state.dc] = [sign * state.dc, -sign * state.dr];
  });
  while (true) tick();
};

const lines = [];
readline
  .createInterface(fs.createReadStream('/dev/stdin'))
  .on('line', (line) => line.trim() && lines.push(line.trim()))
  .on('close', () => {
    try {
      solution(lines);
    } catch (e) {
      if (!(e instanceof GameOver)) throw e;
      log(e.time);
    }
  });
