class Echo {
    int total;

public:
    Echo(int total) : total{total} {}

    int echoInt32(int a) { return a; }
    long long echoInt64(long long a) { return a; }
    double echoDecimal(double a) { return a; }
    bool echoTruth(bool a) { return a; }
    char echoLetter(char a) { return a; }
    string echoText(string a) { return a; }
    vector<vector<char>> echoGrid(vector<vector<char>>& a) { return a; }
    vector<string> echoWords(vector<string>& a) { return a; }
    vector<vector<vector<int>>> echoDeep(vector<vector<vector<int>>>& a) { return a; }
    ListNode* echoList(ListNode* a) { return a; }
    TreeNode* echoTree(TreeNode* a) { return a; }
    vector<ListNode*> echoLists(vector<ListNode*>& a) { return a; }
    vector<TreeNode*> echoTrees(vector<TreeNode*>& a) { return a; }

    void add(const vector<int>& nums) {
        auto from = [&](this auto&& from, size_t at) -> int {
            return at < nums.size() ? nums[at] + from(at + 1) : 0;
        };
        auto count = [&](this auto&& count, int rest) {
            if (rest > 0) total++, count(rest - 1);
        };
        count(from(0));
    }
    int getTotal() const { return total; }
    bool isLeft(TreeNode* root, TreeNode* p) { return root->left == p; }
    int second(ListNode* head) { return head->next->val; }
};
