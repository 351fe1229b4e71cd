// What LeetCode supplies to JavaScript unasked: the installed package if there is one, or else a
// stand-in for its common part.
"use strict";
const containers = require("./containers.cjs");

// What LeetCode has, and the stand-ins or an older Node do not.
const OTHER_CONTAINERS = [
  "AvlTree", "BinarySearchTree", "Trie", "LinkedList", "DoublyLinkedList", "Graph", "DirectedGraph",
  "EnhancedSet",
];
const RECENT_METHODS = [
  "groupBy", "union", "intersection", "difference", "symmetricDifference", "isSubsetOf",
  "isSupersetOf", "isDisjointFrom", "toSorted", "toReversed", "toSpliced", "findLast",
];

class Missing extends Error {}

function ListNode(val = 0, next = null) {
  Object.assign(this, { val, next });
}

function TreeNode(val = 0, left = null, right = null) {
  Object.assign(this, { val, left, right });
}

function standIn(packageName) {
  const isContainers = packageName.startsWith("@datastructures-js/");
  if (!isContainers && packageName !== "lodash") return undefined;
  const known = isContainers ? containers : require("./lodash.cjs");
  const refuse = (member) => {
    throw new Missing(`it uses ${member}, which needs the package ${packageName} to be installed`);
  };
  // A module system may probe for these.
  const isProbe = (member) => typeof member !== "string" || ["__esModule", "then"].includes(member);
  return new Proxy(isContainers ? known : () => refuse("a chain"), {
    get: (_, member) => known[member] ?? (isProbe(member) ? undefined : refuse(member)),
    ownKeys: () => Object.keys(known),
    getOwnPropertyDescriptor: (_, member) => Object.getOwnPropertyDescriptor(known, member),
  });
}

// Sets the globals, which a solution's own names may shadow, and returns its `require`.
function supply(requireBeside) {
  const requireOrStandIn = (packageName) => {
    try {
      return requireBeside(packageName);
    } catch (error) {
      const found = standIn(packageName);
      if (!found) throw error;
      return found;
    }
  };
  let lodash;
  Object.defineProperty(globalThis, "_", {
    get: () => (lodash ??= requireOrStandIn("lodash")),
    set: (own) => (lodash = own),
  });
  Object.assign(globalThis, containers, { ListNode, TreeNode });
  return requireOrStandIn;
}

// If this error is for want of something that LeetCode has, says what.
function whatIsMissing(error) {
  const message = String(error?.message);
  if (error instanceof Missing) return message;
  const container = OTHER_CONTAINERS.find((name) => message === `${name} is not defined`);
  if (container) return `it uses ${container} of @datastructures-js, which LeetCode has`;
  if (/^The requested module '(lodash|@datastructures-js)/.test(message)) {
    return `it needs a package that LeetCode has to be installed: ${message}`;
  }
  const isOld = parseInt(process.versions.node) < 22;
  const method = RECENT_METHODS.find((name) => message.includes(`.${name} is not a function`));
  return isOld && method && `it uses ${method}, which LeetCode has and this Node is too old for`;
}

module.exports = { supply, whatIsMissing };
