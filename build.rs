//! Lists the rule pages and tables, so that a new file reaches the in-app reference with no further edit.

use std::{env, fs, io, path::Path};

/// The names of the files in `folder` that end in `extension`, each with the code that embeds it, in a fixed order.
fn files(folder: &str, extension: &str) -> io::Result<Vec<(String, String)>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(extension) {
            let text =
                format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {:?}))", format!("/{folder}/{name}"));
            files.push((name, text));
        }
    }
    files.sort();
    Ok(files)
}

fn main() -> io::Result<()> {
    let (pages, tables) = (files("docs/rules", ".md")?, files("data", ".csv")?);
    let mut code = format!("static PAGES: [(&str, &str); {}] = [\n", pages.len());
    code.extend(pages.iter().map(|(name, text)| format!("({name:?}, {text}),\n")));
    code += &format!("];\nstatic TABLES: [(&str, Table); {}] = [\n", tables.len());
    code.extend(tables.iter().map(|(name, text)| format!("({name:?}, Table::new({text})),\n")));
    code += "];\n";
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("files.rs"), code)
}
