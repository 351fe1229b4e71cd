// A stand-in for the commonly used part of lodash, which LeetCode supplies unasked.
"use strict";

const by = (key = (item) => item) => (typeof key === "function" ? key : (item) => item[key]);
const best = (sign) => (items, key) =>
  items.reduce((kept, item) => (
    compare(by(key)(item), by(key)(kept)) === sign ? item : kept
  ), items[0]);
const groupBy = (items, key) => {
  const groups = {};
  for (const item of items) (groups[by(key)(item)] ??= []).push(item);
  return groups;
};
const times = (count, make = (at) => at) =>
  Array.from({ length: Math.max(count, 0) }, (_, at) => make(at));
const compare = (a, b) => (a > b) - (a < b);

// The first index at which `goesAfter` fails.
function bisect(items, goesAfter) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (goesAfter(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

const lodash = {
  max: best(1), maxBy: best(1), min: best(-1), minBy: best(-1), groupBy, times,
  sum: (items) => items.reduce((sum, item) => sum + item, 0),
  sumBy: (items, key) => lodash.sum(items.map((item) => by(key)(item))),
  head: (items) => items[0],
  first: (items) => items[0],
  last: (items) => items[items.length - 1],
  uniq: (items) => [...new Set(items)],
  sortedUniq: (items) => lodash.uniq(items),
  sortedIndex: (items, value) => bisect(items, (item) => item < value),
  sortedLastIndex: (items, value) => bisect(items, (item) => item <= value),
  chunk: (items, size = 1) =>
    times(Math.ceil(items.length / size), (at) => items.slice(at * size, (at + 1) * size)),
  countBy(items, key) {
    const groups = Object.entries(groupBy(items, key));
    return Object.fromEntries(groups.map(([name, group]) => [name, group.length]));
  },
  fill: (items, ...rest) => items.fill(...rest),
  flatten: (items) => items.flat(),
  reverse: (items) => items.reverse(),
  cloneDeep: (value) => structuredClone(value),
  isEqual: require("util").isDeepStrictEqual,
  sortBy(items, ...keys) {
    const order = (keys.length > 0 ? keys.flat() : [undefined]).map(by);
    const byKeys = (a, b) => order.reduce((sign, key) => sign || compare(key(a), key(b)), 0);
    return [...items].sort(byKeys);
  },
  range(start, end, step) {
    if (end === undefined) [start, end] = [0, start];
    step ??= start < end ? 1 : -1;
    return times(Math.ceil((end - start) / (step || 1)), (at) => start + at * step);
  },
  memoize(compute, keyOf = (first) => first) {
    const remembering = (...values) => {
      const key = keyOf(...values);
      if (!remembering.cache.has(key)) remembering.cache.set(key, compute(...values));
      return remembering.cache.get(key);
    };
    return Object.assign(remembering, { cache: new Map() });
  },
};

module.exports = lodash;
