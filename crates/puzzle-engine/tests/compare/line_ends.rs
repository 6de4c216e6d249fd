//! Programs that are right, except with the line ends of the user's input.

use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_engine::compare::{Compared, LineEnds};

use crate::{MISTYPED, Printed, TWO, both, fill, own_input, rps, run};

/// The user's input has this line end, and `ending` after its last word.
fn saved_as(line_end: &str, ending: &str, program: impl Fn(&str) -> Printed + Sync) -> Compared {
    let mut file = own_input("rps");
    let text = String::from_utf8(file.bytes).unwrap();
    file.bytes = (text.trim().replace('\n', line_end) + ending).into();
    run("rps", &file, None, program)
}

/// Splits at `line_end`, and ends as `otherwise` if a piece is no round.
fn splitting(line_end: &str, otherwise: Printed) -> impl Fn(&str) -> Printed + Sync {
    move |guide| {
        let is_read = guide.split(line_end).all(|line| line.len() == 3);
        if is_read { Ok(both(guide)) } else { otherwise.clone() }
    }
}

#[test]
fn the_first_form_that_works_is_named() {
    let crash = || Err((String::new(), "KeyError at 15:12".to_owned()));
    let drops_last = |guide: &str| Ok(both(guide.rsplit_once('\n').unwrap_or_default().0));
    for (compared, works, usual) in [
        (saved_as("\n", "\n", splitting("\n", crash())), "no final newline", "a final newline"),
        (
            saved_as("\n", "\n", splitting("\n", Ok("NaN".into()))),
            "no final newline",
            "a final newline",
        ),
        (saved_as("\n", "", drops_last), "a final newline", "no final newline"),
        (saved_as("\r\n", "", splitting("\n", crash())), "LF line ends", "CRLF line ends"),
        (
            saved_as("\n", "\n", splitting("\r\n", Ok("0\n0".into()))),
            "CRLF line ends and no final newline",
            "LF line ends and a final newline",
        ),
    ] {
        let hint = compared.finding.unwrap().hint.unwrap();
        assert!(hint.contains(&format!("has {works}. The cases have {usual},")), "{hint}");
    }
}

#[test]
fn no_form_is_named_if_none_helps() {
    let finding = rps(|guide| Ok(fill("<1>\n<2>", guide, MISTYPED))).finding.unwrap();
    assert_eq!((finding.line_ends, finding.hint), (LineEnds::NoCause, None));
}

#[test]
fn a_right_program_or_one_that_hangs_is_given_no_other_form() {
    for hangs in [false, true] {
        let others = AtomicUsize::new(0);
        rps(|guide| {
            others.fetch_add(
                usize::from(guide.contains('\r') || !guide.ends_with('\n')),
                Ordering::Relaxed,
            );
            if hangs { Err(Default::default()) } else { Ok(fill("<1>\n<2>", guide, TWO)) }
        });
        assert_eq!(others.into_inner(), 0);
    }
}
