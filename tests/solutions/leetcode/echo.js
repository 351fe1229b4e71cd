var Echo = function (total) { this.total = total; };

/**
 * @param {number} a
 * @return {number}
 */
Echo.prototype.echoInt32 = function (a) { return a; };
/**
 * @param {number} a
 * @return {number}
 */
Echo.prototype.echoInt64 = function (a) { return a; };
/**
 * @param {number} a
 * @return {number}
 */
Echo.prototype.echoDecimal = function (a) { return a; };
/**
 * @param {boolean} a
 * @return {boolean}
 */
Echo.prototype.echoTruth = function (a) { return a; };
/**
 * @param {character} a
 * @return {character}
 */
Echo.prototype.echoLetter = function (a) { return a; };
/**
 * @param {string} a
 * @return {string}
 */
Echo.prototype.echoText = function (a) { return a; };
/**
 * @param {character[][]} a
 * @return {character[][]}
 */
Echo.prototype.echoGrid = function (a) { return a; };
/**
 * @param {string[]} a
 * @return {string[]}
 */
Echo.prototype.echoWords = function (a) { return a; };
/**
 * @param {number[][][]} a
 * @return {number[][][]}
 */
Echo.prototype.echoDeep = function (a) { return a; };
/**
 * @param {ListNode} a
 * @return {ListNode}
 */
Echo.prototype.echoList = function (a) { return a; };
/**
 * @param {TreeNode} a
 * @return {TreeNode}
 */
Echo.prototype.echoTree = function (a) { return a; };
/**
 * @param {ListNode[]} a
 * @return {ListNode[]}
 */
Echo.prototype.echoLists = function (a) { return a; };
/**
 * @param {TreeNode[]} a
 * @return {TreeNode[]}
 */
Echo.prototype.echoTrees = function (a) { return a; };

Echo.prototype.add = function (nums) { this.total += _.sum(nums); };
Echo.prototype.getTotal = function () { return this.total; };
Echo.prototype.isLeft = (root, p) => root.left === p
Echo.prototype.second = head => head.next.val
