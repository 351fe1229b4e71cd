class Echo:
    def __init__(self, total: int):
        self.total = total

    def echoInt32(self, a: int) -> int: return a
    def echoInt64(self, a: int) -> int: return a
    def echoDecimal(self, a: float) -> float: return a
    def echoTruth(self, a: bool) -> bool: return a
    def echoLetter(self, a: str) -> str: return a
    def echoText(self, a: str) -> str: return a
    def echoGrid(self, a: List[List[str]]) -> List[List[str]]: return a
    def echoWords(self, a: List[str]) -> List[str]: return a
    def echoDeep(self, a: List[List[List[int]]]) -> List[List[List[int]]]: return a
    def echoList(self, a: Optional[ListNode]) -> Optional[ListNode]: return a
    def echoTree(self, a: Optional[TreeNode]) -> Optional[TreeNode]: return a
    def echoLists(self, a: List[Optional[ListNode]]) -> List[Optional[ListNode]]: return a
    def echoTrees(self, a: List[Optional[TreeNode]]) -> List[Optional[TreeNode]]: return a

    def add(self, nums: List[int]) -> None: self.total += sum(nums)
    def getTotal(self) -> int: return self.total
    def isLeft(self, root: 'TreeNode', p: 'TreeNode') -> bool: return root.left is p
    def second(self, head: ListNode) -> int: return head.next.val
