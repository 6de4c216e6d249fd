//! Turns a program's output into answers, with [`read`].
//!
//! | Module | Its question |
//! | --- | --- |
//! | `layout` | Which lines of different runs are the same line? |
//! | `table` | Which number is at each place, in each run? |
//! | `candidate` | Which of those columns could be an answer, and how well does each fit each part? |
//! | `answers` | Which column is each part's? |
//! | `doubts` | Could another line be meant? |

mod answers;
mod candidate;
mod doubts;
mod layout;
mod table;

pub(super) use answers::{Answers, read};
pub(super) use doubts::Doubt;
pub(super) use table::{Column, Place};
