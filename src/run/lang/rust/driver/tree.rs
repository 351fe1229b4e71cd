// Follows driver.rs where a function passes trees. The solution may define the type itself.

type SharedNode = std::cell::RefCell<crate::TreeNode>;
type Tree = Option<Rc<SharedNode>>;

impl Call<'_> {
    fn tree(&self, number: i32) -> Tree {
        self.nodes[usize::try_from(number).ok()?].clone().downcast().ok()
    }
}

impl Argument for Tree {
    fn read(call: &mut Call) -> Self {
        let (table, first_number) = (call.table(), call.nodes.len() as i32);
        for row in table[1..].chunks(3) {
            let node = crate::TreeNode { val: row[0], left: None, right: None };
            call.nodes.push(Rc::new(SharedNode::new(node)));
        }
        for (number, row) in (first_number..).zip(table[1..].chunks(3)) {
            let node = call.tree(number).unwrap();
            node.borrow_mut().left = call.tree(row[1]);
            node.borrow_mut().right = call.tree(row[2]);
        }
        call.tree(table[0])
    }
}

impl Output for Tree {
    fn write(&self, reply: &mut String) {
        let mut numbers = std::collections::HashMap::new();
        let mut number = |tree: &Tree, found: &mut Vec<Rc<SharedNode>>| match tree {
            Some(node) => *numbers.entry(Rc::as_ptr(node)).or_insert_with(|| {
                found.push(node.clone());
                found.len() as i32 - 1
            }),
            None => -1,
        };
        let mut found = Vec::new();
        let mut table = vec![number(self, &mut found)];
        while let Some(node) = found.get(table.len() / 3).cloned() {
            let node = node.borrow();
            table.extend([
                node.val,
                number(&node.left, &mut found),
                number(&node.right, &mut found),
            ]);
        }
        write_table("$tree", &table, reply);
    }
}
