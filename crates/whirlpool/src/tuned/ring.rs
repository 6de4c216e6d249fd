//! The queue of instructions, in which a long run of `CYCLE`s costs no more than one.
//!
//! Cycling never reorders: it only moves the front around a ring of the instructions that are left.
//! So a run is an addition, and a Fenwick tree finds the instruction that it ends on.

pub(crate) struct Ring {
    /// Node `n` counts what is left of the positions that end at `n`, as many as its lowest bit is
    /// worth. The padding up to a power of two comes last, so no search ends in it.
    tree: Vec<usize>,
    length: usize,
    /// How many of the instructions that are left are listed before the front one.
    front: usize,
}

impl Ring {
    /// The positions from 0 up to `length`.
    pub fn new(length: usize) -> Self {
        let tree = (0..length.next_power_of_two()).map(|node| node & node.wrapping_neg()).collect();
        Self { tree, length, front: 0 }
    }

    #[cfg(feature = "workbench")]
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Moves the front to the back, `times` times.
    pub fn cycle(&mut self, times: usize) {
        self.front += times;
    }

    /// Puts what is left in its listed order.
    #[cfg(any(test, feature = "workbench"))]
    pub fn sort(&mut self) {
        self.front = 0;
    }

    pub fn pop_front(&mut self) -> Option<usize> {
        self.front = self.front.checked_rem(self.length)?;
        self.length -= 1;
        let (mut position, mut before) = (0, self.front);
        for bit in (0..self.tree.len().ilog2()).rev() {
            let left = &mut self.tree[position + (1 << bit)];
            if *left <= before {
                before -= *left;
                position += 1 << bit;
            } else {
                *left -= 1;
            }
        }
        Some(position)
    }
}

#[test]
fn it_behaves_as_a_deque() {
    use proptest::{collection::vec, prelude::any};
    puzzle_testkit::for_all(300, (1..70usize, vec((0..100usize, any::<bool>()), 70)), |case| {
        let (length, moves) = case;
        let (mut queue, mut deque) = (Ring::new(length), std::collections::VecDeque::new());
        deque.extend(0..length);
        for (cycles, sorts) in moves {
            if sorts {
                queue.sort();
                deque.make_contiguous().sort_unstable();
            }
            queue.cycle(cycles);
            deque.rotate_left(cycles % deque.len().max(1));
            assert_eq!(queue.pop_front(), deque.pop_front());
        }
    });
}
