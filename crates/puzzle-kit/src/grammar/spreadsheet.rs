//! What a spreadsheet leaves in a cell in place of a plain value.

use super::outcome::Unread;
use crate::characters::{is_invisible, is_line_end, skip_while};
use crate::error::{ErrorKind, Reason};
use crate::excerpt::describe;

/// Error values in English and some other languages. They are listed, since `#TODO!` is a comment.
const ERRORS: &str = "#N/A #VALUE! #REF! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! \
    #FIELD! #BLOCKED! #BUSY! #CONNECT! #UNKNOWN! #GETTING_DATA #NV #WERT! #BEZUG! #ZAHL! #VALEUR! \
    #NOM? #NOMBRE! #N/D #¡VALOR! #¡REF! #¡DIV/0! #¿NOMBRE? #¡NUM! #VALOR! #NOME? #NÚM! #VALORE! \
    #RIF! #N/B #WAARDE! #VERW! #NAAM? #DEEL/0! #GETAL! #Н/Д #ЗНАЧ! #ССЫЛКА! #ДЕЛ/0! #ИМЯ? #ЧИСЛО!";

/// Whether `input` starts with an error value, or with the `#####` of a column that is too narrow.
/// The latter needs a separator beside it, since a line of `#`s is also a comment.
pub(super) fn is_error(input: Unread<'_>, follows_separator: bool) -> bool {
    let rest = skip_while(input, |c| !(c.is_whitespace() || is_invisible(c) || ",;\"".contains(c)));
    let word = &input[..input.len() - rest.len()];
    if word.len() < 3 || word.iter().any(|&byte| byte != b'#') {
        return ERRORS.split(' ').any(|error| error.as_bytes().eq_ignore_ascii_case(word));
    }
    match skip_while(rest, |c| c == ' ' || c == '"') {
        [b'\t' | b',' | b';', ..] => true,
        rest => follows_separator && (rest.is_empty() || skip_while(rest, is_line_end) != rest),
    }
}

/// Why the cell at which a line was refused is not a value, if a spreadsheet is to blame.
pub(crate) fn bad_cell(at: Unread<'_>) -> Option<Reason> {
    let quoted = at.strip_prefix(b"\"");
    let cell = quoted.unwrap_or(at);
    let after_digits = skip_while(cell, |c| c.is_ascii_digit());
    let next_group = skip_while(after_digits, |c| ",;'".contains(c) || c.is_whitespace());
    if is_error(cell, true) {
        let cause = format!("{} is a spreadsheet's error, not a value or a comment", describe(at));
        let hint = "fix the cell, or widen its column, and export the sheet again";
        Some(Reason::new(ErrorKind::Unexpected, cause, hint))
    } else if matches!(at, [b',' | b';', ..] | [b'"', b'"', ..]) {
        let hint = "separators may pad the end of a line, but no value may be missing before one";
        Some(Reason::new(ErrorKind::Unexpected, "expected a value, found an empty cell", hint))
    } else if quoted.is_some()
        && after_digits.len() < cell.len()
        && next_group.first().is_some_and(u8::is_ascii_digit)
    {
        let cause =
            "this cell is ambiguous: it could be several numbers, or one with grouped digits";
        let hint = "give each number a cell of its own, with nothing between its digits";
        Some(Reason::new(ErrorKind::Ambiguous, cause, hint))
    } else {
        None
    }
}
