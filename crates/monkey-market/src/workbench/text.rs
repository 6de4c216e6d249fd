//! A market as the puzzle's site writes it.

pub(super) fn write(secrets: impl IntoIterator<Item = impl ToString>) -> String {
    secrets.into_iter().map(|secret| secret.to_string() + "\n").collect()
}
