//! Arithmetic as a map `x -> times * x + plus`. 2^30 divides 2^32, so everything can wrap as `u32`,
//! and cells need reducing only when they are read.
//!
//! `ADD 4` is `x -> x + 4`, and `MULTIPLY 3` is `x -> 3x`. One after the other they are `x -> 3x + 12`,
//! which turns 1, 2 and 5 into 15, 18 and 27. So does `MULTIPLY 3` and then `ADD 12`: that is how
//! `ADD 4` moves behind a later instruction, which lets every `ALL` run first.

use std::hint::select_unpredictable;

use crate::instruction::Operator;

#[derive(Clone, Copy)]
pub(super) struct Map {
    pub times: u32,
    pub plus: u32,
}

impl Map {
    pub const IDENTITY: Self = Self { times: 1, plus: 0 };

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "everything wraps as `u32`")]
    pub fn new(operator: Operator, amount: u64) -> Self {
        let amount = amount as u32;
        let scales = operator == Operator::Multiply;
        let signed = select_unpredictable(operator == Operator::Add, amount, amount.wrapping_neg());
        Self {
            times: select_unpredictable(scales, amount, 1),
            plus: select_unpredictable(scales, 0, signed),
        }
    }

    #[inline]
    pub fn apply(self, cell: u32) -> u32 {
        self.times.wrapping_mul(cell).wrapping_add(self.plus)
    }

    /// This map and then `later`.
    #[inline]
    pub fn then(self, later: Self) -> Self {
        Self { times: later.times.wrapping_mul(self.times), plus: later.apply(self.plus) }
    }

    /// The map which, run after `later`, has the effect that this one had before it.
    #[inline]
    pub fn moved_behind(self, later: Self) -> Self {
        let plus = later.apply(self.plus).wrapping_sub(self.times.wrapping_mul(later.plus));
        Self { plus, ..self }
    }
}
