//! The files that belong to one input. Every command, the snapshots and the benchmarks find them here.
//!
//! | File | What it is |
//! | --- | --- |
//! | `STEM.txt` | The input of each part that has none of its own |
//! | `STEM.partN.txt` | Part N's own input |
//! | `STEM.answers` | The accepted answers. Line N is for part N's input. |

use std::path::{Path, PathBuf};

use crate::puzzle::Part;

/// A family's stem, such as `inputs/rps`.
pub struct Family(pub PathBuf);

impl Family {
    /// The user's own input, below the folder that has `inputs`.
    #[must_use]
    pub fn of_input(root: &Path, puzzle: &str) -> Self {
        Self(root.join("inputs").join(puzzle))
    }

    /// The example, in the folder of a puzzle's crate. `Puzzle::EXAMPLE` is its `.txt`.
    #[must_use]
    pub fn of_example(folder: &Path) -> Self {
        Self(folder.join("src").join("example"))
    }

    /// The file that a part reads, if there is one.
    #[must_use]
    pub fn input(&self, part: Part) -> Option<PathBuf> {
        self.own_input(part).or_else(|| existing(self.shared_path()))
    }

    #[must_use]
    pub fn own_input(&self, part: Part) -> Option<PathBuf> {
        existing(self.own_path(part))
    }

    #[must_use]
    pub fn answers(&self) -> Option<PathBuf> {
        existing(self.0.with_extension("answers"))
    }

    #[must_use]
    pub fn shared_path(&self) -> PathBuf {
        self.0.with_extension("txt")
    }

    #[must_use]
    pub fn own_path(&self, part: Part) -> PathBuf {
        self.0.with_extension(format!("part{part}.txt"))
    }
}

/// The part that a file such as `large.part2.txt` is for.
#[must_use]
pub fn part_of(file: &Path) -> Option<Part> {
    let name = file.file_name()?.to_string_lossy();
    Part::ALL.into_iter().find(|part| name.ends_with(&format!(".part{part}.txt")))
}

/// A link that leads nowhere exists, so that reading it is an error.
fn existing(path: PathBuf) -> Option<PathBuf> {
    path.symlink_metadata().is_ok().then_some(path)
}
