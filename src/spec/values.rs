//! The values that a field may take within its bounds.

/// They are numbered in ascending order. Drawing a rank rather than a value never misses.
#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    All,
    /// Those that leave `remainder` when divided by `modulus`.
    Stepped {
        modulus: i128,
        remainder: i128,
    },
    /// Ascending, and never empty.
    Listed(Vec<i64>),
}

impl Values {
    pub fn listed(values: impl IntoIterator<Item = i64>) -> Values {
        let mut values: Vec<i64> = values.into_iter().collect();
        values.sort_unstable();
        values.dedup();
        Values::Listed(values)
    }

    /// The rank of the least value that is not below `bound`.
    pub fn rank(&self, bound: i128) -> i128 {
        match self {
            Values::All => bound,
            Values::Stepped { modulus, remainder } => -(remainder - bound).div_euclid(*modulus),
            Values::Listed(values) => {
                values.partition_point(|&value| i128::from(value) < bound) as i128
            }
        }
    }

    pub fn at(&self, rank: i128) -> i128 {
        match self {
            Values::All => rank,
            Values::Stepped { modulus, remainder } => rank * modulus + remainder,
            Values::Listed(values) => {
                values[rank.clamp(0, values.len() as i128 - 1) as usize].into()
            }
        }
    }

    pub fn contains(&self, value: i128) -> bool {
        self.at(self.rank(value)) == value
    }
}
