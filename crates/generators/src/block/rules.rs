//! What a caller may ask of a block's buildings: rules for all of them, and edits for one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::Zoning;
use crate::{
    geometry::{Frame, Point, Position, Segment, direction},
    model::Model,
    options::{Range, is_default},
    plan::{BuildingInput, KindChoice, Shape, StyleChoice},
    roof::{Ridge, RoofForm},
};

/// The cosine of 45°, within which an edge looks the way that an inset asks for.
const SAME_WAY: f64 = std::f64::consts::FRAC_1_SQRT_2;

/// One sort of building. What it leaves out is chosen to suit the lot.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct BuildingRule {
    /// A weight: a rule with twice the chance is used about twice as often.
    #[default(1.0)]
    #[schemars(title = "Chance", range(min = 0, max = 1_000_000), extend("slider" = [0, 10, 0.5]))]
    pub chance: f64,
    /// Only for lots with this much street. A corner lot counts both its sides.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Frontage", extend("minimum" = 0, "maximum" = 10_000, "unit" = "m", "slider" = [0, 60, 1]))]
    pub frontage: Option<Range>,
    /// What the building is for.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Kind")]
    pub kind: Option<KindChoice>,
    /// What it is built of.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Style")]
    pub style: Option<StyleChoice>,
    /// The fewest and the most floors.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Storeys", extend("minimum" = 1, "maximum" = 60, "slider" = [1, 6, 1]))]
    pub storeys: Option<Range>,
    /// The plan of its wings, fitted inside the lot. By default it follows the street and the lot lines.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Shape")]
    pub shape: Option<Shape>,
    /// The form of the main roof.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Roof")]
    pub roof: Option<RoofForm>,
    /// How steep the roof is. On a broken or curved one, it is the pitch of the line from the eaves to the top.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Roof pitch", range(min = 5, max = 75))]
    #[schemars(extend("unit" = "°", "slider" = [10, 70, 1], "group" = "Roof shape"))]
    pub roof_pitch: Option<f64>,
    /// From the top of the walls to the top of the roof. It takes the place of `roofPitch`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Roof height", range(min = 0.5, max = 60))]
    #[schemars(extend("unit" = "m", "slider" = [1, 12, 0.1], "group" = "Roof shape"))]
    pub roof_height: Option<f64>,
    /// The way that one ridge runs over the whole building. By default each wing has its own.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Ridge", extend("group" = "Roof shape"))]
    pub ridge: Option<Ridge>,
    /// Where the roof falls to, anticlockwise from east. It takes the place of `ridge`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Roof direction", range(min = -360, max = 360))]
    #[schemars(extend("unit" = "°", "slider" = [0, 360, 15], "group" = "Roof shape"))]
    pub roof_direction: Option<f64>,
    /// How far the roof curves out at its foot. By default as the style says.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Flared eaves", range(min = 0, max = 1), extend("slider" = [0, 1, 0.05], "group" = "Roof shape"))]
    pub roof_flare: Option<f64>,
    /// The storeys of a wider base, on which the rest stands as a tower. 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Podium", range(min = 0, max = 59))]
    #[schemars(extend("slider" = [0, 4, 1], "group" = "Masses"))]
    pub podium: Option<u32>,
    /// How far the tower stands in from the edge of its podium. By default 3.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Tower inset", range(min = 0.5, max = 100))]
    #[schemars(extend("unit" = "m", "slider" = [1, 10, 0.5], "group" = "Masses"))]
    pub podium_inset: Option<f64>,
    /// How far the top storey stands back from the street, behind a terrace. 0 is not at all.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Top set back", range(min = 0, max = 30))]
    #[schemars(extend("unit" = "m", "slider" = [0, 6, 0.1], "group" = "Masses"))]
    pub set_back: Option<f64>,
    /// How many storeys at the top stand back. By default 1.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Storeys set back", range(min = 1, max = 59))]
    #[schemars(extend("slider" = [1, 4, 1], "group" = "Masses"))]
    pub set_back_storeys: Option<u32>,
    /// Whether they stand back from every wall but party walls, and not only from the street.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Set back all round")]
    #[schemars(extend("group" = "Masses"))]
    pub set_back_all_round: Option<bool>,
    /// The depth of a covered walk along the street, behind posts. It is at least 2, and 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Arcade", range(min = 0, max = 12))]
    #[schemars(extend("unit" = "m", "slider" = [0, 5, 0.1], "group" = "Masses"))]
    pub arcade: Option<f64>,
    /// The width of a way through the ground floor, from front to rear. It is at least 1.5, and 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Passage", range(min = 0, max = 12))]
    #[schemars(extend("unit" = "m", "slider" = [0, 6, 0.1], "group" = "Masses"))]
    pub passage: Option<f64>,
    /// Whether the ground floor is open, on posts. One storey is only a roof; more have a hall for their stair.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "On posts")]
    #[schemars(extend("group" = "Masses"))]
    pub open: Option<bool>,
    /// Set-backs and limits for its lots, in place of those of the block.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Zoning", extend("group" = "Zoning"))]
    pub zoning: Zoning,
    /// Whether a scene holds the building as one mesh rather than as instances.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Bake")]
    pub bake: Option<bool>,
    /// Your own houses to choose from, instead of a `kind`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub catalogue: Vec<Model>,
}

/// A change to one lot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LotEdit {
    /// Any point of the lot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Position>,
    /// The id of the lot, in place of `at`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub lot: Option<String>,
    /// Options that replace those chosen for its building.
    #[serde(default, skip_serializing_if = "is_default")]
    pub building: Option<BuildingInput>,
    /// Keeps the lot and its building as they are through new settings and a new seed, by way of `kept`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Locked")]
    pub locked: bool,
    /// Leaves the lot unbuilt.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Cleared")]
    pub cleared: bool,
    /// Edges that have an inset of their own instead of `defaultEdgeInset`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub insets: Vec<EdgeInset>,
}

impl LotEdit {
    /// Its point in a frame. It has none if it names an id that no lot has.
    pub(super) fn point_in(&self, frame: Frame) -> Option<Point> {
        self.at.map(|at| frame.to_local(at.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct EdgeInset {
    /// Picks the edge of the lot that is nearest to it.
    pub near: Position,
    /// The way that the wall looks, anticlockwise from east. Only edges that look within 45° of it are picked, so that
    /// the inset stays on its wall when the lot changes.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -360, max = 360), extend("unit" = "°"))]
    pub facing: Option<f64>,
    /// How far the building stands back from that edge.
    #[schemars(range(min = 0, max = 100), extend("unit" = "m"))]
    pub distance: f64,
}

impl EdgeInset {
    /// The nearest of the edges that look its way, or else the one that looks most nearly so.
    pub(super) fn edge_among(&self, edges: &[Segment]) -> usize {
        let way = self.facing.map(direction);
        let astray = |edge: Segment| way.map_or(0.0, |way| (SAME_WAY + way.dot(edge.inward())).max(0.0));
        let gap = |edge: Segment| edge.distance(self.near.0);
        let better = |a: Segment, b: Segment| astray(a).total_cmp(&astray(b)).then(gap(a).total_cmp(&gap(b)));
        (0..edges.len()).min_by(|&a, &b| better(edges[a], edges[b])).unwrap_or(0)
    }

    pub(super) fn in_frame(&self, frame: Frame) -> Self {
        Self { near: Position(frame.to_local(self.near.0)), ..*self }
    }
}
