//! Makes the `masses` of a building out of its parts, each of which has heights of its own.
//!
//! All masses share one list of storeys. So the tops and bottoms of the parts become floor levels, the more telling
//! ones first, and the space between two of those is filled with storeys of about the usual height.

use frontage_generators::{
    geometry::{Point, Polygon, Segment, boolean, ring},
    order::SortByNumber,
    plan::{Library, roofing::roof_shell},
    town::strip,
};
use serde_json::{Value, json};

use super::{
    footprints::MappedFootprint,
    shell_of,
    size::{MOST_FLOOR, MOST_STOREYS, ROOF_RANGE, STOREY, STOREY_RANGE, Size, TALLEST, storeys_in},
};
use crate::{
    mending::{centimetres, mended, set_polygon},
    tally::Tally,
};

/// Within what a building may have, with room for its passages.
const MOST_MASSES: usize = 26;
/// Metres across the thinnest part that is built, and across what the parts must leave for that to be built too.
const THINNEST: f64 = 1.0;
const LEAST_REST: f64 = 2.5;
/// Metres from the top of the walls to the top of a flat roof.
const FLAT_ROOF: f64 = 0.3;
/// Metres up a hall from which its height is that of a steeple, and up its nave then, and across that steeple.
const STEEPLED: f64 = 28.0;
const NAVE: f64 = 18.0;
const STEEPLE: f64 = 8.0;
/// How often the tallest parts are lowered in search of a floor for the stair.
const MOST_LOWERINGS: usize = 4;

/// Heights are metres from the ground.
#[derive(Clone)]
struct Volume {
    outline: Polygon,
    bottom: f64,
    eaves: f64,
    top: f64,
    roof: &'static str,
    /// It is only a roof, on posts.
    is_open: bool,
    size: Size,
}

/// The entry with its masses. There is none for a plain building, or if its parts cannot be built.
pub fn stack(entry: &Value, footprint: &MappedFootprint, library: &Library, tally: &mut Tally) -> Option<Value> {
    let kind = entry["kind"].as_str().and_then(|name| library.kind(name));
    let is_hall = kind.is_some_and(|kind| kind.rooms.values().any(|room| room.tall));
    let is_modern = kind.is_some_and(|kind| kind.core.is_some());
    let mut volumes = volumes(entry, footprint, is_hall, is_modern, tally)?;
    let storey = if is_hall { STOREY_RANGE[1] } else { Size::of(&footprint.shape.tags).storey() };
    let is_grounded = volumes.iter().any(|volume| volume.bottom == 0.0 && !volume.is_open);
    for round in 0..=MOST_LOWERINGS {
        let mut stacked = with_masses(entry, &mut volumes, storey);
        let Ok(shell) = shell_of(&stacked, library) else { break };
        if shell.misfit.is_none() || !is_grounded || !lower_tallest(&mut volumes) || round == MOST_LOWERINGS {
            if round > 0 {
                tally.change("building* whose tallest part has no room for a stair, to have a spire there");
            }
            // A building that has a height gets no steeple or turret besides those that the map gives it.
            stacked["height"] = centimetres(roof_shell(&shell).summit(&shell).min(TALLEST)).into();
            return Some(stacked);
        }
    }
    tally.change("building* whose parts could not be stacked, to its outline");
    None
}

fn volumes(
    entry: &Value,
    footprint: &MappedFootprint,
    is_hall: bool,
    is_modern: bool,
    tally: &mut Tally,
) -> Option<Vec<Volume>> {
    let MappedFootprint { shape, polygon, parts, .. } = footprint;
    let whole = Size::of(&shape.tags);
    let usual_top = whole.top().unwrap_or(storeys_in(entry).unwrap_or(2.0) * STOREY);
    if parts.is_empty() {
        return match whole.height {
            _ if whole.bottom() > 0.0 => Some(vec![Volume::of(polygon.clone(), whole, whole.bottom() + STOREY)]),
            Some(height) if is_hall && height > STEEPLED && !footprint.is_annex => steepled(polygon, whole, height),
            _ => None,
        };
    }
    let mut volumes = Vec::new();
    for (part, outline) in parts {
        let pieces = boolean::intersection([outline], [polygon]).into_iter().flat_map(mended);
        let before = volumes.len();
        for piece in pieces.filter(|piece| piece.holds_circle(THINNEST)) {
            let is_open = part.tags.has("building_part", "roof");
            volumes.push(Volume { is_open, ..Volume::of(piece, Size::of(&part.tags), usual_top) });
        }
        if volumes.len() == before {
            tally.skip("building part* under a metre thick");
        }
    }
    volumes.sort_by_number(|volume| -volume.outline.area() * (volume.top - volume.bottom));
    volumes.iter().skip(MOST_MASSES - 2).for_each(|_| tally.skip("small building part*, past the 24 of one building"));
    volumes.truncate(MOST_MASSES - 2);

    // The outline has the height of the tallest part, so what the parts leave of it is as low as the lowest of them.
    let tallest = volumes.iter().map(|volume| volume.top).reduce(f64::max)?;
    let lowest = volumes.iter().map(|volume| volume.top).fold(tallest, f64::min);
    let is_explained = whole.top().is_some_and(|top| (top - tallest).abs() < 1.0) && lowest < tallest;
    let is_flat = entry["roof"] == "flat" || entry["roof"].is_null() && is_modern;
    let size = if is_explained { Size::default() } else { whole }.roofed(if is_flat { "flat" } else { "hip" });
    let usual = if is_explained { lowest } else { usual_top };
    let mut rest = boolean::difference([polygon], volumes.iter().map(|volume| &volume.outline));
    rest.sort_by_number(|piece| -piece.area());
    let rest = rest.into_iter().flat_map(mended).filter(|piece| piece.holds_circle(LEAST_REST)).take(2);
    volumes.extend(rest.map(|piece| Volume::of(piece, size, usual)));
    Some(volumes)
}

/// A nave, with a tower and a spire at the western end of its longer axis.
fn steepled(polygon: &Polygon, whole: Size, height: f64) -> Option<Vec<Volume>> {
    let longest = ring::edges(&polygon.outer).max_by(|a, b| a.length().total_cmp(&b.length()))?;
    let axis = longest.direction() * if longest.direction().x > 0.0 { -1.0 } else { 1.0 };
    let middle = polygon.centroid();
    let tower_at = |out: f64| strip(Segment::new(middle + axis * out, middle + axis * (out + STEEPLE)), STEEPLE / 2.0);
    let is_inside = |tower: &Polygon| tower.outer.iter().all(|&corner: &Point| polygon.depth(corner) > 0.05);
    let tower = (0..200).map(|step| tower_at(0.5 * f64::from(step))).take_while(is_inside).last()?;
    let tower = mended(tower).pop()?;
    let nave = Volume::of(polygon.clone(), whole.roofed("gable"), 0.0).lowered_to(NAVE);
    let top = height.min(TALLEST);
    let eaves = top - (0.35 * top).min(ROOF_RANGE[1]);
    Some(vec![Volume { outline: tower, eaves, top, roof: "pyramid", size: Size::default(), ..nave.clone() }, nave])
}

impl Volume {
    /// `usual_top` is for one that has no height. A part that names no roof has a flat one.
    fn of(outline: Polygon, size: Size, usual_top: f64) -> Self {
        let roof = size.roof.unwrap_or(if size.measured_roof().is_some() { "gable" } else { "flat" });
        let bottom = size.bottom();
        let span = 4.0 * outline.area() / ring::perimeter(&outline.outer);
        let rise = match roof {
            "flat" => FLAT_ROOF,
            "pyramid" | "dome" | "onion" => size.measured_roof().unwrap_or(span / 2.0),
            _ => size.measured_roof().unwrap_or((span / 3.0).min(8.0)),
        };
        let is_top_measured = size.height.is_some() || size.measured_roof().is_some() || size.levels.is_none();
        let top = size.top().unwrap_or(usual_top) + if is_top_measured { 0.0 } else { rise };
        let top = top.max(bottom + STOREY_RANGE[0]).min(TALLEST);
        let eaves = (top - rise).max(bottom).max(STOREY_RANGE[0]);
        Self { outline, bottom, eaves, top, roof, is_open: false, size }
    }

    fn lowered_to(self, top: f64) -> Self {
        Self { eaves: (top - (self.top - self.eaves)).max(top / 2.0), top, ..self }
    }
}

/// Ends the walls of the tallest parts where the next ones end, and gives them the rest of their height as a roof.
fn lower_tallest(volumes: &mut [Volume]) -> bool {
    let tallest = volumes.iter().map(|volume| volume.eaves).fold(0.0, f64::max);
    let lower = volumes.iter().map(|volume| volume.eaves).filter(|&eaves| eaves <= tallest - STOREY_RANGE[0]);
    let Some(next) = lower.reduce(f64::max) else { return false };
    for volume in volumes.iter_mut().filter(|volume| volume.eaves > next) {
        volume.eaves = next;
        volume.bottom = if volume.bottom >= next { 0.0 } else { volume.bottom };
        volume.roof = if matches!(volume.roof, "dome" | "onion") { volume.roof } else { "pyramid" };
    }
    true
}

/// The height of each floor, from the ground on.
fn floor_levels(volumes: &[Volume], storey: f64) -> Vec<f64> {
    let tallest = volumes.iter().map(|volume| volume.eaves).fold(0.0, f64::max);
    let wanted = volumes.iter().map(|volume| volume.eaves).chain(volumes.iter().map(|volume| volume.bottom));
    let mut marks = vec![0.0, tallest];
    for level in wanted {
        if marks.iter().all(|mark| (mark - level).abs() >= STOREY_RANGE[0]) {
            marks.push(level);
        }
    }
    marks.sort_by(f64::total_cmp);
    let space: f64 = volumes.iter().map(|volume| volume.outline.area() * (volume.eaves - volume.bottom)).sum();
    let spare = (MOST_STOREYS - marks.len() as f64 / 2.0).max(1.0);
    let storey = storey.max(tallest / spare).max(1.15 * space / MOST_FLOOR);
    let between = |ends: &[f64]| {
        let (from, rise) = (ends[0], ends[1] - ends[0]);
        let count = (rise / storey).round().min((rise / STOREY_RANGE[0]).floor()).max((rise / STOREY_RANGE[1]).ceil());
        (1..=count as u32).map(move |step| from + rise * f64::from(step) / count)
    };
    std::iter::once(0.0).chain(marks.windows(2).flat_map(between)).collect()
}

fn with_masses(entry: &Value, volumes: &mut [Volume], storey: f64) -> Value {
    let levels = floor_levels(volumes, storey);
    let nearest = |height: f64| {
        (0..levels.len()).min_by(|&a, &b| (levels[a] - height).abs().total_cmp(&(levels[b] - height).abs()))
    };
    // An open mass is cut out of those before it, and of two roofs at one level the earlier is built.
    volumes.sort_by_number(|volume| if volume.is_open { f64::MIN } else { -volume.top });
    let mut stacked = entry.clone();
    let own = ["storeys", "height", "roof", "roofHeight", "roofPitch", "roofDirection", "ridge"];
    stacked.as_object_mut().into_iter().for_each(|options| options.retain(|name, _| !own.contains(&name.as_str())));
    let mut masses = Vec::new();
    let mut main: Option<(&Volume, Option<f64>)> = None;
    for volume in volumes.iter() {
        let to = nearest(volume.eaves).unwrap_or(1).max(1);
        let from = nearest(volume.bottom).filter(|_| !volume.is_open).unwrap_or(0).min(to - 1);
        let mut mass = json!({ "to": to, "roof": volume.roof });
        set_polygon(&mut mass, "outline", &volume.outline);
        let rise = centimetres((volume.top - levels[to]).clamp(ROOF_RANGE[0], ROOF_RANGE[1]));
        let rise = (volume.roof != "flat").then_some(rise);
        rise.into_iter().for_each(|rise| mass["roofHeight"] = rise.into());
        if from > 0 {
            mass["from"] = from.into();
        }
        if volume.is_open {
            mass["open"] = true.into();
        }
        masses.push(mass);
        if to + 1 == levels.len() && main.is_none_or(|(other, _)| other.outline.area() < volume.outline.area()) {
            main = Some((volume, rise));
        }
    }
    // The main roof alone can be turned, and its own height keeps the building's from stretching it.
    if let Some((volume, rise)) = main {
        volume.size.roofed(volume.roof).write_roof(&mut stacked);
        stacked["roof"] = volume.roof.into();
        rise.into_iter().for_each(|rise| stacked["roofHeight"] = rise.into());
    }
    stacked["storeyHeights"] =
        levels.windows(2).map(|ends| centimetres(ends[1]) - centimetres(ends[0])).map(centimetres).collect();
    stacked["masses"] = masses.into();
    stacked
}
