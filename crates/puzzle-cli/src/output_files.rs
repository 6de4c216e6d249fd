//! Writes the files that a user asks for, and loses none that they have.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Fails if anything has this name, even a link that leads nowhere, or if it cannot be written.
pub fn ensure_creatable(path: &Path) -> Result<()> {
    ensure!(path.symlink_metadata().is_err(), "{} exists; choose a new name", path.display());
    create(path, &[])?;
    Ok(fs::remove_file(path)?)
}

/// Writes a file that does not exist yet.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    let written = File::create_new(path)
        .and_then(|mut file| file.write_all(content).inspect_err(|_| _ = fs::remove_file(path)));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Fails if a picture written here would destroy something else.
pub fn ensure_replaceable_by_svg(path: &Path) -> Result<()> {
    if !path.metadata().is_ok_and(|found| holds_data(&found)) {
        return Ok(());
    }
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        is_svg(&String::from_utf8_lossy(&start)),
        "{} exists and is not an SVG, so --svg will not replace it; to read it, pass it as the FILE",
        path.display()
    );
    Ok(())
}

/// Writes a picture. An old one is replaced in one step, so that a failure leaves it whole.
pub fn write_svg(path: &Path, svg: &str) -> Result<()> {
    ensure_replaceable_by_svg(path)?;
    let written = match path.metadata() {
        Ok(old) if holds_data(&old) => replace(path, svg, old.permissions()),
        Err(_) if !path.is_symlink() => return create(path, svg.as_bytes()),
        // A device, a pipe or an empty file has nothing to lose.
        _ => fs::write(path, svg),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn holds_data(metadata: &fs::Metadata) -> bool {
    metadata.is_file() && metadata.len() > 0
}

fn replace(path: &Path, content: &str, permissions: fs::Permissions) -> io::Result<()> {
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // A link stays a link.
    let path = path.canonicalize()?;
    let mut new = NamedTempFile::new_in(path.with_file_name(""))?;
    new.write_all(content.as_bytes())?;
    new.as_file().set_permissions(permissions)?;
    new.as_file().sync_all()?;
    Ok(new.persist(path).map(drop)?)
}

/// Whether the first element is `<svg`, after any declaration, document type and comments.
fn is_svg(start: &str) -> bool {
    let start = start.trim_start_matches('\u{feff}').trim_start();
    let prologue = [("<?", "?>"), ("<!--", "-->"), ("<!DOCTYPE svg", ">")];
    match prologue.iter().find_map(|(open, close)| start.strip_prefix(open)?.split_once(close)) {
        Some((_, rest)) => is_svg(rest),
        None => start.starts_with("<svg"),
    }
}

#[test]
fn an_svg_is_told_by_its_first_element() {
    assert!(is_svg("\u{feff}<?xml version='1.0'?>\n<!-- a > b -->\n<!DOCTYPE svg PUBLIC>\n<svg/>"));
    for other in ["A Y\n", "<!DOCTYPE html><svg/>", "<?xml?><html><svg/>", "# <svg>\nA Y"] {
        assert!(!is_svg(other), "{other}");
    }
}
