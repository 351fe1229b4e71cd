class Echo {
    private int total;

    public Echo(int total) { this.total = total; }

    public int echoInt32(int a) { return a; }
    public long echoInt64(long a) { return a; }
    public double echoDecimal(double a) { return a; }
    public boolean echoTruth(boolean a) { return a; }
    public char echoLetter(char a) { return a; }
    public String echoText(String a) { return a; }
    public char[][] echoGrid(char[][] a) { return a; }
    public List<String> echoWords(List<String> a) { return a; }
    public List<List<int[]>> echoDeep(List<List<int[]>> a) { return a; }
    public ListNode echoList(ListNode a) { return a; }
    public TreeNode echoTree(TreeNode a) { return a; }
    public ListNode[] echoLists(ListNode[] a) { return a; }
    public List<TreeNode> echoTrees(List<TreeNode> a) { return a; }

    public void add(int nums[]) { total += Arrays.stream(nums).sum(); }
    public int getTotal() { return total; }
    public boolean isLeft(TreeNode root, TreeNode p) { return root.left == p; }
    public int second(ListNode head) { return head.next.val; }
}
