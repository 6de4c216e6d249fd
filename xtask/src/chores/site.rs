//! `site`: builds the page as one file, and tests it in a browser.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::checkout::{Checkout, succeeds};
use crate::status::Status;
use crate::terminal;

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = "crates/puzzle-web/page";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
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
    ensure!(
        output_of(Command::new(NPM).arg("--version")).is_some(),
        "the page needs Node.js 20 or later, with npm; get it from https://nodejs.org"
    );
    let browser = args.test.then(find_browser).transpose()?;
    ensure_target()?;
    let bindgen = ensure_bindgen(&checkout)?;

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
    let mut bind = Command::new(bindgen);
    bind.args([
        "--target",
        "web",
        "--omit-default-module-path",
        "--remove-name-section",
        "--out-dir",
    ])
    .arg(page.join("bindings"));
    bind.arg(target.join(TARGET).join("wasm/puzzle_web.wasm"));
    let mut steps = vec![for_wasm("build --profile wasm"), bind];
    steps.extend((!is_installed(&page)).then(|| npm("ci --no-audit --no-fund")));
    steps.push(npm("run --silent build"));
    if let Some(browser) = browser {
        let (mut clippy, mut tests) = (for_wasm("clippy"), npm("run --silent test"));
        clippy.args(["--", "-D", "warnings"]);
        tests.env("CHROMIUM", browser).env("PUZZLES", env::current_exe()?);
        steps.extend([clippy, npm("run --silent lint"), npm("run --silent types"), tests]);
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

fn find_browser() -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let candidates = BROWSERS
        .iter()
        .flat_map(|name| env::split_paths(&path).map(move |folder| folder.join(name)));
    env::var_os("CHROMIUM").map(PathBuf::from).into_iter().chain(candidates).find(|browser| browser.is_file()).context(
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

/// The tool must have just the version of the crate.
fn ensure_bindgen(checkout: &Checkout) -> Result<PathBuf> {
    let package = checkout.packages()?.into_iter().find(|package| package.name == "wasm-bindgen");
    let version = package.context("Cargo.lock has no wasm-bindgen")?.version;
    let own = checkout.root.join("target/site-tools/bin/wasm-bindgen");
    let fits = |tool: &PathBuf| {
        output_of(Command::new(tool).arg("--version")) == Some(format!("wasm-bindgen {version}"))
    };
    if let Some(found) = [own.clone(), "wasm-bindgen".into()].into_iter().find(fits) {
        return Ok(found);
    }
    let install = format!(
        "install wasm-bindgen-cli --version {version} --bin wasm-bindgen --debug --root target/site-tools"
    );
    ensure!(succeeds(&mut checkout.cargo(&install))?, "cannot install wasm-bindgen-cli {version}");
    Ok(own)
}

/// Whether npm has installed the packages since the lock file last changed.
fn is_installed(page: &Path) -> bool {
    let modified = |file| fs::metadata(page.join(file)).and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") >= modified("package-lock.json")
}
