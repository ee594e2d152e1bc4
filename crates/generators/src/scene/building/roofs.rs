//! Gives roofs their thickness, their edges and their ridge tiles.

use glam::DAffine3;

use super::{
    Builder, FLOORING, Facade,
    curves::{Curves, is_smooth},
    gablet::Gablet,
    rooms::{wells_over, without},
};
use crate::{
    geometry::{Norm, Point3, Polygon, Segment, TOUCH, boolean, boxes},
    kit::{Material, Mesh, mesh::along},
    parts::Space,
    plan::{
        BuildingPlan,
        dress::Slot,
        roofing::{MassRoof, Roofing, THATCH_THICKNESS, THICKNESS},
        shell::{Facing, Top},
    },
    random::Key,
    roof::{Courses, Face, FaceKind},
    scene::{
        Part,
        drawing::{Finish, Tag},
        palette,
    },
};

/// Metres across and high.
const RIDGE_TILE: (f64, f64) = (0.36, 0.24);
/// Metres that ridge tiles stand over a roof that is built to a height, where they would otherwise pass it.
const LOW_RIDGE: f64 = 0.03;
/// Metres by which the tiles on the hip of one band lap those of the next, or a notch would open at each fold.
const RIB_LAP: f64 = 0.03;
/// The sine of the least fold between two slopes that gets ridge tiles.
const LEAST_FOLD: f64 = 0.25;
/// Metres between two points that are one corner, cut from two faces.
const SAME_CORNER: f64 = 5.0 * TOUCH;
/// Edges up to which each is simply compared with all the others, which is quicker than an index of them.
const FEW_EDGES: usize = 200;
/// How much lighter one corner of a slope may be than another. Bands get the mean of it, or they would be striped.
const UNEVENNESS: f64 = 0.11;
const UNDERSIDE: Finish = Finish::new(Material::Plain, 0x79553e);
const BOARDS: Finish = Finish::new(Material::Planks, 0xb08c64);

/// The underside of one face of a roof, anticlockwise from above.
pub struct Slope {
    pub ring: Vec<Point3>,
    pub normal: Point3,
    /// What dormers take out of it, seen from above.
    pub holes: Vec<Polygon>,
    /// Where it lies in its facet, if that has several bands.
    pub courses: Option<Courses>,
    /// Whether it is part of an onion's bulb, which is a skin with no inside.
    pub is_bulb: bool,
}

impl Slope {
    pub fn new(ring: Vec<Point3>, normal: Point3) -> Self {
        Self { ring, normal, holes: Vec::new(), courses: None, is_bulb: false }
    }

    /// The facet that it is one band of.
    pub fn facet(&self) -> Option<usize> {
        self.courses.filter(|_| !self.is_bulb).map(|courses| courses.facet)
    }

    pub fn plan(&self) -> Polygon {
        self.ring.iter().map(|corner| corner.truncate()).collect::<Vec<_>>().into()
    }

    /// What its holes leave of it, seen from above.
    pub fn pieces(&self) -> Vec<Polygon> {
        if self.holes.is_empty() { vec![self.plan()] } else { boolean::difference([&self.plan()], &self.holes) }
    }
}

/// How a set of slopes is covered.
#[derive(Clone, Copy)]
pub struct Covering {
    pub tag: Tag,
    pub finish: Finish,
    /// Metres from the underside straight up to the top.
    pub lift: f64,
    /// Whether its top is at a height that was asked for.
    pub is_at_limit: bool,
}

/// Metres straight up through a covering, on a slope of this rise over run.
pub fn depth_of(finish: Finish, slope: f64) -> f64 {
    let thickness = if finish.material == Material::Thatch { THATCH_THICKNESS } else { THICKNESS };
    thickness * (1.0 + slope * slope).sqrt()
}

impl Builder<'_> {
    /// Returns the dormers and the street gables.
    pub(super) fn add_roofs(
        &mut self,
        roofing: &Roofing,
        facades: &[Facade],
        plan: Option<&BuildingPlan>,
    ) -> Vec<Gablet> {
        let mut gablets = Vec::new();
        for each in &roofing.roofs {
            gablets.extend(self.add_roof(each, facades, plan));
        }
        for chimney in plan.iter().flat_map(|plan| &plan.chimneys) {
            let roof = chimney.polygon.iter().filter_map(|&corner| roofing.height_at(corner)).reduce(f64::min);
            self.add_chimney(chimney, roof.map(|roof| roof + self.knee), &gablets);
        }
        gablets
    }

    fn add_roof(&mut self, each: &MassRoof, facades: &[Facade], plan: Option<&BuildingPlan>) -> Vec<Gablet> {
        let mass = &self.shell.masses[each.mass];
        let is_spire = mass.top == Top::Spire;
        let attic = self.attic.filter(|_| mass.storeys == self.shell.floors() && !is_spire);
        let under: Vec<&Facade> =
            facades.iter().filter(|it| it.top.is_some() && it.floor + 1 == mass.storeys).collect();
        let mut slopes = Vec::new();
        for face in &each.roof.faces {
            let ring: Vec<Point3> = face.ring.iter().map(|&corner| corner + Point3::Z * self.knee).collect();
            match face.kind {
                FaceKind::Slope | FaceKind::Bulb => slopes.push(Slope {
                    courses: face.courses,
                    is_bulb: face.kind == FaceKind::Bulb,
                    ..Slope::new(ring, face.normal())
                }),
                FaceKind::Gable => self.add_gable(Part::Roof.on(mass.storeys), &ring, &under, attic),
                FaceKind::Flat => self.add_flat_roof(face, mass.storeys, plan),
            }
        }
        // The slopes over an attic are lifted off it as a floor of their own, which leaves its gables standing.
        let tag = Part::Roof.on(mass.storeys + usize::from(attic.is_some()));
        let finish = if is_spire {
            self.dress().spire_finish(self.shell.key)
        } else {
            self.dress().roof_finish(each.roof.form, self.shell.key)
        };
        let covering = self.covering(tag, finish, each.roof.covered_slope());
        let covering = Covering { is_at_limit: each.roof.build_up.is_some(), ..covering };
        let chimneys = plan.map_or(&[][..], |plan| &plan.chimneys);
        let gablets = match attic {
            Some(attic) => self.attic_dormers(attic, &each.roof, &mut slopes, covering),
            None if is_spire => Vec::new(),
            None => self.choose_gablets(&each.roof, &mut slopes, covering, &under, chimneys),
        };
        if let Some(attic) = attic.filter(|_| self.shows_rooms() && self.indoors().lining().is_none()) {
            slopes.iter().for_each(|slope| self.show_rafters(tag, slope, attic.floor));
        }
        gablets.iter().for_each(|gablet| self.add_gablet(gablet, covering));
        if each.mass == 0 {
            self.dress_slopes(&slopes, covering, &gablets, chimneys);
        }
        let party: Vec<Segment> = under.iter().filter(|it| it.facing == Facing::Party).map(|it| it.line).collect();
        let ridges = self.cover(&slopes, covering, &party);
        self.crown(each, &slopes, covering, &ridges);
        gablets
    }

    /// Where the plan has a walk on it, it is that walk's floor, and stairs may come up through it.
    fn add_flat_roof(&mut self, face: &Face, storeys: usize, plan: Option<&BuildingPlan>) {
        let walk = plan.filter(|plan| plan.floors.len() == storeys).and_then(|plan| plan.level(storeys as i32));
        let wells: Vec<Polygon> = walk.and_then(|walk| walk.below).into_iter().flat_map(wells_over).collect();
        let part = if walk.is_some() { Part::Floor } else { Part::Roof };
        let Finish { material, color } = self.dress().flat_roof.unwrap_or(palette::LEAD);
        for piece in without(&face.plan(), &wells) {
            self.drawing.mesh(part.on(storeys), material).level(&piece, face.ring[0].z + FLOORING, color);
        }
    }

    /// `slope` is rise over run.
    pub(super) fn covering(&self, tag: Tag, finish: Finish, slope: f64) -> Covering {
        Covering { tag, finish, lift: depth_of(finish, slope), is_at_limit: false }
    }

    /// Draws both sides and the edges of slopes, and returns their ridges and hips.
    pub(super) fn cover(&mut self, slopes: &[Slope], covering: Covering, party: &[Segment]) -> Vec<[Point3; 2]> {
        let eaves = slopes.iter().flat_map(|slope| &slope.ring).map(|corner| corner.z).fold(f64::MAX, f64::min);
        let curves = Curves::of(slopes);
        slopes.iter().for_each(|slope| self.add_slope(slope, covering, &curves, eaves));

        let edges: Vec<(Point3, Point3, &Slope)> = slopes
            .iter()
            .flat_map(|slope| {
                slope.ring.iter().zip(slope.ring.iter().cycle().skip(1)).map(move |(&a, &b)| (a, b, slope))
            })
            .collect();
        let around = |a: Point3, b: Point3| boxes::grown((a.min(b).truncate(), a.max(b).truncate()), SAME_CORNER);
        let index_of_many = (edges.len() > FEW_EDGES)
            .then(|| boxes::index(edges.iter().map(|edge| around(edge.0, edge.1)).enumerate()));
        let lift = Point3::Z * covering.lift;
        let sunk = Point3::Z * if covering.is_at_limit { RIDGE_TILE.1 / 2.0 - LOW_RIDGE } else { 0.0 };
        let mut ridges = Vec::new();
        for (index, &(a, b, slope)) in edges.iter().enumerate().filter(|(_, edge)| !edge.2.is_bulb) {
            let is_twin = |&other: &usize| runs_back_along([edges[other].0, edges[other].1], [a, b]);
            let twin = match &index_of_many {
                Some(many) => boxes::meeting(many, around(a.midpoint(b), a.midpoint(b))).filter(is_twin).min(),
                None => (0..edges.len()).find(is_twin),
            };
            let Some(twin) = twin else {
                self.add_edge(covering, a, b, party);
                if a.z.max(b.z) < eaves + SAME_CORNER && self.outside.fills(Slot::Eaves) {
                    let size = Point3::new((b - a).norm(), covering.lift, 0.0);
                    self.fill_run(Slot::Eaves, covering, Space::over(edge_space(a, b).axes, size));
                }
                continue;
            };
            // Where a wing meets a ridge, one side of it is in two parts. The shorter side is tiled.
            let excess = edges[twin].0.distance_squared(edges[twin].1) - a.distance_squared(b);
            let is_shorter = if excess.abs() < 0.1 { twin < index } else { excess > 0.0 };
            let other = edges[twin].2.normal;
            let is_in_curve = slope.courses.is_some() && is_smooth(slope.normal, other);
            if is_shorter && !is_in_curve && slope.normal.cross(other).dot((b - a).unit()) > LEAST_FOLD {
                ridges.push([a + lift, b + lift]);
                let is_rib = slope.courses.is_some() && (a.z - b.z).abs() > SAME_CORNER;
                let lap = (b - a).unit() * if is_rib { RIB_LAP } else { 0.0 };
                self.add_ridge(covering, a + lift - sunk - lap, b + lift - sunk + lap);
            }
        }
        ridges
    }

    /// `eaves` is the elevation of the lowest point of the roof.
    fn add_slope(&mut self, slope: &Slope, covering: Covering, curves: &Curves, eaves: f64) {
        let Covering { tag, finish, .. } = covering;
        let Slope { ring, normal, .. } = slope;
        let lift = Point3::Z * covering.lift;
        let key = self.shell.key;
        for piece in slope.pieces() {
            let tiles = self.drawing.mesh(tag, finish.material);
            match slope.courses {
                None => tiles.weathered(
                    |corner| weathering(key, corner, corner.z - eaves),
                    |mesh| mesh.sloping(&piece, ring[0] + lift, *normal, finish.color),
                ),
                Some(courses) => {
                    // Its own corners are those of the next band to the last bit, as points on its plane would not be.
                    let band = |mesh: &mut Mesh| match slope.holes[..] {
                        [] => mesh.face(&ring.iter().map(|&corner| corner + lift).collect::<Vec<_>>(), finish.color),
                        _ => mesh.sloping(&piece, ring[0] + lift, *normal, finish.color),
                    };
                    tiles.weathered(
                        |corner| damp(corner.z - eaves) + UNEVENNESS / 2.0,
                        |mesh| mesh.curved(|corner| curves.at(slope, courses, corner - lift), band),
                    );
                }
            }
            if self.is_rising() {
                self.add_rafters(covering, slope, &piece);
            }
            if slope.is_bulb {
                continue;
            }
            // Over an attic the underside is a ceiling, and is seen from close by.
            let Finish { material, color } = if self.attic.is_some() && self.shows_rooms() {
                self.indoors().lining().unwrap_or(BOARDS)
            } else {
                UNDERSIDE
            };
            self.drawing.mesh(tag, material).sloping(&piece, ring[0], -*normal, color);
        }
    }

    fn add_ridge(&mut self, covering: Covering, a: Point3, b: Point3) {
        let (width, height) = RIDGE_TILE;
        // Just short of a gable, whose edge it would otherwise flicker through.
        let size = Point3::new((b - a).norm() - 0.02, height, width);
        let corner = edge_space(a, b).moved(Point3::new(0.01, -height / 2.0, width / 2.0));
        self.fill_run(Slot::Ridge, covering, Space::over(corner.axes, size));
    }

    fn fill_run(&mut self, slot: Slot, Covering { tag, finish, .. }: Covering, space: Space) {
        let mut site = self.outside.site(slot, tag, Space { runs: [true, false], ..space });
        site.paints.roof = finish;
        self.outside.fill(&site);
    }

    /// A board along the eaves or up a verge; on a party wall, perhaps a coping too.
    fn add_edge(&mut self, covering: Covering, a: Point3, b: Point3, party: &[Segment]) {
        let Covering { tag, finish, lift, .. } = covering;
        let (lift, plan) = (Point3::Z * lift, Segment::new(a.truncate(), b.truncate()));
        let is_party = party.iter().any(|wall| wall.shared(plan, 0.02).is_some_and(|(from, to)| to - from > 0.1));
        let is_boarded = !is_party && (a.z - b.z).abs() > 0.05 && !self.dress().has("copings");
        let edge = match finish.material {
            Material::Thatch => finish.shade(0.8),
            _ if is_boarded => Finish { material: Material::Plain, color: self.paints().trim },
            _ => Finish { material: Material::Plain, color: finish.color.shade(0.62) },
        };
        self.drawing.mesh(tag, edge.material).face(&[a, b, b + lift, a + lift], edge.color);
        // Without a coping, a row of tiles still parts the roof from a neighbour's of nearly the same height.
        if is_party {
            let size = Point3::new((b - a).norm(), THICKNESS, 0.0);
            self.fill_run(Slot::Coping, covering, Space::over(edge_space(a, b).axes, size));
        }
    }
}

/// At the start of an edge, and seen from its right.
fn edge_space(a: Point3, b: Point3) -> Space {
    let axes = along(a, b);
    Space::point(DAffine3::from_cols(axes.x_axis, axes.z_axis, -axes.y_axis, a))
}

/// Whether an edge passes through the middle of another, the other way.
fn runs_back_along([from, to]: [Point3; 2], [a, b]: [Point3; 2]) -> bool {
    let (way, middle) = (to - from, a.midpoint(b));
    let is_beside = || (from.min(to).cmple(middle + SAME_CORNER) & from.max(to).cmpge(middle - SAME_CORNER)).all();
    let nearest = || from + way * ((middle - from).dot(way) / way.length_squared()).clamp(0.0, 1.0);
    is_beside() && way.dot(b - a) < 0.0 && nearest().distance_squared(middle) < SAME_CORNER * SAME_CORNER
}

/// Darker towards the eaves, and uneven from corner to corner.
fn weathering(key: Key, corner: Point3, above_eaves: f64) -> f64 {
    let place = (corner * 4.0).round().as_i64vec3();
    let chance = key.nth(place.x as u64).nth(place.y as u64).0 % 1000;
    damp(above_eaves) + UNEVENNESS * chance as f64 / 1000.0
}

fn damp(above_eaves: f64) -> f64 {
    0.88 + 0.1 * (above_eaves / 5.0).min(1.0)
}
