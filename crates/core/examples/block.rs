//! Lists the buildings of a block, and writes it as `scene.glb`.
//!
//! ```sh
//! cargo run --release --example block -- harbour
//! ```

use std::{env, error::Error, fs};

use frontage::{
    block::generate_block,
    document::Document,
    export::glb::{GlbOptions, export_glb},
    options::Options,
    plan::plan_building,
};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = env::args().nth(1).unwrap_or_default();
    let outline = [[0, 0], [90, 0], [90, 55], [0, 60]];
    let document = Document::read(json!({ "blocks": [{ "outline": outline, "seed": seed }] }))?;

    for lot in generate_block(&document.blocks[0])?.lots {
        let Some(building) = &lot.building else { continue };
        let plan = plan_building(building)?;
        let rooms: usize = plan.floors.iter().map(|floor| floor.rooms.len()).sum();
        println!("{}: {} with {rooms} rooms on {:.0} m²", lot.id, plan.kind, lot.area);
    }
    for file in export_glb(&document, &GlbOptions::default())?.files {
        fs::write(&file.name, &file.bytes)?;
    }
    Ok(())
}
