//! When each part is built: the stages of the work, and hand edits to its scaffolding.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::{Error, Result, geometry::line::Knot, options::is_default};

/// A part shows while `order <= progress < until`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    pub order: f32,
    pub until: f32,
    /// Chooses between two materials.
    pub variation: u8,
}

impl Build {
    /// Past any progress.
    pub const NEVER: f32 = 2.0;
    pub const ALWAYS: Self = Self::at(0.0);

    pub(crate) const fn at(order: f64) -> Self {
        Self { order: order as f32, until: Self::NEVER, variation: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StageName {
    /// Storey by storey: floor, frame, masonry. The scaffolding rises ahead of it.
    Walls,
    /// With chimneys and turrets.
    Gables,
    Rafters,
    Tiles,
    /// Plaster and boarding.
    Finish,
    /// Windows, doors and signs.
    Fittings,
    /// The scaffolding comes down.
    Striking,
    Garden,
}

/// A stretch of one building's work, which runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub name: StageName,
    #[schemars(range(min = 0, max = 1))]
    pub start: f64,
    #[schemars(range(min = 0, max = 1))]
    pub end: f64,
}

/// Every stage, in the order of [`StageName`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing(pub [Stage; 8]);

impl Default for Timing {
    fn default() -> Self {
        use StageName::*;
        let stages = [
            (Walls, 0.03, 0.52),
            (Gables, 0.52, 0.62),
            (Rafters, 0.62, 0.7),
            (Tiles, 0.7, 0.8),
            (Finish, 0.78, 0.86),
            (Fittings, 0.86, 0.92),
            (Striking, 0.92, 0.98),
            (Garden, 0.95, 1.0),
        ];
        Self(stages.map(|(name, start, end)| Stage { name, start, end }))
    }
}

impl Timing {
    /// The usual timing, with these stages in place of its own. The error's path starts at `timing`.
    pub(crate) fn with(stages: &[Stage]) -> Result<Self> {
        let mut timing = Self::default();
        for (index, stage) in stages.iter().enumerate() {
            let refuse = |reason: &str| Err(Error::invalid(format!("timing[{index}]"), reason));
            if stages[..index].iter().any(|earlier| earlier.name == stage.name) {
                return refuse("names a stage that is already listed; give each once");
            }
            if stage.end <= stage.start {
                return refuse("must end after it starts");
            }
            timing.0[stage.name as usize] = *stage;
        }
        if timing.0[StageName::Gables as usize].start < timing.0[StageName::Walls as usize].end {
            return Err(Error::invalid("timing", "starts the gables before the walls end, and so in mid-air"));
        }
        Ok(timing)
    }

    /// The moment at which a share of a stage is done.
    pub(crate) fn at(&self, name: StageName, share: f64) -> f64 {
        let stage = self.0[name as usize];
        stage.start + (stage.end - stage.start) * share.clamp(0.0, 1.0)
    }
}

/// The scaffolding round a building or along a wall. Its places are `[east, north, up]`.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Scaffold {
    /// Whether it goes up by itself. Added pieces stand either way.
    #[default = true]
    pub automatic: bool,
    /// Whether a scene holds it as one mesh rather than as instances.
    #[serde(skip_serializing_if = "is_default")]
    pub bake: bool,
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub added: Vec<ScaffoldPiece>,
    /// The middle of each automatic piece to leave out.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub removed: Vec<Knot>,
    /// Later dabs cover earlier ones.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub painted: Vec<ScaffoldDab>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ScaffoldPiece {
    pub kind: ScaffoldKind,
    pub from: Knot,
    pub to: Knot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ScaffoldKind {
    Pole,
    Plank,
    Ladder,
}

/// Gives an order to the pieces whose middles lie within a sphere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ScaffoldDab {
    pub at: Knot,
    #[schemars(range(min = 0, max = 100), extend("unit" = "m"))]
    pub radius: f64,
    /// In the building's own work.
    #[schemars(range(min = 0, max = 1))]
    pub order: f64,
}
