//! Draws a sheet of floor plans for each building in a JSON array on standard input.
//!
//! ```sh
//! echo '[{ "kind": "inn", "seed": 7 }]' | cargo run --example floor_plans -- plans '{ "walkthrough": true }'
//! ```

use std::{env, error::Error, fs, io, path::PathBuf, process::ExitCode};

use frontage::{
    export::svg::{SvgOptions, floor_plans},
    options::Options,
    plan::{BuildingInput, plan_building},
};
use serde_json::Value;

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::FAILURE
    })
}

/// A building that cannot be planned is reported, and the others are still drawn.
fn run() -> Result<ExitCode, Box<dyn Error>> {
    let folder: PathBuf =
        env::args().nth(1).ok_or("usage: floor_plans <folder> [options as JSON] < buildings.json")?.into();
    let options = SvgOptions::read(serde_json::from_str(&env::args().nth(2).unwrap_or("{}".into()))?)?;
    options.check_limits()?;
    let buildings: Vec<Value> = serde_json::from_reader(io::stdin().lock())?;
    fs::create_dir_all(&folder)?;

    let mut status = ExitCode::SUCCESS;
    for (index, building) in buildings.into_iter().enumerate() {
        match BuildingInput::read(building).and_then(|input| Ok((plan_building(&input)?, input.name))) {
            Ok((plan, name)) => {
                let path = folder.join(format!("{index:03}.svg"));
                fs::write(&path, floor_plans(&plan, name.as_deref(), &options))?;
                println!("{}", path.display());
            }
            Err(error) => {
                eprintln!("{}", error.within(&format!("[{index}]")));
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
