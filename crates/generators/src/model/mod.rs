//! Stand-ins for a caller's own meshes: a name and a size, and the matrices that put them in place.

mod picker;

use std::collections::BTreeSet;

use glam::DVec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    Error, Result,
    geometry::{Point, Point3, Segment},
    options::is_default,
    random::Random,
};
pub(crate) use picker::ModelPicker;

/// Column-major and Y-up: from a mesh's own coordinates to `(east, up, -north)`.
pub type Matrix = [f64; 16];

/// Moves what a matrix places up by so many metres.
pub(crate) fn raise(matrix: &mut Matrix, metres: f64) {
    matrix[13] += metres;
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPE: &str = "
/** 16 numbers, column-major and Y-up: from a mesh's own coordinates to `(east, up, -north)`. */
export type Matrix = number[];";

/// The share of a house's height at which its eaves are taken to be.
const EAVE_SHARE: f64 = 0.7;

/// A mesh of the caller's own, Y-up and facing +Z.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Model {
    /// Names it in results and scenes. Unique in its list.
    #[schemars(length(max = 200))]
    pub name: String,
    /// `[width, height, depth]`.
    #[schemars(inner(range(min = 0.001, max = 200)))]
    #[tsify(type = "readonly number[]")]
    pub size: [f64; 3],
    /// A weight: a model with twice the chance is used about twice as often.
    #[serde(default = "one")]
    #[schemars(title = "Chance", range(min = 0, max = 1_000_000), extend("slider" = [0, 10, 0.5]))]
    pub chance: f64,
    /// What it is used as: `wall` or `roof` among templates, a kind of piece in a kit. By default `wall` or `rect`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: Option<ModelRole>,
    /// The middle of its front, on the ground, in the mesh's own coordinates. By default their origin.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(inner(range(min = -100_000, max = 100_000)))]
    #[tsify(type = "readonly number[]")]
    pub anchor: [f64; 3],
    /// For a house: the top of its walls, which infill meets. By default 70% of its height.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 200), extend("unit" = "m"))]
    pub eave_height: Option<f64>,
    /// In a kit: the name of the base piece whose group it joins.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub variation_of: Option<String>,
    /// For a base piece: how it shares its turns with its variations. By default at random.
    #[serde(default, skip_serializing_if = "is_default")]
    pub distribution: Option<Distribution>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ModelRole {
    Wall,
    Roof,
    Rect,
    Pizza,
    Cut,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Distribution {
    #[default]
    Random,
    InTurn,
}

/// The box that a model is stretched to fill, in `[east, north, up]`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TargetBox {
    /// The middle of the front's lower edge.
    pub foot: Point3,
    /// The whole of each side: to the right as seen from in front, upwards, and to the back.
    pub across: Point3,
    pub up: Point3,
    pub back: Point3,
}

impl TargetBox {
    /// On the ground, on the left of its front.
    pub fn behind(front: Segment, height: f64, depth: f64) -> Self {
        let flat = |point: Point| point.extend(0.0);
        let back = flat(front.inward() * depth);
        Self { foot: flat(front.middle()), across: flat(front.vector()), up: Point3::Z * height, back }
    }
}

impl Model {
    pub fn new(name: &str, size: [f64; 3], chance: f64, role: Option<ModelRole>) -> Self {
        let name = name.to_owned();
        Self { name, size, chance, role, anchor: [0.0; 3], eave_height: None, variation_of: None, distribution: None }
    }

    pub fn width(&self) -> f64 {
        self.size[0]
    }

    pub fn height(&self) -> f64 {
        self.size[1]
    }

    pub fn depth(&self) -> f64 {
        self.size[2]
    }

    pub fn eave(&self) -> f64 {
        self.eave_height.unwrap_or(EAVE_SHARE * self.height())
    }

    pub(crate) fn matrix(&self, target: TargetBox) -> Matrix {
        let y_up = |v: Point3| DVec3::new(v.x, v.z, -v.y);
        let x = y_up(target.across) / self.width();
        let y = y_up(target.up) / self.height();
        let z = y_up(target.back) / -self.depth();
        let at = y_up(target.foot) - x * self.anchor[0] - y * self.anchor[1] - z * self.anchor[2];
        // Adding 0 turns -0 into 0, as a trip through JSON would.
        [x.x, x.y, x.z, 0.0, y.x, y.y, y.z, 0.0, z.x, z.y, z.z, 0.0, at.x, at.y, at.z, 1.0].map(|value| value + 0.0)
    }
}

/// Checks the list at `path`. A model without a role has the first of `roles`, and houses have none.
pub(crate) fn check(models: &[Model], roles: &[ModelRole], path: &str) -> Result<()> {
    let role_of = |model: &Model| model.role.or(roles.first().copied());
    let mut names = BTreeSet::new();
    for (index, model) in models.iter().enumerate() {
        let refuse = |field: &str, reason: String| Err(Error::invalid(format!("{path}[{index}].{field}"), reason));
        if model.name.is_empty() || !names.insert(model.name.as_str()) {
            return refuse("name", format!("must be a name that no other model has, got {:?}", model.name));
        }
        if model.role.is_some_and(|role| !roles.contains(&role)) {
            let accepted = if roles.is_empty() { "left out".to_owned() } else { format!("one of {roles:?}") };
            return refuse("role", format!("must be {} here", accepted.to_lowercase()));
        }
        if model.eave() > model.height() {
            return refuse("eaveHeight", format!("must be at most the model's height, {} m", model.height()));
        }
        let is_base = |other: &Model| other.variation_of.is_none() && role_of(other) == role_of(model);
        if let Some(base) = &model.variation_of
            && !models.iter().any(|other| other.name == *base && is_base(other))
        {
            return refuse("variationOf", format!("must name a base model of the same role, got {base:?}"));
        }
        if !models.iter().any(|other| role_of(other) == role_of(model) && other.chance > 0.0) {
            return refuse(
                "chance",
                "is 0, like that of every model that could take its place; give one a chance".into(),
            );
        }
    }
    Ok(())
}

/// The models that have a role, where those without one have `usual`.
pub(crate) fn with_role(models: &[Model], role: ModelRole, usual: ModelRole) -> Vec<&Model> {
    models.iter().filter(|model| model.role.unwrap_or(usual) == role).collect()
}

/// One by its chance, and none of `avoided` where there is a choice. Some model must have a chance.
pub(crate) fn draw<'a>(models: &[&'a Model], avoided: &[Option<&Model>], random: &mut Random) -> &'a Model {
    let is_avoided =
        |model: &Model, list: &[Option<&Model>]| list.iter().flatten().any(|&other| std::ptr::eq(other, model));
    let without = |count: usize| {
        random.weighted(models, |model| if is_avoided(model, &avoided[..count]) { 0.0 } else { model.chance }).copied()
    };
    (0..=avoided.len()).rev().find_map(without).expect("some model has a chance")
}

fn one() -> f64 {
    1.0
}
