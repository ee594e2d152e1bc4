//! Where the map of an area lies, and what of the document is there.

use frontage_generators::{
    Error, Result,
    document::{Document, Entry, Expanded, Input, Selector},
    geometry::{Aabb, Frame, Point, Position, Segment, bounds, boxes, direction, ring},
    order::SortByNumber,
    scene::SceneLimits,
    world::{Allowance, Fidelity, Place, World, reach_of},
};

use super::{VttOptions, board::Board};

/// Squares along a side that neither the options nor a selection decide.
const USUAL_SIDE: u32 = 30;
/// Metres along a side. All in an area is drawn in full detail, however few pixels it gets.
const LONGEST_SIDE: f64 = 400.0;
/// Metres from a map within which a ship or a tree may have its middle, and still reach onto it.
const REACH: f64 = 12.0;
/// How many of the longest walls are tried as the direction of the rows.
const CANDIDATE_WALLS: usize = 48;
/// The sine of 1°: walls closer than this to parallel or square count as aligned.
const ALIGNED: f64 = 0.0175;
/// Squares by which rounding may make a box too large, without adding a row.
const ROUNDING: f64 = 1e-6;

/// What a map is fitted to, in the document's coordinates.
#[derive(Default)]
struct Extent {
    corners: Vec<Point>,
    walls: Vec<Segment>,
    /// Squares on each side.
    margin: f64,
}

/// There is none if the selection has no extent.
pub fn board(expanded: &Expanded, options: &VttOptions) -> Result<Option<Board>> {
    let given_axis = options.rotation.map(direction);
    let (middle, fitted) = match options.center {
        Some(_) if options.only.is_some() => {
            return Err(Error::invalid("center", "cannot be given with `only`, since each says where the area is"));
        }
        Some(Position(origin)) => {
            (Frame { origin, x_axis: given_axis.unwrap_or(Point::X) }, Point::splat(USUAL_SIDE.into()))
        }
        None => {
            let extent = extent_of(expanded, options)?;
            let Some(&origin) = extent.corners.first() else { return Ok(None) };
            let frame = Frame { origin, x_axis: given_axis.unwrap_or_else(|| axis_of(extent.walls)) };
            let (low, high) = bounds(extent.corners.iter().map(|&corner| frame.to_local(corner)));
            let squares = ((high - low) / options.square - ROUNDING).ceil().max(Point::ONE) + 2.0 * extent.margin;
            (Frame { origin: frame.to_world(low.midpoint(high)), ..frame }, squares)
        }
    };
    let across = side("across", options.across, fitted.x, options)?;
    let down = side("down", options.down, fitted.y, options)?;
    Ok(Some(Board::round(middle, Point::new(across, down), options)))
}

fn side(name: &str, given: Option<u32>, fitted: f64, options: &VttOptions) -> Result<f64> {
    let squares = given.map_or(fitted, f64::from);
    let metres = squares * options.square;
    if metres <= LONGEST_SIDE {
        return Ok(squares);
    }
    let reason = format!("gives a map with a side of {:.0} m, over {LONGEST_SIDE}", metres.ceil());
    Err(match given {
        Some(_) => Error::too_large(name, reason),
        None => Error::too_large("area", format!("{reason}; select less, or give `across` and `down`")),
    })
}

fn extent_of(expanded: &Expanded, options: &VttOptions) -> Result<Extent> {
    let only = options.only.as_deref();
    let mut entries = expanded.selected(only)?;
    // A box is mapped as it is given, so that the maps of tiles meet.
    let corners_of = |selector: &Selector| match selector {
        Selector::Area { within: [low, high] } => Some(ring::rectangle(low.0, high.0)),
        _ => None,
    };
    if let Some(boxes) = only.and_then(|only| only.iter().map(corners_of).collect::<Option<Vec<_>>>()) {
        return Ok(Extent { corners: boxes.concat(), ..Extent::default() });
    }

    let mut extent = Extent { margin: options.margin.into(), ..Extent::default() };
    // A whole town goes by its boundary, so that none of its blocks is divided only to be measured.
    let mut towns = Vec::new();
    for entry in &entries {
        match (&entry.within, entry.input) {
            (Some(boxes), _) => extent.corners.extend(boxes.iter().flat_map(|&[low, high]| ring::rectangle(low, high))),
            (None, Input::Town(town)) => {
                extent.corners.extend(&town.boundary);
                towns.push(entry.path.clone());
            }
            _ => {}
        }
    }
    entries.retain(|entry| !matches!(entry.input, Input::Town(_) | Input::Land(_)) && !towns.contains(&entry.path));
    let mut allowance = Allowance::SCENE;
    let world = World::resolve(expanded, entries, |entry, layout| allowance.admit(entry, layout, Fidelity::NEAR))?;
    world.places.iter().for_each(|place| extent.add(place));
    Ok(extent)
}

impl Extent {
    fn add(&mut self, place: &Place) {
        if matches!(place.entry.input, Input::Sidewalk(_) | Input::BrickWall(_)) {
            let (low, high) = reach_of(&place.entry);
            self.corners.extend(ring::rectangle(low, high));
        }
        for parcel in &place.parcels {
            self.corners.extend(parcel.land.iter().flat_map(|land| &land.shape.outer));
            for piece in parcel.footprint() {
                self.walls.extend(piece.edges());
                self.corners.extend(piece.outer);
            }
        }
    }
}

/// Square to the greatest length of wall, and as near to east as that allows.
fn axis_of(mut walls: Vec<Segment>) -> Point {
    walls.sort_by_number(|wall| -wall.length());
    let support = |axis: Point| -> f64 {
        let is_aligned =
            |wall: &&Segment| (axis.dot(wall.direction()) * axis.perp_dot(wall.direction())).abs() < ALIGNED;
        walls.iter().filter(is_aligned).map(|wall| wall.length()).sum()
    };
    let candidates = walls.iter().take(CANDIDATE_WALLS).map(|wall| (wall.direction(), support(wall.direction())));
    let axis = candidates.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Point::X, |best| best.0);
    [axis, axis.perp(), -axis, -axis.perp()].into_iter().max_by(|a, b| a.x.total_cmp(&b.x)).unwrap_or(axis)
}

/// The entries that may reach onto a board. A town's streets and the land are cut to it.
pub fn entries_on<'a>(board: &Board, expanded: &'a Expanded) -> Vec<Entry<'a>> {
    let area: Aabb = boxes::grown(board.frame.placed_box(board.area()), REACH);
    let mut entries = expanded.entries();
    entries.retain(|entry| !entry.hidden && boxes::meet(reach_of(entry), area));
    for entry in entries.iter_mut().filter(|entry| matches!(entry.input, Input::Town(_) | Input::Land(_))) {
        entry.within = Some(vec![area.into()]);
    }
    entries
}

pub fn world_on<'a>(board: &Board, expanded: &'a Expanded, document: &Document) -> Result<World<'a>> {
    world_of(entries_on(board, expanded), expanded, document)
}

/// A world for each entry. They are drawn one by one, so that progress can be reported in between.
pub fn split(World { places, library, .. }: World) -> Vec<World> {
    places
        .into_iter()
        .map(|place| World { places: vec![place], library: library.clone(), warnings: Vec::new() })
        .collect()
}

/// Held to what a scene of exteriors may have.
pub fn world_of<'a>(entries: Vec<Entry<'a>>, expanded: &'a Expanded, document: &Document) -> Result<World<'a>> {
    let mut limits = SceneLimits::new(Allowance::SCENE, Fidelity::NEAR, document, Some(&[]))?;
    World::resolve(expanded, entries, |entry, layout| limits.admit(entry, layout))
}
