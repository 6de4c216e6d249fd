//! What shows that the sandbox may have stopped a program, and what to tell the user then.

use std::sync::atomic::{AtomicBool, Ordering};

/// Words on stderr or in an exit status, in lower case, and the advice that they call for.
const SIGNS: [(&str, &str); 3] = [
    (
        "denied|not permitted|eacces|name resolution|resolve host|getaddrinfo",
        "The sandbox forbids the network, and writing outside your project's copy. If a step of your \
         program does that, remove it, or add --no-sandbox if it is harmless to repeat (submitting an \
         answer is not).",
    ),
    (
        "memoryerror|out of memory|memory exhausted|not enough memory|insufficient memory|bad_alloc|\
         memory allocation|allocation failed|cannot allocate|failed to allocate|unable to allocate|\
         commit_memory|can't start new thread",
        "On Linux, the sandbox limits a process to a sixth of the machine's memory. Look for a loop that \
         never ends, or add --no-sandbox if your program needs more.",
    ),
    (
        "file too large|file size limit|sigxfsz|exit status: 153",
        "The sandbox limits a file to 1 GiB. Look for a loop that never ends, or add --no-sandbox if \
         your program needs more.",
    ),
];

/// Which of the signs any run has shown.
#[derive(Default)]
pub struct Signs([AtomicBool; SIGNS.len()]);

impl Signs {
    pub fn look_in(&self, line: &str) {
        let line = line.to_ascii_lowercase();
        for ((words, _), is_seen) in SIGNS.iter().zip(&self.0) {
            is_seen.fetch_or(words.split('|').any(|word| line.contains(word)), Ordering::Relaxed);
        }
    }

    pub fn advice(&self) -> Vec<&'static str> {
        let seen = SIGNS.iter().zip(&self.0).filter(|(_, is_seen)| is_seen.load(Ordering::Relaxed));
        seen.map(|(&(_, advice), _)| advice).collect()
    }
}
