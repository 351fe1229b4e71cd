use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct Echo {
    total: i32,
}

impl Echo {
    fn new(total: i32) -> Self { Echo { total } }

    fn echo_int32(&self, a: i32) -> i32 { a }
    fn echo_int64(&self, a: i64) -> i64 { a }
    fn echo_decimal(&self, a: f64) -> f64 { a }
    fn echo_truth(&self, a: bool) -> bool { a }
    fn echo_letter(&self, a: char) -> char { a }
    fn echo_text(&self, a: String) -> String { a }
    fn echo_grid(&self, a: Vec<Vec<char>>) -> Vec<Vec<char>> { a }
    fn echo_words(&self, a: Vec<String>) -> Vec<String> { a }
    fn echo_deep(&self, a: Vec<Vec<Vec<i32>>>) -> Vec<Vec<Vec<i32>>> { a }
    fn echo_list(&self, a: Option<Box<ListNode>>) -> Option<Box<ListNode>> { a }
    fn echo_tree(&self, a: Tree) -> Tree { a }
    fn echo_lists(&self, a: Vec<Option<Box<ListNode>>>) -> Vec<Option<Box<ListNode>>> { a }
    fn echo_trees(&self, a: Vec<Tree>) -> Vec<Tree> { a }

    fn add(&mut self, nums: Vec<i32>) { self.total += self.sum_and_count(&nums).0; }
    fn sum_and_count(&self, nums: &[i32]) -> (i32, usize) { (nums.iter().sum(), nums.len()) }
    fn get_total(&self) -> i32 { self.total }
    fn is_left(&self, root: Tree, p: Tree) -> bool {
        Rc::ptr_eq(root.unwrap().borrow().left.as_ref().unwrap(), &p.unwrap())
    }
    fn second(&self, head: Option<Box<ListNode>>) -> i32 { head.unwrap().next.unwrap().val }
}
