//! The ground of an entry or a lot, and all that stands on it but buildings.

use std::sync::{Arc, LazyLock};

use frontage_materials::Pattern;
use serde::Serialize;
use tsify::Tsify;

use super::{
    Arch, Beam, Deck, Part,
    land::LandFacet,
    palette::{self, Finish},
    town::Rampart,
};
pub use crate::facade::STREET_LEVEL;
use crate::{
    Color,
    geometry::{Frame, Point, Point3, Polygon, Segment, boolean, boxes, direction},
    kit::{Habit, Piece, Species, plants::CROWN_HEIGHT},
    random::Random,
    sidewalk::SidewalkInput,
    terrain::Ground,
    theme::{self, StreetFinishes},
};

pub const PAVEMENT_LEVEL: f64 = -0.03;
/// The chance that a tree is in blossom or turning, and the colours that it then has.
const FLOWERING: f64 = 0.12;
const FLOWERING_TREES: &[u32] = &[0xeecdcb, 0xb9b058];

static OLD_TOWN: LazyLock<StreetFinishes> = LazyLock::new(|| theme::old_town().street.finishes(&Default::default()));

/// Everything in it is in the coordinates of `frame`, but for `slabs`.
pub struct Outdoors {
    pub frame: Frame,
    /// Whether it is the ground of a street, a lot or a yard.
    pub part: Part,
    /// What its surfaces and its slabs are draped on.
    pub ground: Ground,
    /// What its kerbs, steps and decks are made of.
    pub finishes: StreetFinishes,
    pub surfaces: Vec<Surface>,
    pub markings: Vec<Marking>,
    /// On a terrain, only the edges of surfaces that lie along these lines have kerbs, if there are any such lines.
    pub(super) kerb_lines: Option<Vec<Segment>>,
    /// The land that is no other entry's, which has coarser facets the farther off it lies.
    pub land: Vec<LandFacet>,
    /// The line of the sill of each opening in a plinth, and its height.
    pub cellar_lights: Vec<(Segment, f64)>,
    pub walls: Vec<Wall>,
    pub props: Vec<Prop>,
    /// The foot of each handrail, from one end to the other.
    pub handrails: Vec<[Point3; 2]>,
    /// The slabs that lie on its slabbed surfaces, in the document's coordinates.
    pub slabs: Vec<SidewalkInput>,
    pub decks: Vec<Deck>,
    pub beams: Vec<Beam>,
    /// They are made at their own heights.
    pub arches: Vec<Arch>,
    pub rampart: Option<Rampart>,
}

/// Paint on a roadway.
pub struct Marking {
    pub shape: Polygon,
    pub finish: Finish,
}

/// A piece of ground. No two overlap.
pub struct Surface {
    pub cover: Cover,
    pub shape: Polygon,
    /// Metres above the lots.
    pub level: f64,
    /// The height that it is dug down to round a house, wherever the ground is higher.
    pub dug_to: Option<f64>,
    pub finish: Finish,
    /// Whether slabs lie on it, with their tops at its level.
    pub is_slabbed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Cover {
    Street,
    Square,
    /// The grass on the square of a village.
    Green,
    /// An unpaved street.
    Track,
    /// A sidewalk, or the paving round a house that has no lot.
    Pavement,
    /// The grass between a pavement and its kerb.
    Verge,
    /// The paving on a lot.
    Patio,
    /// The way from a street to a garage, or a space for a car on a lot.
    Drive,
    Lawn,
    Field,
    /// The grass of a park, or of any other open space.
    Park,
    Pitch,
    CarPark,
    /// The bed of a railway.
    Ballast,
    /// A basin that is level with the ground.
    Pool,
    /// A road that leads away from a town.
    Trail,
    /// Land that is put to no use.
    Meadow,
    /// The floor of a wood.
    Wood,
    /// The bare strip at the edge of water.
    Shore,
    /// The ground under water.
    Bed,
    /// The surface of water. It alone lies over other ground.
    Water,
}

/// An upright solid.
#[derive(Clone)]
pub struct Wall {
    pub kind: WallKind,
    /// The first edge of a garden wall or a fence runs along it.
    pub base: Polygon,
    pub bottom: f64,
    pub top: f64,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WallKind {
    /// A garden wall with a coping.
    Garden,
    /// One without.
    PlainWall,
    Hedge,
    /// Of pickets.
    Fence,
    /// A close fence.
    Boards,
    Railing,
    /// One tread of the steps to a door, or of a stepped street.
    Step,
    /// What carries a house down to a slope.
    Plinth,
    /// What holds the ground back where it is dug away.
    Retaining,
    /// What holds the ground back from the water.
    Quay,
    /// What a bridge or a lighthouse stands on.
    Pier,
    /// A town wall between its towers.
    Curtain,
    Tower,
    Gate,
    Infill,
    /// An unbroken stretch of one course of a brick wall.
    Brick,
    /// A house that is a model of your own.
    Model,
    /// The box round a parked car.
    Car,
}

impl WallKind {
    /// Whether it bounds a garden, and so steps with the ground.
    pub(super) fn is_boundary(self) -> bool {
        matches!(self, Self::Garden | Self::PlainWall | Self::Hedge | Self::Fence | Self::Boards | Self::Railing)
    }
}

pub struct Prop {
    pub kind: PropKind,
    pub at: Point3,
    /// The unit vector of its x axis.
    pub direction: Point,
    /// What it is scaled by along each axis. A tree's width is the radius of its crown.
    pub scale: Point3,
    pub color: Color,
}

#[derive(Clone)]
pub enum PropKind {
    /// Its crown reaches `half_height` metres up and down from its middle.
    Tree {
        half_height: f64,
        species: Species,
    },
    /// A tree of the land that is one simple piece.
    FarTree(&'static Piece),
    Lamp(Arc<str>),
    Piece(&'static Piece),
    /// A part of the library, by its name.
    Part(Arc<str>),
    /// Its nose points along its y axis, and it leans with the gradient of the ground.
    Car {
        part: Arc<str>,
        slope: Point,
    },
    /// Room for one car, of which nothing is drawn.
    ParkingSpace,
}

impl PropKind {
    fn is_plant(&self) -> bool {
        match self {
            Self::Tree { .. } | Self::FarTree(_) => true,
            Self::Piece(piece) => piece.material == crate::kit::Material::Foliage,
            _ => false,
        }
    }
}

impl Prop {
    pub(super) fn tree(species: Species, habit: Habit, foot: Point3, direction: Point, color: Color) -> Self {
        let Habit { radius, half_height, middle } = habit;
        let scale = Point3::new(radius, radius, middle / CROWN_HEIGHT);
        Self { kind: PropKind::Tree { half_height, species }, at: foot, direction, scale, color }
    }
}

impl PropKind {
    /// A piece of the kit, or else a part of the library.
    pub(super) fn named(name: &str) -> Self {
        crate::kit::all().find(|piece| piece.name == name).map_or_else(|| Self::Part(name.into()), Self::Piece)
    }
}

impl Outdoors {
    pub fn new(frame: Frame, part: Part) -> Self {
        let (surfaces, walls, props, handrails, slabs, decks, beams) = Default::default();
        let (ground, kerb_lines, land, cellar_lights, rampart) = Default::default();
        Self {
            frame,
            part,
            ground,
            finishes: *OLD_TOWN,
            surfaces,
            markings: Vec::new(),
            kerb_lines,
            land,
            cellar_lights,
            walls,
            props,
            handrails,
            slabs,
            decks,
            beams,
            arches: Vec::new(),
            rampart,
        }
    }

    pub(super) fn on(self, ground: &Ground) -> Self {
        Self { ground: ground.clone(), ..self }
    }

    pub(super) fn finished_as(self, finishes: StreetFinishes) -> Self {
        Self { finishes, ..self }
    }

    /// For a street near this point. Textures start at a frame's origin, so all streets' cobbles then lie in step.
    pub(super) fn of_street(near: Point) -> Self {
        Self::new(Frame::at((near / Pattern::COMMON_METRES).round() * Pattern::COMMON_METRES), Part::Ground)
    }

    /// Its own walls, those of its rampart, and the boxes round its cars.
    pub fn all_walls(&self) -> Vec<Wall> {
        let rampart = self.rampart.iter().flat_map(Rampart::walls).chain(self.arches.iter().flat_map(Arch::walls));
        self.walls.iter().cloned().chain(rampart).chain(self.props.iter().filter_map(Prop::solid)).collect()
    }

    /// Less the plants or the other props, if they are not wanted.
    pub fn furnished_as(mut self, fidelity: super::Fidelity) -> Self {
        self.props.retain(|prop| if prop.kind.is_plant() { fidelity.has_plants } else { fidelity.has_props });
        self
    }

    pub(super) fn lay(&mut self, pieces: Vec<Polygon>, cover: Cover, finish: Finish) {
        let level = match cover {
            Cover::Patio | Cover::Drive | Cover::Lawn => 0.0,
            Cover::Pavement => PAVEMENT_LEVEL,
            _ => STREET_LEVEL,
        };
        self.surfaces.extend(pieces.into_iter().map(|shape| Surface {
            cover,
            shape,
            level,
            dug_to: None,
            finish,
            is_slabbed: false,
        }));
    }

    /// Gives its meadows the colour of the land that they run into.
    pub(super) fn match_meadows(&mut self, grass: Finish) {
        let meadows = self.surfaces.iter_mut().filter(|surface| surface.finish == palette::MEADOW);
        meadows.for_each(|surface| surface.finish = grass);
    }

    /// Takes a pit out of its surfaces.
    pub(super) fn dig(&mut self, pit: &Polygon) {
        let left = |surface: &Surface| {
            let is_near = boxes::meet(surface.shape.bounds(), pit.bounds());
            let pieces =
                if is_near { boolean::difference([&surface.shape], [pit]) } else { vec![surface.shape.clone()] };
            pieces.into_iter().map(|shape| Surface { shape, ..*surface }).collect::<Vec<_>>()
        };
        self.surfaces = self.surfaces.iter().flat_map(left).collect();
    }

    /// Stands a prop at its own size, with its front along a unit vector.
    pub(super) fn add_prop(&mut self, kind: PropKind, at: Point3, front: Point, color: Color) {
        self.props.push(Prop { kind, at, direction: -front.perp(), scale: Point3::ONE, color });
    }

    /// Stands a piece at its own size.
    pub(super) fn stand(&mut self, piece: &'static Piece, at: Point3, direction: Point, color: Color) {
        self.props.push(Prop { kind: PropKind::Piece(piece), at, direction, scale: Point3::ONE, color });
    }

    /// `radius` is that of its crown.
    pub(super) fn plant_tree(&mut self, foot: Point3, radius: f64, random: &mut Random) {
        let direction = direction(random.between(0.0, 360.0));
        let half_height = radius * random.between(0.9, 1.3);
        let colors = if random.chance(FLOWERING) { FLOWERING_TREES } else { palette::LEAVES };
        let color = palette::weathered(colors, random);
        let scale = Point3::new(radius, radius, half_height);
        self.props.push(Prop {
            kind: PropKind::Tree { half_height, species: Species::Broadleaf },
            at: foot,
            direction,
            scale,
            color,
        });
    }

    /// `room` is the radius that a broadleaf's crown would have there. No species is wider.
    pub(super) fn plant(&mut self, species: Species, foot: Point3, room: f64, random: &mut Random) {
        if species == Species::Broadleaf {
            return self.plant_tree(foot, room, random);
        }
        let direction = direction(random.between(0.0, 360.0));
        let habit = species.habit(room, random.between(0.88, 1.15));
        self.props.push(Prop::tree(species, habit, foot, direction, palette::weathered(species.leaves(), random)));
    }
}
