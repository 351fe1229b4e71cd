class Echo {
    constructor(private total: number) {}

    echoInt32(a: number): number { return a; }
    echoInt64(a: number): number { return a; }
    echoDecimal(a: number): number { return a; }
    echoTruth(a: boolean): boolean { return a; }
    echoLetter(a: string): string { return a; }
    echoText(a: string): string { return a; }
    echoGrid(a: string[][]): string[][] { return a; }
    echoWords(a: string[]): string[] { return a; }
    echoDeep(a: number[][][]): number[][][] { return a; }
    echoList(a: ListNode | null): ListNode | null { return a; }
    echoTree(a: TreeNode | null): TreeNode | null { return a; }
    echoLists(a: Array<ListNode | null>): Array<ListNode | null> { return a; }
    echoTrees(a: (TreeNode | null)[]): (TreeNode | null)[] { return a; }

    add(nums: number[]): void { this.total += _.sum(nums); }
    getTotal(): number { return this.total; }
    isLeft(root: TreeNode, p: TreeNode): boolean { return root.left === p; }
    second(head: ListNode): number { return head.next.val; }
}
