//! Cuts masses that overlap into tiers, roofs and undersides.

use super::{
    GivenMass, JOINED, MainFloor, Stacking, Underside,
    compass::Compass,
    joining::{joined, tidied},
    posts,
};
use crate::{
    Error, Result, Warning,
    geometry::{Point, Polygon, Segment, TOUCH, boolean, inset},
    plan::{
        shell::{Facing, Mass, MassRole, Shell, Top, site::split_by_facing},
        stairwell::{self, Fit, StairSize},
        walk::{self, Entry},
    },
    roof::{RoofForm, Shaping},
};

/// The corners of all masses together.
const MOST_CORNERS: usize = 12_000;
/// Square metres and metres by which two outlines may differ and be the same.
const ROUNDING: f64 = 0.01;
/// Metres by which a terrace is wider than the body that walks on it, and of wall that the door to it needs.
const TERRACE_MARGIN: f64 = 0.6;
const TERRACE_DOOR_WALL: f64 = 2.5;
/// Metres. A layout takes a room that is nearer than this to the outer face for one that was drawn on it.
const THINNEST_PARAPET: f64 = 0.06;
/// Square metres from which it is worth a warning that a piece of a storey has no rooms.
const WORTH_ROOMS: f64 = 12.0;

pub const FLAT: Top =
    Top::Roof { form: RoofForm::Flat, pitch: 0.0, shaping: Shaping { size: None, heading: None, flare: None } };

/// The masses of a shell, and all that goes with them.
pub struct Stacked {
    pub masses: Vec<Mass>,
    pub stacking: Stacking,
    /// What the main floors of all storeys have in common, which is where stairs can stand.
    pub core: Option<Polygon>,
}

/// The outlines that a storey has, straight from the booleans, so that they still share their points.
#[derive(Clone)]
struct Layer {
    walled: Vec<Polygon>,
    /// With what is open.
    covered: Vec<Polygon>,
}

/// `facing` tells what a wall on the edge of the building faces, and `ends` are the points where that may change.
pub fn stack(mut given: Vec<GivenMass>, facing: &dyn Fn(Segment) -> Facing, ends: &[Point]) -> Result<Stacked> {
    let corners: usize = given.iter().map(|mass| mass.outline.edges().count()).sum();
    if corners > MOST_CORNERS {
        return Err(Error::too_large(
            "masses",
            format!("have {corners} corners together; the limit is {MOST_CORNERS}"),
        ));
    }
    // Flat roofs are all one, whatever pitch they would have had.
    let flat = given.iter_mut().filter(|mass| matches!(mass.top, Top::Roof { form: RoofForm::Flat, .. }));
    flat.for_each(|mass| mass.top = FLAT);
    let outlines = joined(given.iter().map(|mass| mass.outline.clone()).collect());
    let count = given.iter().map(|mass| mass.storeys.end).max().unwrap_or(0);
    let mut layers: Vec<Layer> = Vec::with_capacity(count + 1);
    for storey in 0..=count {
        layers.push(if is_as_below(&given, storey) {
            layers[storey - 1].clone()
        } else {
            layer(&given, &outlines, storey)
        });
    }
    let whole = boolean::union(&outlines);
    let cover = all_tidied(&whole);
    let sheltered = all_tidied(&boolean::difference(&whole, &layers[0].walled));
    let compass = Compass { facing, ends };

    let mut masses = Vec::new();
    let mut undersides = Vec::new();
    let mut terraces = vec![Vec::new()];
    for (storey, pair) in layers.windows(2).enumerate() {
        if is_as_below(&given, storey) && is_as_below(&given, storey + 1) {
            masses.iter_mut().filter(|tier: &&mut Mass| tier.storeys == storey).for_each(|tier| tier.storeys += 1);
            terraces.push(Vec::new());
            continue;
        }
        let [below, above] = pair else { unreachable!("they come in pairs") };
        add_tiers(&mut masses, storey, &all_tidied(&below.walled), &cover, compass);
        let roofs = roofs_over(&given, &outlines, storey + 1, below, above);
        add_roofs(&mut masses, storey + 1, &roofs, &above.walled, &cover, compass);
        let resting = above.walled.iter().chain(roofs.iter().map(|roof| &roof.0));
        let hanging = all_tidied(&boolean::difference(resting, &below.walled));
        undersides.extend(hanging.iter().map(|outline| underside(outline, storey + 1, &below.walled)));
        terraces.push(roofs.into_iter().filter(|roof| roof.1 == Top::Terrace).map(|roof| roof.0).collect());
    }

    let highest = masses.iter().enumerate().filter(|(_, mass)| mass.storeys == count && mass.top != Top::Covered);
    let Some((main, _)) = highest.max_by(|a, b| a.1.outline.area().total_cmp(&b.1.outline.area())) else {
        return Err(Error::invalid("masses", "are too thin to have a top storey"));
    };
    masses[..=main].rotate_right(1);
    let (storeys, core) = main_floors(&masses, &layers[..count], &terraces).unzip();
    let posts = posts::under(&undersides, &masses);
    let stacking = Stacking { given, storeys: storeys.unwrap_or_default(), undersides, posts, cover, sheltered };
    Ok(Stacked { masses, stacking, core })
}

/// Whether no mass starts or ends at a storey. Most of a tower's are so, and need no booleans of their own.
fn is_as_below(given: &[GivenMass], storey: usize) -> bool {
    storey > 0 && given.iter().all(|mass| mass.storeys.start != storey && mass.storeys.end != storey)
}

fn all_tidied(pieces: &[Polygon]) -> Vec<Polygon> {
    pieces.iter().filter_map(tidied).collect()
}

fn layer(given: &[GivenMass], outlines: &[Polygon], storey: usize) -> Layer {
    let present = || given.iter().zip(outlines).filter(|(mass, _)| mass.storeys.contains(&storey));
    let mut walled = Vec::new();
    for (mass, outline) in present() {
        walled = match mass.is_open {
            true => boolean::difference(&walled, [outline]),
            false => boolean::union(walled.iter().chain([outline])),
        };
    }
    Layer { walled, covered: boolean::union(present().map(|(_, outline)| outline)) }
}

fn is_same(first: &Polygon, second: &Polygon) -> bool {
    let is_on = |outline: &Polygon, other: &Polygon| {
        outline.rings().flatten().all(|&corner| other.depth(corner).abs() < ROUNDING)
    };
    (first.area() - second.area()).abs() < ROUNDING && is_on(first, second) && is_on(second, first)
}

/// A piece that is the same as one below makes that tier a storey higher.
fn add_tiers(masses: &mut Vec<Mass>, storey: usize, pieces: &[Polygon], cover: &[Polygon], compass: Compass) {
    for piece in pieces {
        let is_below = |mass: &&mut Mass| mass.storeys == storey && mass.top == Top::Covered;
        match masses.iter_mut().filter(is_below).find(|mass| is_same(&mass.outline, piece)) {
            Some(tier) => tier.storeys += 1,
            None => {
                let (outline, facings) = compass.faced(piece, cover, pieces);
                let (role, top) = (MassRole::Main, Top::Covered);
                masses.push(Mass { role, outline, facings, base: storey, storeys: storey + 1, top });
            }
        }
    }
}

/// Masses that end at one level under equal tops share a roof. Where others overlap, the earlier one has it.
fn roofs_over(
    given: &[GivenMass],
    outlines: &[Polygon],
    level: usize,
    below: &Layer,
    above: &Layer,
) -> Vec<(Polygon, Top)> {
    let ending = || given.iter().zip(outlines).filter(|(mass, _)| mass.storeys.end == level);
    // Walls that stand under a taller roof on posts still need a roof of their own.
    let mut taken = [boolean::difference(&above.covered, &below.walled), above.walled.clone()].concat();
    let mut roofs: Vec<(Polygon, Top)> = Vec::new();
    let mut tops = Vec::new();
    for (&GivenMass { top, .. }, _) in ending() {
        if !tops.contains(&top) {
            tops.push(top);
            let pieces = boolean::difference(ending().filter(|it| it.0.top == top).map(|it| it.1), &taken);
            taken.extend(pieces.iter().cloned());
            roofs.extend(pieces.into_iter().map(|piece| (piece, top)));
        }
    }
    roofs
}

fn just_beyond(edge: Segment) -> Point {
    edge.middle() - edge.inward() * 10.0 * TOUCH
}

/// A roof that covers just one whole tier becomes the top of that.
fn add_roofs(
    masses: &mut Vec<Mass>,
    level: usize,
    roofs: &[(Polygon, Top)],
    walled: &[Polygon],
    cover: &[Polygon],
    compass: Compass,
) {
    let neighbours = || walled.iter().chain(roofs.iter().map(|roof| &roof.0));
    let corners: Vec<Point> = neighbours().flat_map(Polygon::rings).flatten().copied().collect();
    for (piece, top) in roofs.iter().filter_map(|(piece, top)| Some((tidied(piece)?, *top))) {
        let facing = |edge: Segment| match just_beyond(edge) {
            beyond if walled.iter().any(|other| other.contains(beyond)) => Facing::Joined,
            // Two roofs of one level stop at each other, as those of neighbours do.
            beyond if roofs.iter().any(|other| other.0.contains(beyond)) => Facing::Party,
            _ => compass.of_wall(edge, cover, &[]),
        };
        let (outline, _) = split_by_facing(&piece, &on_edges(&piece, &corners), facing);
        let (outline, facings) = split_by_facing(&outline, compass.ends, facing);
        let is_under = |tier: &&mut Mass| tier.storeys == level && tier.top == Top::Covered;
        match masses.iter_mut().filter(is_under).find(|tier| is_same(&tier.outline, &outline)) {
            Some(tier) if !facings.contains(&Facing::Joined) => tier.top = top,
            _ => masses.push(Mass { role: MassRole::Wing, outline, facings, base: level, storeys: level, top }),
        }
    }
}

fn on_edges(outline: &Polygon, points: &[Point]) -> Vec<Point> {
    points.iter().copied().filter(|&point| outline.depth(point).abs() < JOINED).collect()
}

fn underside(outline: &Polygon, level: usize, walled: &[Polygon]) -> Underside {
    let corners: Vec<Point> = walled.iter().flat_map(Polygon::rings).flatten().copied().collect();
    let facing = |edge: Segment| match walled.iter().any(|below| below.contains(just_beyond(edge))) {
        true => Facing::Joined,
        false => Facing::Open,
    };
    let (outline, facings) = split_by_facing(outline, &on_edges(outline, &corners), facing);
    Underside { level, outline, is_free: facings.iter().map(|&facing| facing == Facing::Open).collect() }
}

/// From the top down, the piece of each storey that has the most in common with those above, and what they all share.
fn main_floors(masses: &[Mass], layers: &[Layer], terraces: &[Vec<Polygon>]) -> Option<(Vec<MainFloor>, Polygon)> {
    let mut core: Option<Polygon> = None;
    let mut floors = Vec::new();
    for (storey, layer) in layers.iter().enumerate().rev() {
        let is_as_above = masses.iter().all(|mass| mass.has_storey(storey) == mass.has_storey(storey + 1));
        if let Some(above) =
            floors.last().filter(|_| is_as_above && terraces[storey..=storey + 1].iter().all(Vec::is_empty))
        {
            floors.push(MainFloor::clone(above));
            continue;
        }
        let shared = |mass: &Mass| match &core {
            Some(core) => boolean::largest(boolean::intersection([core], [&mass.outline])),
            None => Some(mass.outline.clone()),
        };
        let tiers = masses.iter().enumerate().filter(|(_, mass)| mass.has_storey(storey));
        let options = tiers.filter_map(|(index, mass)| Some((index, tidied(&shared(mass)?)?)));
        let (mass, common) = options.max_by(|a, b| a.1.area().total_cmp(&b.1.area()))?;
        core = Some(common);

        let mut outline = masses[mass].outline.clone();
        if !terraces[storey].is_empty() {
            let inside = outline.inner_point();
            let own = layer.walled.iter().filter(|piece| piece.contains(inside));
            let with_terraces = boolean::union(own.chain(&terraces[storey]));
            outline = with_terraces.into_iter().find(|piece| piece.contains(inside)).unwrap_or(outline);
        }
        floors.push(MainFloor { mass, outline: tidied(&outline)? });
    }
    floors.reverse();
    Some((floors, core?))
}

impl Mass {
    /// The floor of a terrace, between its parapets and the walls that it lies against.
    pub(crate) fn terrace_floor(&self, wall: f64) -> Vec<Polygon> {
        let parapets: Vec<f64> = self.facings.iter().map(|&it| if it == Facing::Joined { 0.0 } else { wall }).collect();
        inset::by_edge(&self.outline, &parapets)
    }
}

impl Stacked {
    /// As [`stack`], with a flat roof in place of each terrace that cannot be got onto, or walked all over.
    pub fn with_sound_terraces(mut given: Vec<GivenMass>, compass: Compass, wall: f64, clearance: f64) -> Result<Self> {
        loop {
            let stacked = stack(given, compass.facing, compass.ends)?;
            let mut terraces = stacked.masses.iter().filter(|mass| mass.top == Top::Terrace);
            let Some(unsound) = terraces.find(|terrace| !stacked.is_sound(terrace, wall, clearance)) else {
                return Ok(stacked);
            };
            let level = unsound.storeys;
            given = stacked.stacking.given;
            let at_fault = given.iter_mut().filter(|mass| mass.top == Top::Terrace && mass.storeys.end == level);
            at_fault.for_each(|mass| mass.top = FLAT);
        }
    }

    fn is_sound(&self, terrace: &Mass, wall: f64, clearance: f64) -> bool {
        let Some(main) = self.stacking.storeys.get(terrace.storeys) else { return false };
        let [floor] = &terrace.terrace_floor(wall)[..] else { return false };
        let Some(middle) = floor.place_for_circle(clearance + TERRACE_MARGIN) else { return false };
        let mut walls = self.masses[main.mass].outline.edges();
        let has_door_wall = |wall: Segment| {
            let mut shared = floor.edges().filter_map(|edge| wall.shared(edge, JOINED));
            shared.any(|(from, to)| to - from >= TERRACE_DOOR_WALL)
        };
        let is_only_neighbour = |joint: Segment| self.masses[main.mass].outline.contains(just_beyond(joint));
        // Behind a spike of the storey above, the floor would reach the outer face with no parapet between.
        let is_bare = |edge: Segment| main.outline.edges().any(|outer| edge.shared(outer, THINNEST_PARAPET).is_some());
        floor.holes.is_empty()
            && !floor.edges().any(is_bare)
            && walls.any(has_door_wall)
            && terrace.joints().all(is_only_neighbour)
            && !self.stacking.posts.iter().any(|post| post.storeys.start == terrace.storeys)
            && walk::is_walkable(&floor.outer, Vec::new(), [Entry::Landing(middle)], clearance + TERRACE_MARGIN / 2.0)
    }

    /// How well a stair fits in what all its storeys share.
    pub fn stair_fit(&self, wall: f64, stair: StairSize) -> Fit {
        let floor = self.core.as_ref().and_then(|core| boolean::largest(inset::uniform(core, wall)));
        match floor {
            Some(_) if self.stacking.storeys.len() == 1 => Fit::AgainstWall,
            Some(floor) => stairwell::best_fit(&floor, stair),
            None => Fit::Nowhere,
        }
    }

    /// Why it can have no rooms, unless it needs none.
    pub fn misfit(&self, wall: f64, stair: StairSize) -> Option<Error> {
        let is_bare = |storey: &usize| !self.masses.iter().any(|mass| mass.has_storey(*storey));
        let reason = match (0..self.masses[0].storeys).find(is_bare) {
            _ if self.is_canopy() => return None,
            Some(storey) => format!("leave storey {storey} without walls, so no stair can pass it"),
            None if self.stair_fit(wall, stair) > Fit::Nowhere => return None,
            None => format!(
                "have no {:.1} by {:.1} m of floor that lies in every storey, which a stair needs",
                stair.length(),
                stair.width()
            ),
        };
        Some(Error::does_not_fit("masses", reason))
    }

    pub fn is_canopy(&self) -> bool {
        self.masses.iter().all(Mass::is_only_roof) && self.masses[0].storeys == 1
    }

    /// Gives a shell these masses, and warns of those that no stair reaches.
    pub fn put_in(self, shell: &mut Shell) {
        shell.masses = self.masses;
        shell.stacking = Some(Box::new(self.stacking));
        let bare: f64 = (1..shell.floors())
            .flat_map(|storey| shell.detached(storey))
            .map(|mass| mass.outline.area())
            .filter(|&area| area > WORTH_ROOMS)
            .sum();
        if bare > 0.0 {
            let message = format!("{bare:.0} m² of its upper storeys stand apart from its stairs, and have no rooms");
            shell.warnings.push(Warning::new("massWithoutRooms", message));
        }
    }
}
