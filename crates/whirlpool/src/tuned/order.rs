//! The order of execution, in time near linear in the input.
//!
//! While `ACT`s are frequent, the queue is stepped through without a branch. When long runs of
//! `CYCLE` are repeated, that would cost instructions × flow length. But cycling only moves the
//! front around a ring of the instructions that are left, so a run is an addition, and a Fenwick
//! tree finds the instruction that it ends on.

use crate::flow::{Action, Passes};

/// Stepping through this many `CYCLE`s costs about as much as one search of the tree.
pub(super) const CYCLES_PER_SEARCH: usize = 32;

/// As `flow::order`.
pub(crate) fn order(flow: &[Action], passes: Passes, count: usize) -> Vec<usize> {
    let moves = moves(flow);
    let acts = moves.iter().filter(|&&is_act| is_act).count();
    match passes {
        Passes::One => step(&moves, count, acts.min(count)),
        Passes::UntilEmpty if moves.len() - acts <= acts * CYCLES_PER_SEARCH => {
            step(&moves, count, count)
        }
        Passes::UntilEmpty => skip(&moves, count),
    }
}

/// The flow without its `TAKE`s: true for `ACT`, false for `CYCLE`.
fn moves(flow: &[Action]) -> Vec<bool> {
    let (mut moves, mut length) = (vec![false; flow.len()], 0);
    for &action in flow {
        moves[length] = action == Action::Act;
        length += usize::from(action != Action::Take);
    }
    moves.truncate(length);
    moves
}

/// The first `wanted` instructions. Each move writes the front both to the order and to the back
/// of the queue, and only one of the two grows.
fn step(moves: &[bool], count: usize, wanted: usize) -> Vec<usize> {
    let mut ring: Vec<_> = (0..count.next_power_of_two()).collect();
    let mask = ring.len() - 1;
    let (mut order, mut executed) = (vec![0; wanted], 0);
    for (front, &is_act) in moves.iter().cycle().enumerate() {
        let Some(next) = order.get_mut(executed) else { break };
        *next = ring[front & mask];
        ring[(front + count - executed) & mask] = *next;
        executed += usize::from(is_act);
    }
    order
}

fn skip(moves: &[bool], count: usize) -> Vec<usize> {
    let mut runs: Vec<_> = moves.split(|&is_act| is_act).map(<[bool]>::len).collect();
    // The run after the last `ACT` joins the first run, from the second pass on.
    let trailing = runs.pop().unwrap_or(0);
    let mut queue = Remaining::all(count);
    let mut front = 0;
    let runs = (0..count).zip(runs.iter().enumerate().cycle());
    runs.map(|(executed, (at, run))| {
        let cycles = run + if at == 0 && executed > 0 { trailing } else { 0 };
        front = (front + cycles) % (count - executed);
        queue.remove(front)
    })
    .collect()
}

/// A Fenwick tree that counts the instructions which are left.
struct Remaining(Vec<usize>);

impl Remaining {
    /// Padded to a power of two. The padding comes last, so no search ends in it.
    fn all(count: usize) -> Self {
        Self((0..count.next_power_of_two()).map(|node| node & node.wrapping_neg()).collect())
    }

    /// Removes the instruction that has `rank` others before it, and returns its position.
    fn remove(&mut self, mut rank: usize) -> usize {
        let mut position = 0;
        for bit in (0..self.0.len().ilog2()).rev() {
            let left = &mut self.0[position + (1 << bit)];
            if *left <= rank {
                rank -= *left;
                position += 1 << bit;
            } else {
                *left -= 1;
            }
        }
        position
    }
}
