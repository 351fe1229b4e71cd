//! Why an answer is right, as data that `render` turns into text, JSON or Graphviz.

/// The position that a dead end or a bare square leads to.
pub const NOWHERE: i32 = -1;

/// Where a square of an `n` by `n` board is written: its row from the top, and its column.
pub fn board_cell(square: usize, n: usize) -> (usize, usize) {
    let (level, step) = (square / n, square % n);
    (n - 1 - level, if level % 2 == 0 { step } else { n - 1 - step })
}

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// A few sentences, each bounded in length however large the case is.
    pub reasons: Vec<String>,
    pub figure: Option<Figure>,
    /// Evidence that a script can replay, numbered as the input is.
    pub witness: serde_json::Value,
    /// The walks to highlight in the case's graph, as positions from 0.
    pub trails: Vec<Vec<u32>>,
}

#[derive(Clone, Debug)]
pub enum Figure {
    Strip(Strip),
    /// Each square's snake or ladder, and the squares that the route touches.
    Board {
        side: usize,
        jumps: Vec<i32>,
        touched: Vec<u32>,
    },
    Forest(Forest),
}

impl Figure {
    /// The largest `n` worth drawing.
    const MOST: usize = 20;

    pub fn if_small(n: usize, draw: impl FnOnce() -> Figure) -> Option<Figure> {
        (n <= Figure::MOST).then(draw)
    }
}

/// A column per position, with the hops of a route below.
#[derive(Clone, Debug, Default)]
pub struct Strip {
    pub rows: Vec<(&'static str, Vec<String>)>,
    pub route: Vec<u32>,
    /// The positions that cannot be reached.
    pub walled_off: Vec<u32>,
}

impl Strip {
    pub fn row<T: ToString>(
        mut self,
        name: &'static str,
        cells: impl IntoIterator<Item = T>,
    ) -> Strip {
        self.rows.push((name, cells.into_iter().map(|cell| cell.to_string()).collect()));
        self
    }
}

/// Trees that hang from cycles, dead ends or a chosen root.
#[derive(Clone, Debug)]
pub struct Forest {
    pub labels: Vec<String>,
    /// Each node's parent. It is ignored for a root.
    pub parents: Vec<i32>,
    pub groves: Vec<Grove>,
}

#[derive(Clone, Debug)]
pub struct Grove {
    pub heading: String,
    pub roots: Vec<u32>,
}

/// An input as nodes and moves, numbered from 0.
pub struct Graph {
    pub name: &'static str,
    pub is_directed: bool,
    /// The label of node 0.
    pub first: usize,
    /// For each node, the value worth showing beside its label.
    pub values: Vec<Option<i32>>,
    pub arcs: Vec<(usize, usize)>,
}
