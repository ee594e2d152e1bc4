//! What a town is given to show besides its streets: covered land, railways, walls and fences, and trees.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{OpenSpace, TownInput, territory::Territory};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, Position, input::check_extent, runs::Area},
    kit::Species,
    options::is_default,
};

/// Points and metres in all railways together, and the same in all barriers: those of a large city.
const MOST_POINTS: usize = 200_000;
const LONGEST: f64 = 500_000.0;

/// What lies on an open space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum OpenCover {
    // Where two overlap, the earlier of these is laid.
    CarPark,
    Pool,
    Pitch,
    Sand,
    Ballast,
    Wood,
    Lawn,
    /// A lawn with a few trees, unless some of the town's `trees` stand on it.
    Park,
    Field,
    /// As the streets are paved.
    Paving,
}

/// The middle line of one track.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Railway {
    #[schemars(length(max = 10_000))]
    pub path: Vec<Position>,
    /// Its rails lie flush with the ground, and have no sleepers or ballast.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tram: bool,
    /// A name to show.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub name: Option<String>,
    /// The id that it has in the map that it came from.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub source_id: Option<String>,
}

/// A wall, a hedge or a fence along a line. It has a gap for each street.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Barrier {
    /// A rampart has its battlements on the right.
    #[schemars(length(max = 10_000))]
    pub path: Vec<Position>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: BarrierKind,
    /// By default as suits its kind. A rampart is always as high as a town wall.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.2, max = 20), extend("unit" = "m"))]
    pub height: Option<f64>,
    /// Gives a rampart a tower at each corner, and a gatehouse over each street.
    #[serde(default, skip_serializing_if = "is_default")]
    pub towers: bool,
    /// The id that it has in the map that it came from.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub source_id: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BarrierKind {
    #[default]
    Wall,
    Hedge,
    Fence,
    Railing,
    Rampart,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Tree {
    pub at: Position,
    /// By default one that the theme plants along its streets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub species: Option<Species>,
    /// Of its crown. By default from 2.4 to 3.8.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.5, max = 15), extend("unit" = "m"))]
    pub radius: Option<f64>,
}

/// As much of it as lies inside the town's boundary, in the document's coordinates.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenery {
    pub spaces: Vec<CoveredSpace>,
    /// The paved spaces that have a name or an id, as they were given.
    pub squares: Vec<OpenSpace>,
    pub railways: Vec<Railway>,
    pub barriers: Vec<Barrier>,
    pub trees: Vec<Tree>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CoveredSpace {
    pub cover: OpenCover,
    /// It may reach a little way past the boundary, and its rings may touch.
    pub shape: Polygon,
    pub name: Option<String>,
    pub source_id: Option<String>,
}

impl Barrier {
    /// Metres, which are those of every town wall.
    pub(crate) const RAMPART_HEIGHT: f64 = 7.0;
    pub(crate) const RAMPART_THICKNESS: f64 = 2.6;

    /// Its own, or that of its kind.
    #[doc(hidden)]
    pub fn top(&self) -> f64 {
        match self.kind {
            BarrierKind::Rampart => Self::RAMPART_HEIGHT,
            BarrierKind::Wall | BarrierKind::Hedge => self.height.unwrap_or(1.5),
            BarrierKind::Fence | BarrierKind::Railing => self.height.unwrap_or(1.2),
        }
    }

    /// Metres through it.
    #[doc(hidden)]
    pub fn thickness(&self) -> f64 {
        match self.kind {
            BarrierKind::Rampart => Self::RAMPART_THICKNESS,
            BarrierKind::Hedge => 0.8,
            BarrierKind::Wall => 0.4,
            BarrierKind::Fence | BarrierKind::Railing => 0.1,
        }
    }
}

impl Scenery {
    pub(super) fn read(input: &TownInput, territory: &Territory, mut spaces: Vec<CoveredSpace>) -> Result<Self> {
        spaces.sort_by_key(|space| space.cover);
        let is_labelled = |space: &&OpenSpace| space.paved && (space.name.is_some() || space.source_id.is_some());
        let squares = input.open_spaces.iter().filter(is_labelled).cloned().collect();
        if input.railways.is_empty() && input.barriers.is_empty() && input.trees.is_empty() {
            return Ok(Self { spaces, squares, ..Self::default() });
        }
        check_lines("railways", input.railways.iter().map(|it| &it.path[..]).collect(), territory)?;
        check_lines("barriers", input.barriers.iter().map(|it| &it.path[..]).collect(), territory)?;
        let inside = Area::new(vec![territory.frame.placed(&territory.boundary)]);
        let stretches = |path: &[Position]| {
            let mut points: Vec<Point> = path.iter().map(|position| position.0).collect();
            points.dedup();
            let runs = inside.runs(&points).into_iter().filter(|run| run.is_inside);
            runs.map(|run| run.points.into_iter().map(Position).collect::<Vec<_>>())
        };
        let railways =
            input.railways.iter().flat_map(|it| stretches(&it.path).map(|path| Railway { path, ..it.clone() }));
        let barriers =
            input.barriers.iter().flat_map(|it| stretches(&it.path).map(|path| Barrier { path, ..it.clone() }));
        let trees = input.trees.iter().filter(|tree| inside.contains(tree.at.0)).cloned().collect();
        Ok(Self { spaces, squares, railways: railways.collect(), barriers: barriers.collect(), trees })
    }

    pub fn is_empty(&self) -> bool {
        self.spaces.is_empty() && self.railways.is_empty() && self.barriers.is_empty() && self.trees.is_empty()
    }
}

fn check_lines(name: &str, lines: Vec<&[Position]>, territory: &Territory) -> Result<()> {
    if let Some(index) = lines.iter().position(|line| line.iter().all(|point| *point == line[0])) {
        return Err(Error::invalid(format!("{name}[{index}].path"), "needs 2 points that lie apart"));
    }
    let points = lines.concat();
    if points.len() > MOST_POINTS {
        return Err(Error::too_large(name, format!("have {} points; the limit is {MOST_POINTS}", points.len())));
    }
    if !points.is_empty() {
        check_extent(&points, territory.frame, name)?;
    }
    let length: f64 = lines.iter().flat_map(|line| line.windows(2)).map(|ends| ends[0].0.distance(ends[1].0)).sum();
    if length > LONGEST {
        let reason = format!("are {:.0} km long; the limit is {} km", length / 1000.0, LONGEST / 1000.0);
        return Err(Error::too_large(name, reason));
    }
    Ok(())
}
