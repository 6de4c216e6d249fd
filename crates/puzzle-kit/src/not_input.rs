//! Files that are not a puzzle input at all.

use crate::characters::is_line_end;
use crate::error::{ErrorKind, Reason};

const SAVE_AS_TEXT: &str = "save it as UTF-8, in plain text";

/// How files start that are not plain text.
const SIGNATURES: [(&[u8], &str, &str); 5] = [
    (b"\0GITCRYPT", "encrypted with git-crypt", "run `git-crypt unlock`, or use your own input"),
    (b"{\\rtf", "rich text (RTF)", SAVE_AS_TEXT),
    (b"%PDF", "a PDF document", SAVE_AS_TEXT),
    (b"PK\x03\x04", "a zipped spreadsheet, document or folder", SAVE_AS_TEXT),
    (b"\xd0\xcf\x11\xe0", "an Office spreadsheet or document", SAVE_AS_TEXT),
];

/// What servers send in place of an input, in lower case.
const SERVER_NOTICES: [&str; 11] = [
    "log in",
    "logged in",
    "before it unlocks",
    "bad request",
    "unauthorized",
    "forbidden",
    "not found",
    "too many requests",
    "internal server error",
    "bad gateway",
    "service unavailable",
];

const LONGEST_NOTICE: usize = 300;

pub(crate) fn not_text(what: &str) -> Reason {
    with_hint(what, SAVE_AS_TEXT)
}

fn with_hint(what: &str, hint: &'static str) -> Reason {
    Reason::new(ErrorKind::NotText, format!("this is not plain text: it is {what}"), hint)
}

/// Recognises a file by its first bytes.
pub(crate) fn by_signature(bytes: &[u8]) -> Option<Reason> {
    let (_, what, hint) = SIGNATURES.iter().find(|(start, ..)| bytes.starts_with(start))?;
    Some(with_hint(what, hint))
}

/// Recognises a file by the line at which it was refused, so that valid files are not slowed down.
pub(crate) fn by_refused_line(from_line: &str, is_first_data: bool) -> Option<Reason> {
    let line: String = from_line.chars().take(200).take_while(|&c| !is_line_end(c)).collect();
    if let Some(reason) = by_signature(line.trim().as_bytes()) {
        return Some(reason);
    }
    if line.contains('\0') {
        return Some(not_text("binary"));
    }
    // What a server sends takes the place of the whole input, so it never comes after data.
    if is_first_data { failed_download(&line) } else { None }
}

/// Recognises what a grammar for any line would accept: a web page, or one short line with a notice.
#[inline]
pub(crate) fn by_whole_data(data: &[u8]) -> Option<Reason> {
    let starts_with =
        |tag: &[u8]| data.get(..tag.len()).is_some_and(|own| own.eq_ignore_ascii_case(tag));
    if starts_with(b"<!doctype") || starts_with(b"<html") {
        return failed_download("<html");
    }
    // Other data that starts with `<` may be arrows.
    let is_short = data.len() <= LONGEST_NOTICE && !starts_with(b"<");
    let line = is_short.then(|| str::from_utf8(data))?.ok()?.trim_end();
    if line.contains(is_line_end) { None } else { failed_download(line) }
}

fn failed_download(line: &str) -> Option<Reason> {
    let (before_comment, _) = line.split_once('#').unwrap_or((line, ""));
    let line = before_comment.trim().to_ascii_lowercase();
    let is_tag = |rest: &str| rest.starts_with(|c: char| c.is_alphabetic() || "!?".contains(c));
    let what = if line.strip_prefix('<').is_some_and(is_tag) {
        "a web page"
    } else if SERVER_NOTICES.iter().any(|notice| line.contains(notice)) {
        "a notice from the server"
    } else {
        return None;
    };
    let cause = format!("the download failed: this is {what}, not a puzzle input");
    let hint = "log in to the puzzle's site, and save the input again";
    Some(Reason::new(ErrorKind::FailedDownload, cause, hint))
}
