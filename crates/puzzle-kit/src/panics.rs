//! A user's solver may panic, as with `todo!()` or an overflow. Only that part then has no answer.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::answer::Answer;
use crate::puzzle::NoAnswer;

/// Holds the panic's message.
#[derive(Debug, thiserror::Error)]
#[error("it panicked: {0}")]
pub struct Panicked(pub String);

/// Gives a panic's message as the reason that there is no answer.
pub fn as_no_answer(solve: &dyn Fn() -> Result<Answer, NoAnswer>) -> Result<Answer, NoAnswer> {
    catch_unwind(AssertUnwindSafe(solve)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());
        Err(Panicked(message.unwrap_or("no message").to_owned()).into())
    })
}
