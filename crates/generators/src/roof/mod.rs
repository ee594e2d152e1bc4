//! Roofs over any outline.
//!
//! A roof is a profile laid over facets. The facets give each point its distance from an eave, and the profile gives
//! the height at that distance, so a mansard and a hip differ only in their profiles.
//!
//! The facets of a hipped roof are the straight skeleton of its outline. For a gable, the outline is drawn on past that
//! wall, as if the wing went further, and the hipped roof of the larger shape is cut off at the wall:
//!
//! ```text
//!     . . . .+-----------+. . . .
//!     . `.   |           |   .' .
//!     .   >--|---ridge---|--<   .
//!     . .'   |           |   `. .
//!     . . . .+-----------+. . . .
//!          gable       gable
//! ```
//!
//! However crooked the walls, the result is part of one unbroken surface, and each wall is raised to meet it.

mod curves;
mod ends;
mod extension;
mod facets;
mod fitness;
mod form;
mod heading;
mod profile;
mod section;
pub mod skeleton;
mod surface;
#[cfg(test)]
mod tests;

use crate::geometry::{Point, Point3, Polygon, Ring, Segment, TOUCH, boolean, normal_of, outset, ring};
use facets::Side;
pub use fitness::Substitute;
pub use form::{Heading, Ridge, RoofForm, Shaping, Size};
use profile::Profile;
pub use section::Section;
use surface::{Plan, Surface};

/// The roof reaches past a gable by this share of its overhang at the eaves.
const VERGE_SHARE: f64 = 0.7;
/// Fully flared eaves reach further by this share of the overhang, or their curve would hardly show.
const FLARE_REACH: f64 = 0.6;

/// What a roof does at a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Slopes down to it, and overhangs.
    Eave,
    /// Ends in a gable, and overhangs.
    Gable,
    /// Ends in a gable on the line of the wall.
    Party,
    /// Runs into something taller.
    Abutment,
}

/// The edges of one ring, each with its role.
type Walls = Vec<(Segment, Role)>;

/// A pitched roof to be built.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    /// Any but `Flat`.
    pub form: RoofForm,
    pub shaping: Shaping,
    /// The elevation of the top of the walls, through whose outer edge the roof passes.
    pub base: f64,
    /// The usual pitch in degrees, lowered where the roof would rise too far.
    pub pitch: f64,
    /// Metres past the walls, at the eaves.
    pub overhang: f64,
    pub rise: Rise,
    pub layers: Layers,
}

/// What lies between the faces of a roof and its top as it is drawn, in metres. A height that is asked for includes them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layers {
    /// The wall on which the roof is lifted.
    pub knee: f64,
    /// How far a wall may stand out under the eaves, which lifts them further.
    pub jetty: f64,
    /// The covering, square to the slope.
    pub thickness: f64,
}

/// The most that a roof may rise over its walls: `fixed`, and `per_metre` of the way from eave to ridge.
#[derive(Clone, Copy, Debug)]
pub struct Rise {
    pub fixed: f64,
    pub per_metre: f64,
    /// Metres, whatever the span.
    pub most: f64,
}

#[derive(Clone, Debug)]
pub struct Roof {
    /// The form that it has, which may not be the one that was asked for.
    pub form: RoofForm,
    /// Why it has another form, if it has.
    pub substitute: Option<Substitute>,
    pub faces: Vec<Face>,
    /// The outer face of the walls that it stands on.
    pub walls: Polygon,
    /// The edge of the roof seen from above, overhangs included.
    pub rim: Polygon,
    /// Rise over run at the eaves, on its steepest side.
    pub slope: f64,
    /// Metres from its faces up to the top of its covering, if it was built to a height.
    pub build_up: Option<f64>,
    /// Whether the walls under its eaves are all of one height, as they are under a skeleton.
    pub follows_walls: bool,
    profile: Profile,
}

#[derive(Clone, Debug)]
pub struct Face {
    pub kind: FaceKind,
    /// Simple, planar, and anticlockwise seen from outside.
    pub ring: Vec<Point3>,
    /// On a roof whose profile is not straight.
    pub courses: Option<Courses>,
    side: Option<Side>,
}

/// Where a face lies among the bands of its facet, so that its tiles can run on from those below.
#[derive(Clone, Copy, Debug)]
pub struct Courses {
    /// The same for all faces that rise from one eave.
    pub facet: usize,
    /// The unit vector along that eave.
    pub along: Point,
    /// Metres up the slope to the first corner of the face, and for each metre of rise from there.
    pub start: f64,
    pub per_rise: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceKind {
    Slope,
    /// Part of an onion's bulb, which stands over the slopes and closes the hole in their middle.
    Bulb,
    /// Upright, from the top of a wall to the slopes. Its first side is the top of the wall.
    Gable,
    Flat,
}

/// `roles` follow [`Polygon::edges`]. None if the skeleton cannot be found, or the outline is a mere sliver.
pub fn pitched(outline: &Polygon, roles: &[Role], design: &Design) -> Option<Roof> {
    let mut roles = roles.iter().copied();
    let rings: Vec<Walls> = outline.rings().map(|each| straightened(ring::edges(each).zip(&mut roles))).collect();
    // A sliver is straightened to nothing.
    if rings[0].len() < 3 {
        return None;
    }
    let mut substitute: Option<Substitute> = None;
    // Each substitute is a plainer form, and a hip or a gable has none, so this ends.
    loop {
        let form = substitute.map_or(design.form, |it| it.form);
        match build(rings.clone(), &outline.holes, form, design)? {
            Ok(roof) => return Some(Roof { substitute, ..roof }),
            Err(next) => substitute = Some(Substitute { form: next.form, ..substitute.unwrap_or(next) }),
        }
    }
}

fn build(mut rings: Vec<Walls>, holes: &[Ring], form: RoofForm, design: &Design) -> Option<Result<Roof, Substitute>> {
    let follows_walls = design.shaping.follows_walls(form);
    let fall = (!follows_walls && !form.is_centred()).then(|| heading::fall(&rings[0], design.shaping.heading));
    match fall {
        Some(fall) => rings.iter_mut().for_each(|walls| heading::gable_ends(walls, fall)),
        None if form.is_gabled() => ends::gable_wing_ends(&mut rings[0], holes),
        None => {}
    }
    let corners = |walls: &Walls| walls.iter().map(|(edge, _)| edge.a).collect::<Ring>();
    let outline = Polygon { outer: corners(&rings[0]), holes: rings[1..].iter().map(corners).collect() };
    if let Some(substitute) = fitness::by_walls(form, &outline, &rings[0], fall) {
        return Some(Err(substitute));
    }

    let overhang = design.overhang * (1.0 + FLARE_REACH * design.shaping.flare.unwrap_or(0.0));
    let reach = |&(_, role): &(Segment, Role)| match role {
        Role::Eave => overhang,
        Role::Gable => design.overhang * VERGE_SHARE,
        Role::Party | Role::Abutment => 0.0,
    };
    let rim = outset::by_edge(&outline, &rings.iter().flatten().map(reach).collect::<Vec<_>>())?;
    let facets = match fall {
        Some(fall) => facets::under_one_ridge(&rings[0], &rim, fall, form),
        None if form.is_centred() => facets::round_centre(&outline, &rim)?,
        None => facets::along_walls(&outline, &rings, &rim, overhang, form)?,
    };
    let plan = Plan::new(facets, &rim);
    let span = plan.span(outline.edges().filter(|_| form.is_centred()));
    if let Some(substitute) = fitness::by_facets(form, &plan.facets, span) {
        return Some(Err(substitute));
    }

    let (profile, build_up) = curves::profile(form, span, design);
    let surface = Surface { plan: &plan, profile: &profile, base: design.base };
    let mut faces = Some(surface.slopes()).filter(|slopes| !slopes.is_empty())?;
    faces.extend(outline.edges().flat_map(|wall| surface.gables(wall)));
    let slope = profile.bands[0].slope;
    Some(Ok(Roof { form, substitute: None, faces, walls: outline, rim, slope, build_up, follows_walls, profile }))
}

pub fn flat(outline: &Polygon, elevation: f64) -> Roof {
    let face = |ring: Ring| Face::new(FaceKind::Flat, ring.iter().map(|p| p.extend(elevation)).collect());
    Roof {
        form: RoofForm::Flat,
        substitute: None,
        faces: simple_rings(outline.clone()).into_iter().map(face).collect(),
        walls: outline.clone(),
        rim: outline.clone(),
        slope: 0.0,
        build_up: None,
        follows_walls: true,
        profile: Profile::straight(0.0),
    }
}

impl Roof {
    /// The elevation of the roof over a point, under any bulb; none past its rim.
    pub fn height_at(&self, point: Point) -> Option<f64> {
        self.face_over(point).map(|face| face.elevation_at(point))
    }

    /// The same, over any bulb.
    pub fn top_at(&self, point: Point) -> Option<f64> {
        let bulb = self.faces.iter().filter(|face| face.kind == FaceKind::Bulb && ring::contains(&face.plan(), point));
        bulb.map(|face| face.elevation_at(point)).chain(self.height_at(point)).reduce(f64::max)
    }

    /// The cut up the slope that lies over `within`, from the point where that passes `start`. None off the slopes.
    pub fn section(&self, within: Point, start: Point) -> Option<Section> {
        let side = self.face_over(within)?.side?;
        Some(self.profile.section(side.distance(start), side.pace))
    }

    /// The unit vector straight up the slope that lies over a point.
    pub fn uphill_at(&self, point: Point) -> Option<Point> {
        Some(self.face_over(point)?.side?.eave.inward())
    }

    /// Whether each facet is one plane.
    pub fn is_straight(&self) -> bool {
        self.profile.is_straight()
    }

    pub fn has_bulb(&self) -> bool {
        self.profile.has_bulb()
    }

    /// The rise over run by which the thickness of its covering is measured.
    pub fn covered_slope(&self) -> f64 {
        curves::covered_slope(&self.profile)
    }

    /// Metres from its faces up to the top of these layers.
    pub fn depth_of(&self, layers: Layers) -> f64 {
        curves::build_up(&self.profile, layers)
    }

    fn face_over(&self, point: Point) -> Option<&Face> {
        let covering = self.faces.iter().filter(|face| matches!(face.kind, FaceKind::Slope | FaceKind::Flat));
        let (face, depth) =
            covering.map(|face| (face, Polygon::from(face.plan()).depth(point))).max_by(|a, b| a.1.total_cmp(&b.1))?;
        (depth >= -TOUCH).then_some(face)
    }
}

impl Face {
    pub fn new(kind: FaceKind, ring: Vec<Point3>) -> Self {
        Self { kind, ring, courses: None, side: None }
    }

    fn elevation_at(&self, point: Point) -> f64 {
        let corner = self.ring[0];
        let normal = self.normal();
        corner.z - normal.truncate().dot(point - corner.truncate()) / normal.z
    }

    /// Seen from above.
    pub fn plan(&self) -> Ring {
        self.ring.iter().map(|corner| corner.truncate()).collect()
    }

    pub fn normal(&self) -> Point3 {
        normal_of(&self.ring).unwrap_or(Point3::Z)
    }
}

/// Joins neighbours that lie on one line and have one role.
fn straightened(walls: impl Iterator<Item = (Segment, Role)>) -> Walls {
    let joined = |(first, before): (Segment, Role), (second, after): (Segment, Role)| {
        let whole = Segment::new(first.a, second.b);
        (before == after && whole.distance(first.b) <= TOUCH).then_some((whole, after))
    };
    let mut kept: Walls = Vec::new();
    for wall in walls {
        match kept.last_mut().and_then(|last| joined(*last, wall).zip(Some(last))) {
            Some((whole, last)) => *last = whole,
            None => kept.push(wall),
        }
    }
    if let Some(whole) = joined(kept[kept.len() - 1], kept[0]) {
        kept[0] = whole;
        kept.pop();
    }
    kept
}

/// The polygon, cut through each of its holes.
fn simple_rings(polygon: Polygon) -> Vec<Ring> {
    if polygon.holes.is_empty() {
        return vec![polygon.outer];
    }
    let (low, high) = polygon.bounds();
    let cut = |hole: &Ring| {
        let (bottom, top) = crate::geometry::bounds(hole.iter().copied());
        [low.x - 1.0, high.x + 1.0].map(|x| Point::new(x, bottom.y.midpoint(top.y))).to_vec()
    };
    let cuts: Vec<_> = polygon.holes.iter().map(cut).collect();
    boolean::slice(&polygon, &cuts).into_iter().map(|piece| piece.outer).collect()
}
