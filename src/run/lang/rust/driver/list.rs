// Follows driver.rs where a function passes linked lists. The solution may define the type itself.

type List = Option<Box<crate::ListNode>>;

impl Argument for List {
    fn read(call: &mut Call) -> Self {
        let table = call.table();
        if table.last() != Some(&-1) {
            refuse("a linked list with a cycle cannot be made of Rust's ListNode".to_owned());
        }
        // No other argument can point into it, but its nodes have numbers all the same.
        call.nodes.resize(call.nodes.len() + table.len() / 2, Rc::new(()));
        let values = table[1..].chunks(2).map(|node| node[0]);
        values.rfold(None, |next, val| Some(Box::new(crate::ListNode { val, next })))
    }
}

impl Output for List {
    fn write(&self, reply: &mut String) {
        let nodes = std::iter::successors(self.as_ref(), |node| node.next.as_ref());
        let mut table: Vec<i32> = (0..).zip(nodes).flat_map(|(at, node)| [at, node.val]).collect();
        table.push(-1);
        write_table("$list", &table, reply);
    }
}
