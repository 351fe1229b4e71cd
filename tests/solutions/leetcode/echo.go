type Echo struct{ total int }

func Constructor(total int) Echo { return Echo{total} }

func (this *Echo) EchoInt32(a int) int { return a }
func (this *Echo) EchoInt64(a int64) int64 { return a }
func (this *Echo) EchoDecimal(a float64) float64 { return a }
func (this *Echo) EchoTruth(a bool) bool { return a }
func (this *Echo) EchoLetter(a byte) byte { return a }
func (this *Echo) EchoText(a string) string { return a }
func (this *Echo) EchoGrid(a [][]byte) [][]byte { return a }
func (this *Echo) EchoWords(a []string) []string { return a }
func (this *Echo) EchoDeep(a [][][]int) [][][]int { return a }
func (this *Echo) EchoList(a *ListNode) *ListNode { return a }
func (this *Echo) EchoTree(a *TreeNode) *TreeNode { return a }
func (this *Echo) EchoLists(a []*ListNode) []*ListNode { return a }
func (this *Echo) EchoTrees(a []*TreeNode) []*TreeNode { return a }

func (this *Echo) Add(nums []int) {
	sort.Ints(nums)
	for _, value := range nums {
		this.total += value
	}
}
func (this *Echo) GetTotal() (total int) { return this.total }
func (this *Echo) IsLeft(root, p *TreeNode) bool { return root.Left == p }
func (this *Echo) Second(head *ListNode) int { return head.Next.Val }
