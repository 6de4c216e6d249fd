//! `site`: builds the page as one file, and tests it in a browser.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use puzzle_cli::status::Status;
use puzzle_cli::terminal;

use crate::checkout::{Checkout, succeeds};

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = "crates/puzzle-web/page";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const OLDEST_NODE: u32 = 20;
const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];

#[derive(clap::Args)]
pub struct Args {
    /// Also lint it, check its types, and drive it in Chromium
    #[arg(long)]
    test: bool,
}

pub fn execute(args: &Args) -> Result<Status> {
    let checkout = Checkout::find()?;
    // What cannot be installed from here is asked for first, before any long build.
    ensure_node()?;
    let browser = args.test.then(find_browser).transpose()?;
    ensure_target()?;

    let (page, target) = (checkout.root.join(PAGE), checkout.root.join("target"));
    let for_wasm = |words: &str| {
        checkout.cargo(&format!(
            "{words} --package puzzle-web --target {TARGET} --target-dir target --locked"
        ))
    };
    let npm = |words: &str| {
        let mut npm = Command::new(NPM);
        npm.args(words.split(' ')).current_dir(&page);
        npm
    };
    let for_binder = |verb: &str| {
        checkout
            .cargo(&format!("{verb} --package puzzle-web --example bind --features bind --locked"))
    };
    let mut bind = for_binder("run");
    bind.arg("--").arg(target.join(TARGET).join("wasm/puzzle_web.wasm")).arg(page.join("bindings"));
    let mut steps = vec![for_wasm("build --profile wasm"), bind];
    steps.extend((!is_installed(&page)).then(|| npm("ci --no-audit --no-fund")));
    steps.push(npm("run --silent build"));
    if let Some(browser) = browser {
        for mut clippy in [for_wasm("clippy"), for_binder("clippy")] {
            clippy.args(["--", "-D", "warnings"]);
            steps.push(clippy);
        }
        let mut tests = npm("run --silent test");
        tests.env("CHROMIUM", browser).env("PUZZLES", env::current_exe()?);
        steps.extend([npm("run --silent lint"), npm("run --silent types"), tests]);
    }
    for mut step in steps {
        if !succeeds(&mut step)? {
            terminal::error("the step above failed");
            return Ok(Status::Wrong);
        }
    }
    terminal::note("the page is target/site/index.html");
    Ok(Status::Fine)
}

/// What a command prints, if it can be run and succeeds.
fn output_of(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn ensure_node() -> Result<()> {
    let version = output_of(Command::new("node").arg("--version")).unwrap_or_default();
    let major =
        version.trim_start_matches('v').split('.').next().and_then(|major| major.parse().ok());
    let has_npm = output_of(Command::new(NPM).arg("--version")).is_some();
    ensure!(
        has_npm && major >= Some(OLDEST_NODE),
        "the page needs Node.js {OLDEST_NODE} or later, with npm; get it from https://nodejs.org"
    );
    Ok(())
}

fn find_browser() -> Result<PathBuf> {
    if let Some(chosen) = env::var_os("CHROMIUM").map(PathBuf::from) {
        ensure!(chosen.is_file(), "CHROMIUM is set to {}, which is not a file", chosen.display());
        return Ok(chosen);
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let folders: Vec<_> = env::split_paths(&path).collect();
    let mut candidates =
        BROWSERS.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    candidates.find(|browser| browser.is_file()).context(
        "the tests need Chromium or Chrome; install it (on Debian: `apt-get install chromium`), or \
         set CHROMIUM to its path",
    )
}

fn ensure_target() -> Result<()> {
    let has_target = || {
        let folder =
            output_of(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]));
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    };
    ensure!(
        has_target()
            || succeeds(Command::new("rustup").args(["target", "add", TARGET])).unwrap_or(false)
                && has_target(),
        "the page needs Rust's {TARGET} target, and rustup could not add it; conda-forge has `rust` \
         and `rust-std-{TARGET}`: install both, and put them first on the PATH"
    );
    Ok(())
}

/// Whether npm has installed the packages since the lock file last changed.
fn is_installed(page: &Path) -> bool {
    let modified = |file| fs::metadata(page.join(file)).and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") >= modified("package-lock.json")
}
