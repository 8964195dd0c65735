//! Writes JavaScript bindings for compiled WebAssembly modules.
//!
//! This stands in for the `wasm-bindgen` command, whose version must match the crate's exactly.
//! As a library it is kept in step by `Cargo.lock`, and nothing has to be installed.

use anyhow::{Context, Result, bail};
use std::path::PathBuf;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = paths.as_slice() else {
        bail!("usage: hypso-xtask MODULE.wasm OUTPUT_FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_producers_section(true)
        .generate(folder)
        .with_context(|| format!("binding {}", module.display()))
}
