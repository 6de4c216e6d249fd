//! The order of execution, without a branch on each action.
//!
//! Stepping through the flow costs instructions × flow length when long runs of `CYCLE` are
//! repeated. Such a flow goes through a queue that skips them.

use puzzle_kit::puzzle::Part;

use super::cycles::cycles_before_each_act;
use super::ring::Ring;
use crate::flow::Action;

/// Stepping through this many `CYCLE`s costs about as much as skipping a run of them.
pub(super) const CYCLES_PER_SKIP: usize = 32;

/// The positions of the instructions that part 2 or 3 executes, for a flow that suits the part.
pub(crate) fn order(flow: &[Action], part: Part, count: usize) -> Vec<usize> {
    let moves = moves(flow);
    let acts = moves.iter().filter(|&&is_act| is_act).count();
    if part == Part::Two {
        step(&moves, count, acts.min(count))
    } else if moves.len() - acts <= acts * CYCLES_PER_SKIP {
        step(&moves, count, count)
    } else {
        skip(flow, count)
    }
}

/// All `count` instructions, in a time that does not grow with the runs of `CYCLE`.
fn skip(flow: &[Action], count: usize) -> Vec<usize> {
    let (mut queue, mut order) = (Ring::new(count), Vec::with_capacity(count));
    for times in cycles_before_each_act(flow).take(count) {
        queue.cycle(times);
        order.extend(queue.pop_front());
    }
    order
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
