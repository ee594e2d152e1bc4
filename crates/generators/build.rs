//! Lists the JSON files of the tables of fittings, kinds and styles, so that a new entry is a new file and nothing else.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("Cargo names a folder for generated code");
    for table in ["fittings", "kinds", "styles"] {
        let folder = env::current_dir()?.join("src/plan").join(table);
        println!("cargo::rerun-if-changed=src/plan/{table}");
        let mut entries = Vec::new();
        for file in fs::read_dir(folder)? {
            let path = file?.path();
            let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"));
            // Editors and macOS leave hidden files beside the real ones.
            if let Some(name) = name.filter(|name| !name.starts_with('.')) {
                entries.push(format!("({name:?}, include_str!({path:?}))"));
            }
        }
        entries.sort();
        fs::write(Path::new(&out).join(table).with_extension("rs"), format!("&[{}]", entries.join(", ")))?;
    }
    Ok(())
}
