//! The queue as a collection. What the flow does to it is in `rules`.

use std::collections::{VecDeque, vec_deque};

use crate::instruction::Instruction;

/// The instructions that wait to be executed in parts 2 and 3. Make one with `collect`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Queue(pub(crate) VecDeque<Instruction>);

impl Queue {
    /// The instructions, from the front to the back.
    #[must_use]
    pub fn iter(&self) -> vec_deque::Iter<'_, Instruction> {
        self.0.iter()
    }

    /// How many instructions are left.
    #[must_use]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no instruction is left.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<Instruction> for Queue {
    fn from_iter<I: IntoIterator<Item = Instruction>>(instructions: I) -> Self {
        Self(instructions.into_iter().collect())
    }
}

/// Adds instructions at the back.
impl Extend<Instruction> for Queue {
    fn extend<I: IntoIterator<Item = Instruction>>(&mut self, instructions: I) {
        self.0.extend(instructions);
    }
}

impl IntoIterator for Queue {
    type Item = Instruction;
    type IntoIter = vec_deque::IntoIter<Instruction>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Queue {
    type Item = &'a Instruction;
    type IntoIter = vec_deque::Iter<'a, Instruction>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
