//! Sizes a named shape: from its list of rooms, or from the land.

use super::{choice::Features, features::BAY_DEPTH, households, shapes::Figure, towers::TOWER_REACH};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, fitting::largest_box, snap},
    plan::{
        Shape,
        kinds::{Core, Kind, Place, RoomFloor},
        stack::USUAL_CLEARANCE,
        stairwell::StairSize,
    },
    random::Random,
};

/// Metres across the narrowest wing of a shape that is fitted into a footprint.
const NARROWEST_WING: f64 = 3.6;
/// The outline over the rooms in it, for walls and passages.
const GROSS_OVER_NET: f64 = 1.32;
/// The share by which a building grows for each metre of clearance, since its stairs and passages do.
const GROWTH_WITH_BODY: f64 = 1.0;

/// Metres by which a winged building with a core is larger than the least of its shape, so that its wings hold a flat
/// and its yards let daylight in.
const LEAST_REACH: f64 = 8.0;

/// `rise` is the height of the tallest storey.
pub fn standing_free(
    figure: Figure,
    kind: &Kind,
    storeys: usize,
    rise: f64,
    clearance: f64,
    wanted: Features,
    random: &mut Random,
) -> Polygon {
    if let Some(core) = &kind.core {
        let size = size_round_core(figure, core, storeys, random);
        return figure.outline(size).map(|point| snap(point - size / 2.0));
    }
    let [mut ground, mut upper, mut any] = [0.0; 3];
    for room in kind.rooms.values().filter(|room| room.place != Place::Wing) {
        let area = random.count(room.count) as f64 * random.within(room.area);
        match room.floor {
            RoomFloor::Ground => ground += area,
            RoomFloor::Upper if storeys > 1 => upper += area,
            RoomFloor::Upper if room.count.min == 0.0 => {}
            RoomFloor::Upper | RoomFloor::Any => any += area,
            RoomFloor::Cellar | RoomFloor::Attic => {}
        }
        // A tall room takes its floor from the storey above too.
        upper += if room.tall && storeys > 1 { area } else { 0.0 };
    }
    let stair = if storeys > 1 { 7.0 } else { 0.0 };
    // Corridors take a share of the upstairs, and a terrace takes more.
    let upstairs = if wanted.terrace { 1.55 } else { 1.2 };
    let net = match kind.flats_per_floor {
        Some(flats) => (ground + any) * random.count(flats) as f64,
        None => ground.max(upper * upstairs / (storeys - 1).max(1) as f64).max((ground + upper + any) / storeys as f64),
    };
    let girth = 1.0 + GROWTH_WITH_BODY * (clearance - USUAL_CLEARANCE);
    let area = (net + stair) * GROSS_OVER_NET * girth;
    if kind.households.max > 1.0 && figure.shape == Shape::Block {
        return households::standing_free(kind, area, random);
    }
    let mut size = figure.size_for(area);
    if storeys > 1 {
        let least = StairSize::choices(rise, clearance)[0].length() + 2.0 * kind.wall_thickness;
        size.x = if size.max_element() < least { least } else { size.x };
    }
    figure.outline(size).map(|point| snap(point - size / 2.0))
}

/// A tower is about square, and a slab as long as its floor area makes it.
fn size_round_core(figure: Figure, core: &Core, storeys: usize, random: &mut Random) -> Point {
    let area = random.within(core.floor_area);
    match figure.shape {
        Shape::Block if storeys >= core.tower_from as usize => {
            let sides = Point::new(random.within(core.tower_width), random.within(core.tower_width));
            Point::new(sides.max_element(), sides.min_element())
        }
        Shape::Block => Point::new((area / figure.wing).max(figure.wing), figure.wing),
        _ => figure.size_for(area).max(figure.least_size() + LEAST_REACH),
    }
}

/// Narrows the wings until the shape fits, leaving room for towers and a bay if the land has it to spare.
pub fn fitted(mut figure: Figure, land: &Polygon, wanted: Features) -> Result<Polygon> {
    loop {
        if let Some((mut low, mut high)) = largest_box(land, figure.least_size()) {
            let margin = if wanted.towers > 0 { TOWER_REACH + 0.05 } else { 0.0 };
            if (high - low - 2.0 * margin).cmpge(figure.least_size()).all() {
                (low, high) = (low + margin, high - margin);
            }
            if wanted.bay && high.y - low.y - BAY_DEPTH >= figure.least_size().y {
                low.y += BAY_DEPTH;
            }
            return Ok(figure.outline(high - low).map(|point| snap(point + low)));
        }
        if figure.wing <= NARROWEST_WING {
            let least = figure.least_size();
            let reason = format!(
                "needs {:.1} m along the front by {:.1} m deep inside the footprint; use \"footprint\" or a simpler shape",
                least.x, least.y
            );
            return Err(Error::does_not_fit("shape", reason));
        }
        figure.wing = (figure.wing * 0.85).max(NARROWEST_WING);
    }
}
