// A worker. Every player gets the same puzzle from the same date, with no server.
import { parentPort, workerData as date } from "node:worker_threads";
import { generate, rate } from "floodit";

const heart = `
  #oo###oo#
  oooo#oooo
  ooooooooo
  ooooooooo
  #ooooooo#
  ##ooooo##
  ###ooo###
  ####o####`;

const [level] = generate({ shape: heart, colors: 4, par: 10, climb: true, seed: date });
parentPort.postMessage(rate(level));
