//! Writes JavaScript bindings for compiled WebAssembly modules.
//!
//! This stands in for the `wasm-bindgen` command, whose version must match the crate's exactly.
//! As a library it is kept in step by `Cargo.lock`, and nothing has to be installed.

use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [module, folder, flags @ ..] = args.as_slice() else {
        bail!("usage: hypso-xtask MODULE.wasm OUTPUT_FOLDER [--strip]");
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_producers_section(true)
        .remove_name_section(flags.iter().any(|flag| flag == "--strip"))
        .generate(folder)
        .with_context(|| format!("binding {}", module.display()))
}
