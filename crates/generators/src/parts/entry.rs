//! The form of a part in a library.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Paint, SlotExtent};
use crate::{
    Color,
    detail::Detail,
    options::{Range, is_default},
};

/// A mesh of the caller's own, or an assembly of other parts. Seen from outside, x runs to the right, y up and z out of
/// the wall. The pivot is the origin.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct LibraryPart {
    /// `[width, height, depth]` of a mesh. An assembly with a size is one mesh for each colour in slots of about that size.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(inner(range(min = 0, max = 200)))]
    #[tsify(type = "readonly number[]")]
    pub size: Option<[f64; 3]>,
    /// Where the box of a mesh lies: the middle of its front, at its foot. By default the pivot.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(inner(range(min = -1000, max = 1000)))]
    #[tsify(type = "readonly number[]")]
    pub anchor: [f64; 3],
    /// How it fills a slot. By default a mesh is fixed, an assembly is stretched, and a replacement lies as the original did.
    #[serde(skip_serializing_if = "is_default")]
    pub fit: Option<Fit>,
    /// `[width, height]` of the hole that a window or a door needs, with the pivot in the middle of its foot. By default its size.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(inner(range(min = 0.1, max = 10)))]
    #[tsify(type = "readonly number[]")]
    pub opening: Option<[f64; 2]>,
    /// From the floor up to the hole of a fixed window.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 5), extend("unit" = "m"))]
    pub sill: Option<f64>,
    /// Whether the colour that a rule or a member gives multiplies the mesh's own.
    #[serde(skip_serializing_if = "is_default")]
    pub tint: bool,
    /// Whether a window's pivot lies back in the wall, where the glass is, and not on its face.
    #[serde(skip_serializing_if = "is_default")]
    pub recessed: bool,
    /// Whether a surround covers the sides of its hole, so that the wall need not.
    #[serde(skip_serializing_if = "is_default")]
    pub lines: bool,
    /// Repeats an assembly along its slot, about this far apart.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.05, max = 50), extend("unit" = "m"))]
    pub every: Option<f64>,
    /// The parts of an assembly. With an empty list it is nothing at all.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub members: Option<Vec<PartMember>>,
    /// The built-in parts that it takes the place of, everywhere. One with a built-in name replaces that.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000), inner(length(max = 100)))]
    pub replaces: Vec<String>,
    /// The GLB file of the pack that holds the mesh.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 300))]
    pub file: Option<String>,
    /// The node of that file. By default all of it.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 300))]
    pub node: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fit {
    /// Never scaled. An opening is cut to fit it, and a run holds as many as fit.
    Fixed,
    Stretched,
    /// Side by side, each stretched a little so that a whole number of them fills the slot.
    Repeated,
}

/// One part of an assembly. An axis that is left out is the assembly's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PartMember {
    #[schemars(length(max = 100))]
    pub part: String,
    /// From the left of the slot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub x: Option<SlotExtent>,
    /// From its foot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub y: Option<SlotExtent>,
    /// Out from its front. Its back is at `"-100%"`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub z: Option<SlotExtent>,
    /// Of the axes on which it is not stretched. A range gives each a size of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(extend("minimum" = 0.01, "maximum" = 100))]
    pub scale: Option<Range>,
    /// Turns it upside down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub upended: bool,
    /// By default that of its `surface`, or else the assembly's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub color: Option<Paint>,
    /// Each takes one of these, in place of `color`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub colors: Vec<Color>,
    /// Multiplies its colour.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 2))]
    pub shade: Option<f64>,
    /// Darkens each by a share of its own, up to this one.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub mottle: Option<f64>,
    /// Makes a built-in piece part of the building's mesh, with a texture at true scale: `wall`, `base`, `roof`,
    /// `chimney`, or the name of a material.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 100))]
    pub surface: Option<String>,
    /// The share of them whose surface is `litGlass` instead, or `litTintedGlass` if it is `tintedGlass`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub lit: f64,
    /// The share of assemblies that have it. By default all.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub share: Option<f64>,
    /// A trait that the building must have.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 100))]
    pub with: Option<String>,
    /// The least detail at which it is drawn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<Detail>,
    /// The most.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<Detail>,
}
