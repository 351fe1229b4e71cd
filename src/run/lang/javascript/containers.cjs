// Stand-ins for the containers of @datastructures-js, which LeetCode supplies unasked.
"use strict";

class Deque {
  #items = new Map();
  #first = 0;
  constructor(items = []) { for (const item of items) this.pushBack(item); }
  static fromArray(items) { return new this(items); }
  clone() { return new this.constructor(this.toArray()); }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  front() { return this.#items.get(this.#first) ?? null; }
  back() { return this.#items.get(this.#first + this.size() - 1) ?? null; }
  pushBack(item) { this.#items.set(this.#first + this.size(), item); return this; }
  pushFront(item) { this.#items.set(--this.#first, item); return this; }
  popBack() { return this.#take(this.#first + this.size() - 1); }
  popFront() { return this.#take(this.#first++); }
  toArray() {
    return Array.from({ length: this.size() }, (_, at) => this.#items.get(this.#first + at));
  }
  #take(place) {
    const item = this.#items.get(place) ?? null;
    this.#items.delete(place);
    return item;
  }
  clear() { this.#items.clear(); }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  push(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
  contains(sought) {
    return this.toArray().some(typeof sought === "function" ? sought : (item) => item === sought);
  }
}

class Stack extends Deque {
  push(item) { return this.pushBack(item); }
  pop() { return this.popBack(); }
  peek() { return this.back(); }
}

class PriorityQueue {
  #heap = [];
  #compare;
  constructor(compare, items = []) {
    this.#compare = compare.compare ?? compare;
    for (const item of items) this.enqueue(item);
  }
  static fromArray(items, order) { return new this(order, items); }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  front() { return this.#heap[0] ?? null; }
  toArray() { return [...this.#heap].sort(this.#compare); }
  back() {
    const later = (one, other) => (this.#compare(other, one) > 0 ? other : one);
    return this.#heap.reduce(later, this.front());
  }
  contains(matches) { return this.#heap.some((item) => matches(item)); }
  clear() { this.#heap = []; }
  // A sorted array is a heap.
  fix() { this.#heap = this.toArray(); return this; }
  remove(matches) {
    const [kept, removed] = [[], []];
    for (const item of this.toArray()) (matches(item) ? removed : kept).push(item);
    this.#heap = kept;
    return removed;
  }
  *[Symbol.iterator]() { while (!this.isEmpty()) yield this.dequeue(); }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (let parent; at > 0; at = parent) {
      parent = (at - 1) >> 1;
      if (!(this.#compare(heap[parent], item) > 0)) break;
      heap[at] = heap[parent];
    }
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.#heap, front = this.front(), last = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
    return front;
  }
}

class Heap extends PriorityQueue {
  static heapify(items, order) { return new this(order, items); }
  insert(item) { return this.enqueue(item); }
  extractRoot() { return this.dequeue(); }
  root() { return this.front(); }
  top() { return this.front(); }
  leaf() { return this.back(); }
}

// These order by a key, which is the item itself unless one is given.
const byKey = (Base, sign) => class extends Base {
  constructor(order, items) {
    if (Array.isArray(order)) [order, items] = [items, order];
    const key = order ?? ((item) => item);
    super(key.compare ?? ((a, b) => (key(a) > key(b) ? sign : -sign)), items);
  }
};

module.exports = {
  Deque, Queue, Stack, PriorityQueue, Heap,
  MinPriorityQueue: byKey(PriorityQueue, 1),
  MaxPriorityQueue: byKey(PriorityQueue, -1),
  MinHeap: byKey(Heap, 1),
  MaxHeap: byKey(Heap, -1),
};
