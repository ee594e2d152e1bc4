//! What dividing a block gives, in the caller's coordinates.

use std::sync::OnceLock;

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Result, Warning,
    geometry::{Point, Polygon, Ring, Segment, snap},
    model::{Matrix, Model},
    plan::{
        BuildingInput,
        shell::{Shell, plan_lot_shell},
    },
    row::Gap,
};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Block {
    /// They tile `insetOutline`.
    pub lots: Vec<Lot>,
    /// What closes the gaps between neighbours along the street. `between` counts in `lots`.
    pub infill: Vec<Gap>,
    /// Remembers the buildings, hidden ones included. Pass it back as it came.
    pub kept: String,
    /// The land left by `overallInset`: one piece, several or none.
    pub inset_outline: Vec<Land>,
    /// The guide line of `rays`, or the edge of the courtyard of `perimeter`.
    pub guide: Vec<Segment>,
    /// Where dividers leave the street.
    pub divider_points: Vec<Point>,
    /// The lines that were drawn, before land unfit to build on joined its neighbours.
    pub dividers: Vec<Segment>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Land {
    pub polygon: Ring,
    pub holes: Vec<Ring>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Lot {
    /// Unique in its block. It follows the lot's kept building.
    pub id: String,
    pub polygon: Ring,
    pub holes: Vec<Ring>,
    /// In square metres.
    pub area: f64,
    /// Metres of street.
    pub frontage: f64,
    #[serde(rename = "use")]
    pub usage: LotUse,
    /// What `planBuilding` takes.
    #[tsify(type = "BuildingInput | null")]
    pub building: Option<BuildingInput>,
    /// The name of its building: the given one, or else an invented one. It is left out if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// What stands here instead of a `building`, from a rule's catalogue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<LotModel>,
    /// On a locked lot: the `defaultEdgeInset` that it was locked with, and keeps.
    #[serde(rename = "edgeInset", skip_serializing_if = "Option::is_none")]
    pub edge_inset: Option<f64>,
    /// Open land between a locked building and its street.
    #[serde(skip)]
    pub(crate) is_forecourt: bool,
    #[serde(skip)]
    pub(super) planned: LazyShell,
}

/// The shell of a lot's building, once anything has needed it. It follows from the building, so it is never compared.
#[derive(Clone, Debug, Default)]
pub(super) struct LazyShell(pub OnceLock<Result<Shell>>);

impl PartialEq for LazyShell {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LotModel {
    pub name: String,
    /// Front left, front right, rear right and rear left.
    pub corners: [Point; 4],
    pub matrix: Matrix,
    /// The height of the ground that it stands on. It is left out if 0.
    #[serde(skip_serializing_if = "crate::options::is_default")]
    #[tsify(optional)]
    pub elevation: f64,
    #[serde(skip)]
    pub(crate) source: Model,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LotUse {
    Building,
    Yard,
}

impl Land {
    pub fn shape(&self) -> Polygon {
        Polygon::new(self.polygon.clone(), self.holes.clone())
    }
}

impl Lot {
    /// The shell of the lot's building, if it has one. It is planned on first use.
    pub(crate) fn shell(&self) -> Option<&Result<Shell>> {
        self.building.as_ref().map(|building| self.planned.0.get_or_init(|| plan_lot_shell(building)))
    }

    /// The same warning, about this lot.
    pub(crate) fn warning(&self, warning: Warning) -> Warning {
        warning.on_lot(Some(&self.id)).at(snap(self.shape().inner_point()))
    }

    pub fn shape(&self) -> Polygon {
        Polygon::new(self.polygon.clone(), self.holes.clone())
    }
}

impl From<Polygon> for Land {
    fn from(shape: Polygon) -> Self {
        Self { holes: shape.holes_anticlockwise(), polygon: shape.outer }
    }
}
