//! Writes the JavaScript bindings for the engine's WebAssembly: `bind WASM OUT_FOLDER`.
//!
//! This does the job of `wasm-bindgen-cli`, but is pinned by our own lock file and builds much less.
//! It is an example, since a second binary in the workspace would break `cargo install --git`.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, out_folder] = &arguments[..] else {
        return Err("usage: bind WASM OUT_FOLDER".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(out_folder)?;
    Ok(())
}
