//! Draws each step by which the rooms of a building are laid out, with the terms of its score, as `steps.svg`.
//!
//! ```sh
//! cargo run --example steps -- '{ "kind": "inn", "seed": 1 }'
//! ```

use std::{env, error::Error, fmt::Write, fs};

use frontage::{
    options::Options,
    plan::{
        BuildingInput,
        trace::{self, Step},
    },
};
use glam::DVec2;

/// Pixels: the side of one step's picture, and the height of a line of its caption.
const PICTURE: f64 = 320.0;
const LINE: f64 = 14.0;
const COLUMNS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let input = BuildingInput::read(serde_json::from_str(&env::args().nth(1).unwrap_or("{}".into()))?)?;
    let steps = trace::steps(&input)?;
    let rings = steps.iter().flat_map(|step| step.rooms.iter().map(|room| &room.1).chain(&step.free));
    let (low, high) =
        rings.flatten().fold((DVec2::INFINITY, DVec2::NEG_INFINITY), |(low, high), &at| (low.min(at), high.max(at)));
    let scale = (PICTURE - 2.0 * LINE) / (high - low).max_element();
    let cell = DVec2::new(PICTURE, (high - low).y * scale + 5.0 * LINE);

    let size = cell * DVec2::new(COLUMNS as f64, steps.len().div_ceil(COLUMNS) as f64);
    let mut svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" "#, size.x, size.y);
    svg += r#"font-family="sans-serif" font-size="10"><rect width="100%" height="100%" fill="white"/>"#;
    for (index, step) in steps.iter().enumerate() {
        println!("{}. {}", index + 1, caption(step).join(": "));
        let corner = cell * DVec2::new((index % COLUMNS) as f64, (index / COLUMNS) as f64) + LINE;
        let place = |at: DVec2| corner + DVec2::new(at.x - low.x, high.y - at.y) * scale + DVec2::Y * 2.0 * LINE;
        for (line, words) in caption(step).iter().enumerate() {
            text(&mut svg, corner + DVec2::Y * LINE * line as f64, "start", words)?;
        }
        let free = step.free.iter().map(|ring| (ring, "#eee"));
        let rooms = step.rooms.iter().map(|(_, ring)| (ring, "#f6dfb0"));
        for (ring, fill) in free.chain(rooms).chain(step.stairs.iter().map(|ring| (ring, "#9bd"))) {
            let points: String = ring.iter().map(|&at| format!("{:.1},{:.1} ", place(at).x, place(at).y)).collect();
            write!(svg, r#"<polygon points="{points}" fill="{fill}" stroke="gray"/>"#)?;
        }
        for (name, ring) in &step.rooms {
            text(&mut svg, place(ring.iter().sum::<DVec2>() / ring.len() as f64), "middle", name)?;
        }
    }
    Ok(fs::write("steps.svg", svg + "</svg>")?)
}

fn caption(step: &Step) -> [String; 2] {
    let terms: Vec<String> = step.terms.iter().map(|(name, cost)| format!("{name} {cost:.1}")).collect();
    [format!("Floor {}, {}", step.level, step.action), terms.join(", ")]
}

fn text(svg: &mut String, at: DVec2, anchor: &str, words: &str) -> std::fmt::Result {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    write!(svg, r#"<text x="{:.1}" y="{:.1}" text-anchor="{anchor}">{words}</text>"#, at.x, at.y)
}
