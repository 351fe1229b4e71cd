//! Arithmetic and comparisons, as trees over any kind of leaf.

/// Stands for every number too large to matter. Arithmetic saturates here, far beyond 64 bits.
pub const INFINITY: i128 = 1 << 120;

/// A comparison is 1 when it holds and 0 when not. So `Min` is "and", `Max` is "or", and
/// `AtMost` is "implies".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    /// Rounds down.
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Less,
    AtMost,
    Equal,
    Unequal,
}

impl Op {
    pub fn is_comparison(self) -> bool {
        matches!(self, Op::Less | Op::AtMost | Op::Equal | Op::Unequal)
    }

    /// Dividing by zero gives zero. A rule that divides also says that its divisor is not zero.
    pub fn apply(self, left: i128, right: i128) -> i128 {
        saturate(match self {
            Op::Add => left + right,
            Op::Subtract => left - right,
            Op::Multiply => left.saturating_mul(right),
            Op::Divide | Op::Remainder if right == 0 => 0,
            Op::Divide if left.abs() == INFINITY => left * right.signum(),
            Op::Divide => (left * right.signum()).div_euclid(right.abs()),
            Op::Remainder => left.rem_euclid(right),
            Op::Power if right < 0 && left.abs() != 1 => 0,
            // Past 128 only the exponent's parity still matters.
            Op::Power => left.saturating_pow(right.abs().min(128 + right.abs() % 2) as u32),
            Op::Min => left.min(right),
            Op::Max => left.max(right),
            Op::Less => (left < right).into(),
            Op::AtMost => (left <= right).into(),
            Op::Equal => (left == right).into(),
            Op::Unequal => (left != right).into(),
        })
    }
}

/// Whatever comes near infinity is infinity, so that taking a 64-bit number from it changes
/// nothing.
fn saturate(value: i128) -> i128 {
    const FINITE: i128 = INFINITY >> 10;
    if (-FINITE..=FINITE).contains(&value) { value } else { INFINITY * value.signum() }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tree<L> {
    Number(i128),
    Leaf(L),
    Binary(Op, Box<[Tree<L>; 2]>),
}

impl<L> Tree<L> {
    /// Folds constants.
    pub fn binary(op: Op, left: Tree<L>, right: Tree<L>) -> Tree<L> {
        match (op, left, right) {
            (_, Tree::Number(left), Tree::Number(right)) => Tree::Number(op.apply(left, right)),
            (Op::Add | Op::Subtract, left, Tree::Number(0)) => left,
            (Op::Multiply, left, Tree::Number(1)) => left,
            (_, left, right) => Tree::Binary(op, Box::new([left, right])),
        }
    }

    pub fn with(self, op: Op, right: Tree<L>) -> Tree<L> {
        Tree::binary(op, self, right)
    }

    /// Keeps a leaf and its offset in one form, so that equal offsets are equal trees.
    pub fn plus(self, constant: i128) -> Tree<L>
    where
        L: Clone,
    {
        match self.as_offset() {
            Some((leaf, offset)) => {
                Tree::Leaf(leaf.clone()).with(Op::Add, Tree::Number(offset + constant))
            }
            None => self.with(Op::Add, Tree::Number(constant)),
        }
    }

    pub fn as_number(&self) -> Option<i128> {
        if let Tree::Number(number) = *self { Some(number) } else { None }
    }

    pub fn as_leaf(&self) -> Option<&L> {
        if let Tree::Leaf(leaf) = self { Some(leaf) } else { None }
    }

    pub fn as_binary(&self) -> Option<(Op, &Tree<L>, &Tree<L>)> {
        let Tree::Binary(op, operands) = self else { return None };
        Some((*op, &operands[0], &operands[1]))
    }

    /// The leaf and the constant, if this is no more than their sum.
    pub fn as_offset(&self) -> Option<(&L, i128)> {
        let (base, offset) = match self.as_binary() {
            None => return Some((self.as_leaf()?, 0)),
            Some((Op::Add, Tree::Number(offset), base) | (Op::Add, base, Tree::Number(offset))) => {
                (base, *offset)
            }
            Some((Op::Subtract, base, Tree::Number(offset))) => (base, -offset),
            Some(_) => return None,
        };
        base.as_offset().map(|(leaf, inner)| (leaf, inner + offset))
    }

    /// Every subtree, parents first and then left to right.
    pub fn nodes(&self) -> impl Iterator<Item = &Tree<L>> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            if let Tree::Binary(_, operands) = node {
                pending.extend(operands.iter().rev());
            }
            Some(node)
        })
    }

    pub fn leaves(&self) -> impl Iterator<Item = &L> {
        self.nodes().filter_map(Tree::as_leaf)
    }

    /// Puts a tree in the place of each leaf.
    pub fn replace<M, E>(
        &self,
        replacement: &mut impl FnMut(&L) -> Result<Tree<M>, E>,
    ) -> Result<Tree<M>, E> {
        Ok(match self {
            Tree::Number(number) => Tree::Number(*number),
            Tree::Leaf(leaf) => replacement(leaf)?,
            Tree::Binary(op, operands) => {
                let left = operands[0].replace(replacement)?;
                left.with(*op, operands[1].replace(replacement)?)
            }
        })
    }

    /// `None` if any leaf has no value.
    pub fn evaluate(&self, value_of: &impl Fn(&L) -> Option<i128>) -> Option<i128> {
        match self {
            Tree::Number(number) => Some(*number),
            Tree::Leaf(leaf) => value_of(leaf),
            Tree::Binary(op, operands) => {
                Some(op.apply(operands[0].evaluate(value_of)?, operands[1].evaluate(value_of)?))
            }
        }
    }
}
