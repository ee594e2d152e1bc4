//! Chooses what the input leaves open, and sizes the shell from the room list or the footprint.

use std::borrow::Cow;

use super::{
    Facing, Mass, MassRole, Shell, Top,
    features::{Annexe, BAY_DEPTH, Body, TOWER_REACH},
    fitting::largest_box,
    shapes::Figure,
    site::{Site, faces_south_or_east, split_by_facing},
};
use crate::{
    Error, Result, Warning,
    geometry::{Frame, Point, Polygon, Segment, TOUCH, boolean, direction, inset, ring, snap, snap_value},
    options::Options,
    plan::{
        BuildingInput, Shape,
        kinds::{self, Kind, Level, Place},
        stairwell::{self, StairSize},
    },
    random::{Key, Random},
    roof::RoofForm,
};

/// Metres: the circle that the smallest room holds.
const SMALLEST_ROOM: f64 = 1.75;
/// Metres across the narrowest wing of a shape that is fitted into a footprint.
const NARROWEST_WING: f64 = 3.6;
/// The outline over the rooms in it, for walls and passages.
const GROSS_OVER_NET: f64 = 1.32;
/// Walls of a footprint under this many square metres are no thicker than `THIN_WALL` metres.
const SMALL_FOOTPRINT: f64 = 70.0;
const THIN_WALL: f64 = 0.28;

pub fn plan_shell(input: &BuildingInput) -> Result<Shell> {
    input.check_limits()?;
    check_combination(input)?;
    let site = input.footprint.as_ref().map(|footprint| Site::read(input, footprint)).transpose()?;
    let key = input.seed.clone().unwrap_or_default().key().with("building");
    let kind = match &input.kind {
        Some(choice) => kinds::resolve(choice)?,
        None => Cow::Borrowed(default_kind(site.as_ref(), key)),
    };
    // Drawn in one order whatever is given, so that forcing one choice changes no other.
    let random = &mut key.with("shell").stream();
    let shapes: Vec<_> = kind.shapes.iter().collect();
    let named = *random.weighted(&shapes, |shape| *shape.1).expect("a kind has a shape").0;
    let style = input.style.unwrap_or(*random.pick(&kind.styles).expect("a kind has a style"));
    let form = input.roof.unwrap_or(*random.pick(&kind.roofs).expect("a kind has a roof"));
    let (usual_storeys, pitch) = (random.count(kind.storeys), random.within(kind.pitch));
    let mut storeys = input.storeys.map_or(usual_storeys, |storeys| storeys as usize);
    let shape = input.shape.unwrap_or(if site.is_some() { Shape::Footprint } else { named });
    let axial = kind.rooms.values().any(|room| room.place == Place::Axis);
    let figure = Figure::draw(shape, random.within(kind.wing_width), axial, random);
    let wish = Wishes::draw(&kind, random);
    let faces_east = random.chance(0.3);

    let small = site.as_ref().is_some_and(|site| site.land.area() < SMALL_FOOTPRINT);
    let wall = if small { kind.wall_thickness.min(THIN_WALL) } else { kind.wall_thickness };
    let mut warnings = Vec::new();
    let main = match &site {
        Some(site) if shape == Shape::Footprint => site.buildable(wall, &mut warnings),
        Some(site) => fitted(figure, &site.land, wish)?,
        None => standing_free(figure, &kind, storeys, random),
    };
    let floor_of = |outline: &Polygon| boolean::largest(inset::uniform(outline, wall));
    let Some(floor) = floor_of(&main).filter(|floor| floor.holds_circle(SMALLEST_ROOM)) else {
        let least = SMALLEST_ROOM + 2.0 * wall;
        return Err(Error::does_not_fit(
            "footprint",
            format!("is too small for one room; it must hold a circle {least:.1} m wide"),
        ));
    };
    let [_, least_stair] = StairSize::choices(kind.storey_height);
    let holds_stair = |floor: &Polygon| stairwell::sites(floor, least_stair).iter().any(|site| site.fits(floor));
    if storeys > 1 && !holds_stair(&floor) {
        let reason = format!(
            "a stair needs {:.1} by {:.1} m of floor, which this footprint lacks",
            least_stair.length(),
            least_stair.width()
        );
        if input.storeys.is_some() {
            return Err(Error::does_not_fit("storeys", format!("{reason}; give 1 or a larger footprint")));
        }
        if kind.storeys.min > 1.0 {
            warnings.push(Warning::new("oneStorey", format!("The building has one storey: {reason}")));
        }
        storeys = 1;
    }

    let quarter_turn = if faces_east { Point::Y } else { Point::X };
    let facing = |edge: Segment| match &site {
        Some(site) if shape == Shape::Footprint => site.facing(edge),
        Some(site) if site.facing_within(edge, 1.0) == Facing::Party => Facing::Party,
        Some(_) if edge.inward().y > 0.7 => Facing::Street,
        Some(site) => site.facing(edge),
        None if faces_south_or_east(quarter_turn.rotate(-edge.inward())) => Facing::Street,
        None => Facing::Open,
    };
    let mut body =
        Body { main, annexes: Vec::new(), storeys, land: site.as_ref().map(|site| &site.land), facing: &facing };
    let climbable = |outline: &Polygon| storeys == 1 || floor_of(outline).is_some_and(|floor| holds_stair(&floor));
    wish.grant(&mut body, &kind, &mut key.with("features").stream(), climbable);

    let top = match form {
        RoofForm::Flat if kind.fortified => Top::Battlements,
        form => Top::Roof { form, pitch },
    };
    let ends: Vec<Point> =
        site.iter().flat_map(|site| site.front.iter().chain(&site.party)).flat_map(|each| [each.a, each.b]).collect();
    let masses = into_masses(body, top, &ends);
    let frame = site.as_ref().map_or_else(
        || Frame {
            origin: input.at.unwrap_or_default().0,
            x_axis: direction(input.rotation.unwrap_or(0.0)).rotate(quarter_turn),
        },
        |site| site.frame,
    );
    // A nave with nothing above it still rises.
    let lofty = storeys == 1 && kind.rooms.values().any(|room| room.tall);
    let height = kind.storey_height * if lofty { 1.6 } else { 1.0 };
    let stages = masses.iter().map(|mass| mass.storeys).max().unwrap_or(storeys);
    let levels = (0..=stages).map(|i| snap_value(input.elevation.unwrap_or(0.0) + height * i as f64)).collect();
    Ok(Shell { frame, key, kind, shape, style, levels, wall, masses, warnings })
}

fn check_combination(input: &BuildingInput) -> Result<()> {
    let needs_footprint = [
        ("shape", input.shape == Some(Shape::Footprint)),
        ("holes", !input.holes.is_empty()),
        ("front", !input.front.is_empty()),
        ("partyWalls", !input.party_walls.is_empty()),
    ];
    let stands_free = [("at", input.at.is_some()), ("rotation", input.rotation.is_some())];
    let (options, reason) = match input.footprint {
        None => (&needs_footprint[..], "needs a footprint; give one, or leave this out"),
        Some(_) => (&stands_free[..], "is for a building without a footprint; leave one of the two out"),
    };
    options.iter().find(|(_, given)| *given).map_or(Ok(()), |(name, _)| Err(Error::invalid(*name, reason)))
}

/// A home of the footprint's size.
fn default_kind(site: Option<&Site>, key: Key) -> &'static Kind {
    let homes = ["cottage", "townhouse", "tenement"].map(|name| &kinds::table()[name]);
    let area = site.map_or(60.0, |site| site.land.area());
    let suited: Vec<&Kind> =
        homes.into_iter().filter(|kind| (kind.footprint_area.min..=kind.footprint_area.max).contains(&area)).collect();
    key.with("kind").stream().pick(&suited).copied().unwrap_or(homes[if area < 60.0 { 0 } else { 2 }])
}

/// The features that the seed asks for.
#[derive(Clone, Copy)]
struct Wishes {
    terrace: bool,
    towers: usize,
    diagonal: bool,
    bay: bool,
}

impl Wishes {
    fn draw(kind: &Kind, random: &mut Random) -> Self {
        Self {
            terrace: random.chance(kind.terrace_chance),
            towers: random.count(kind.towers) * usize::from(random.chance(kind.tower_chance)),
            diagonal: random.chance(kind.diagonal_chance),
            bay: random.chance(kind.bay_chance),
        }
    }

    fn grant(self, body: &mut Body, kind: &Kind, random: &mut Random, climbable: impl Fn(&Polygon) -> bool) {
        let plain = body.main.clone();
        if self.terrace && body.storeys > 1 {
            body.lower_a_wing(random, &climbable);
        }
        body.add_towers(kind, self.towers, random);
        if self.diagonal && body.main.area() > 45.0 {
            body.cut_a_corner(random);
        }
        if body.main != plain && !climbable(&body.main) {
            body.main = plain;
            body.annexes.clear();
        }
        if self.bay {
            body.add_bay(random);
        }
    }
}

fn standing_free(figure: Figure, kind: &Kind, storeys: usize, random: &mut Random) -> Polygon {
    let [mut ground, mut upper, mut any] = [0.0; 3];
    for room in kind.rooms.values() {
        let area = random.count(room.count) as f64 * random.within(room.area);
        *match room.floor {
            Level::Ground => &mut ground,
            Level::Upper if storeys > 1 => &mut upper,
            Level::Upper => continue,
            Level::Any => &mut any,
        } += area;
    }
    let stair = if storeys > 1 { 7.0 } else { 0.0 };
    let net = match kind.flats_per_floor {
        Some(flats) => (ground + any) * random.count(flats) as f64,
        None => ground.max(upper * 1.15 / (storeys - 1).max(1) as f64).max((ground + upper + any) / storeys as f64),
    };
    let mut size = figure.size_for((net + stair) * GROSS_OVER_NET);
    if storeys > 1 {
        let least = StairSize::choices(kind.storey_height)[0].length() + 2.0 * kind.wall_thickness;
        size.x = if size.max_element() < least { least } else { size.x };
    }
    figure.outline(size).map(|point| snap(point - size / 2.0))
}

/// Narrows the wings until the shape fits, leaving room for towers and a bay if the land has it to spare.
fn fitted(mut figure: Figure, land: &Polygon, wish: Wishes) -> Result<Polygon> {
    loop {
        if let Some((mut low, mut high)) = largest_box(land, figure.least_size()) {
            let margin = if wish.towers > 0 { TOWER_REACH + 0.05 } else { 0.0 };
            if (high - low - 2.0 * margin).cmpge(figure.least_size()).all() {
                (low, high) = (low + margin, high - margin);
            }
            if wish.bay && high.y - low.y - BAY_DEPTH >= figure.least_size().y {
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

/// `ends` are the points where a facing may change.
fn into_masses(body: Body, top: Top, ends: &[Point]) -> Vec<Mass> {
    let mut parts = vec![(MassRole::Main, body.main, body.storeys, top)];
    parts.extend(
        body.annexes.into_iter().map(|Annexe { role, outline, storeys, top }| (role, outline.into(), storeys, top)),
    );
    let mass = |index: usize| {
        let (role, outline, storeys, top) = &parts[index];
        let others = || parts.iter().enumerate().filter(|(i, _)| *i != index).map(|(_, part)| &part.1);
        let points: Vec<Point> = others().flat_map(|other| &other.outer).chain(ends).copied().collect();
        let facing = |edge: Segment| match (body.facing)(edge) {
            _ if others().any(|other| other.contains(edge.middle() - edge.inward() * 10.0 * TOUCH)) => Facing::Joined,
            Facing::Street
                if outline.holes.iter().any(|hole| ring::contains(hole, edge.middle() - edge.inward() * 0.05)) =>
            {
                Facing::Open
            }
            facing => facing,
        };
        let (outline, facings) = split_by_facing(outline, &points, 0.35, facing);
        Mass { role: *role, outline, facings, storeys: *storeys, top: *top }
    };
    (0..parts.len()).map(mass).collect()
}
