//! A brick wall that is an entry of its own.

use super::{Support, Turn, Worksite, place_bricks, scaffold};
use crate::{
    Result, Warning,
    brick::{BrickWall, BrickWallInput},
    construction::{StageName, Timing},
    geometry::{Segment, ring},
    kit::site::BRICK,
    scene::{Part, drawing::Drawing, forecast},
};

/// Metres. A mason reaches this high from the ground.
const UNSCAFFOLDED: f64 = 2.0;
/// Metres along a straight piece of scaffolding round a curve.
const CURVED_BAY: f64 = 2.0;

/// Without a timing it is finished. With nothing else to build, its bricks take all the time from the start of the walls to the striking.
pub fn draw(
    input: &BrickWallInput,
    wall: &BrickWall,
    timing: Option<&Timing>,
    warnings: &mut Vec<Warning>,
) -> Result<Drawing> {
    let (laid, mut drawing) = (wall.lay(input)?, Drawing::new(wall.frame));
    warnings.extend(laid.warnings);
    let Some(timing) = timing else {
        place_bricks(&mut drawing, Part::Wall.on(0), &laid.bricks, input.colors, |_| 0.0);
        return Ok(drawing);
    };
    let start = timing.at(StageName::Walls, 0.0);
    let end = timing.at(StageName::Striking, 0.0).max(timing.at(StageName::Walls, 1.0));
    let moment = |share: f64| start + (end - start) * share.clamp(0.0, 1.0);
    place_bricks(&mut drawing, Part::Wall.on(0), &laid.bricks, input.colors, moment);

    let top = input.elevation + input.height;
    let faces = scaffolded(input, wall);
    let site = Worksite {
        levels: vec![input.elevation, top],
        footing: input.elevation,
        walls: faces.into_iter().map(|face| (face, top)).collect(),
        ground: 0.0,
    };
    let rising = |elevation: f64| moment((elevation - input.elevation) / input.height);
    scaffold::erect(
        &mut drawing,
        &site,
        Support::Following(&wall.ground),
        &input.scaffold,
        timing,
        rising,
        Turn::ALONE,
    );
    drawing.is_timed = true;
    Ok(drawing)
}

/// Removals may take every brick, so those of a wall that has any are not counted.
pub fn least_bytes(input: &BrickWallInput, wall: &BrickWall, is_rising: bool) -> f64 {
    let bricks = if input.removals.is_empty() { wall.whole_bricks(input) } else { 0.0 };
    let of_scaffold = || scaffold::least_bytes(&scaffolded(input, wall), input.height, &input.scaffold, input.bake);
    forecast::of_pieces(bricks, &BRICK, input.bake) + if is_rising { of_scaffold() } else { 0.0 }
}

fn scaffolded(input: &BrickWallInput, wall: &BrickWall) -> Vec<Segment> {
    if input.height > UNSCAFFOLDED { outer_faces(wall, input.brick_size[2]) } else { Vec::new() }
}

/// Straight stretches of the side that a ring shows to the world, or of the right side of an open wall.
fn outer_faces(wall: &BrickWall, depth: f64) -> Vec<Segment> {
    let points: Vec<_> = wall.runs.iter().flat_map(|run| run.path.points.iter().copied()).collect();
    let is_clockwise = points.len() > 2 && ring::signed_area(&points) < 0.0;
    let chords = wall.runs.iter().flat_map(|run| {
        let length = run.path.length();
        let count = if run.path.points.len() == 2 { 1.0 } else { (length / CURVED_BAY).round().max(3.0) };
        (0..count as u32)
            .map(f64::from)
            .map(move |bay| run.path.chord(length * bay / count, length * (bay + 1.0) / count))
    });
    let face = |chord: Segment| {
        let chord = if is_clockwise { chord.reversed() } else { chord };
        chord.map(|end| end - chord.inward() * depth / 2.0)
    };
    chords.map(face).collect()
}
